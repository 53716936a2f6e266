//! The pause menu and the briefing.

use bevy::prelude::KeyCode;
use bevy_egui::egui::{self, Sense, vec2};

use super::introduction::dismissal;
use super::questions::{quit, quit_verb, restart};
use super::{end, help, settings};
use crate::play::{Game, Playback, Request, Screen};
use crate::presentation::Picture;
use crate::rules::{Order, Side, View};
use crate::scenario::Scenario;
use crate::ui::Hud;
use crate::ui::form::Form;
use crate::ui::hud::{Dialog, DialogFate};
use crate::ui::keys::KeyAction;
use crate::ui::panels::log;
use crate::ui::theme::{Palette, size};
use crate::ui::widgets::{self, Button, modal};
use crate::words;

const MOST_NAME_CHARS: usize = 60;

pub fn pause() -> Dialog {
    Dialog::in_game("pause", show_pause)
}

pub fn briefing() -> Dialog {
    Dialog::in_game("briefing", |hud, game, playback| show_briefing(hud, &game.record.setup.scenario, &playback.view))
}

fn show_pause(hud: &mut Hud, game: &mut Game, playback: &Playback) -> DialogFate {
    let ctx = hud.ctx();
    let (is_over, is_owner) = (playback.view.turn().ending.is_some(), !hud.files.is_kiosk());
    modal(&ctx, ("Paused", Palette::of(&ctx).amber), 320.0, |ui| {
        let mut item = |button: Button| button.listed(ui).height(38.0).clicked(ui);
        let mut resumes =
            item(Button::new("Resume").key("Esc").primary(true).first(true)) || hud.keys.take(KeyCode::Escape);
        if is_over && is_owner && item(Button::new("Results")) {
            hud.dialogs.open(end(&game.record));
            resumes = true;
        }
        if !is_over && item(Button::new("Briefing")) {
            hud.dialogs.open(briefing());
        }
        if Form::of(&ctx).is_phone() && item(Button::new("Log")) {
            hud.dialogs.open(Dialog::in_game("log", |hud, _, playback| show_log(hud, playback)));
        }
        if item(Button::new("Help").key(hud.key_name(KeyAction::Help))) || hud.pressed(KeyAction::Help) {
            hud.dialogs.open(help(playback.rules()));
        }
        if is_owner {
            let mid_turn = game.record.is_mid_turn().then_some("Let the turn finish first.");
            if item(Button::new("Save as…").unless(mid_turn)) {
                let mut typed = String::new();
                hud.dialogs.open(Dialog::in_game("save_as", move |hud, game, _| save_as(hud, &mut typed, game)));
            }
            if item(Button::new("Settings")) {
                hud.dialogs.open(settings());
            }
            let debug = Button::new("Debug mode")
                .key(hud.key_name(KeyAction::DebugMode))
                .selected(playback.view.switches().debug);
            if (playback.rules().rule_set().has_order)(Order::Debug)
                && !is_over
                && (item(debug) || hud.pressed(KeyAction::DebugMode))
            {
                game.order(Order::Debug);
            }
        }
        if item(Button::new("Restart")) {
            let scene = game.record.scene();
            let whole = scene.war.as_ref().map(|_| "War").or(scene.versus.as_ref().map(|_| "match"));
            match whole.filter(|_| !is_over) {
                Some(whole) => hud.dialogs.open(restart(whole)),
                // One battle needs no question, since the game that it leaves is kept among the unfinished.
                None => hud.request(Request::Start(game.record.setup.clone())),
            }
        }
        if !is_over && (item(Button::new(quit_verb(playback)).key("0")) || hud.keys.digit(&hud.prefs) == Some(0)) {
            hud.dialogs.open(quit());
        }
        if item(Button::new(if is_owner { hud.way_out() } else { "Start over" })) {
            hud.go(Screen::Title);
        }
        widgets::note(ui, format!("This game's seed is {}.", game.record.setup.seed));
        if !is_over && hud.files.keeps_games() {
            widgets::note(ui, "The game is saved after every order. Continue, on the title screen, picks it up.");
        }
        game.saved_as
            .as_ref()
            .map(|name| widgets::text(ui, format!("Saved as “{name}”."), size::NOTE, Palette::of(&ctx).green));
        DialogFate::close_if(resumes)
    })
}

/// A phone has no room for it beside the board.
fn show_log(hud: &mut Hud, playback: &Playback) -> DialogFate {
    let ctx = hud.ctx();
    modal(&ctx, ("Log, newest first", Palette::of(&ctx).amber), 420.0, |ui| {
        log::list(ui, playback);
        dismissal(ui, hud, "Back")
    })
}

fn save_as(hud: &mut Hud, typed: &mut String, game: &mut Game) -> DialogFate {
    let ctx = hud.ctx();
    let suggestion = format!("{:.40}, {}", game.record.setup.scenario.name, words::time(game.record.scene()));
    modal(&ctx, ("Save as", Palette::of(&ctx).amber), 400.0, |ui| {
        let field = widgets::text_field(ui, "Name", typed, ui.available_width(), MOST_NAME_CHARS);
        let is_entered = widgets::was_entered(&field);
        if ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
        widgets::note(ui, format!("Left empty, it will be “{suggestion}”."));
        let name = Some(typed.trim()).filter(|name| !name.is_empty()).unwrap_or(&suggestion);
        let width = (ui.available_width() - 8.0) / 2.0;
        let buttons = |ui: &mut egui::Ui| {
            let saves = Button::new("Save").key("Enter").width(width).primary(true).clicked(ui) || is_entered;
            let cancels = Button::new("Cancel").key("Esc").width(width).clicked(ui)
                || ui.input(|input| input.key_pressed(egui::Key::Escape));
            let result = saves.then(|| hud.files.home.save_as(name, &game.record));
            game.saved_as = result.and_then(|result| hud.files.or_tell(result)).map(|()| name.to_owned());
            DialogFate::close_if(cancels || game.saved_as.is_some())
        };
        ui.horizontal(buttons).inner
    })
}

fn show_briefing(hud: &mut Hud, scenario: &Scenario, view: &View) -> DialogFate {
    let ctx = hud.ctx();
    let palette = Palette::of(&ctx);
    modal(&ctx, (&scenario.name, palette.amber), 500.0, |ui| {
        let mut cast: Vec<_> = view.ships().iter().map(|ship| Picture::Ship(ship.class, ship.side)).collect();
        cast.extend(view.contacts.iter().map(|contact| Picture::Ship(contact.class, Side::Enemy)));
        cast.extend(view.mission().reinforcements.iter().map(|wave| Picture::Ship(wave.ship.class, wave.ship.side)));
        cast.extend(crate::presentation::style_of(view.rules()).also_in_briefing);
        let mut seen = std::collections::HashSet::new();
        cast.retain(|picture| seen.insert(*picture));
        let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 92.0), Sense::hover());
        let pitch = (row.width() / cast.len().max(1) as f32).min(110.0);
        for (index, &picture) in cast.iter().enumerate() {
            let middle = row.center() + vec2((index as f32 - (cast.len() - 1) as f32 / 2.0) * pitch, 0.0);
            widgets::paint_picture(
                ui.painter(),
                &hud.art,
                picture,
                egui::Rect::from_center_size(middle, egui::Vec2::splat(pitch.min(90.0))),
                egui::Color32::WHITE,
            );
        }
        widgets::text(ui, &scenario.briefing, size::LEAD, palette.text);
        widgets::card(ui, |ui| {
            ui.label(widgets::bold(words::objective(view), size::LEAD, palette.amber));
            for goal in scenario.par.iter().flat_map(|par| par.goals()) {
                widgets::note(ui, format!("For another star: {}.", goal.to_string().to_lowercase()));
            }
        });
        dismissal(ui, hud, "To the bridge")
    })
}
