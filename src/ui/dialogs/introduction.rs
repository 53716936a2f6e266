//! What is said once: a first War's story, a card for something new, and a match's rules.

use bevy::prelude::KeyCode;
use bevy_egui::egui::{Sense, Ui, Vec2};

use crate::presentation::Picture;
use crate::rules::{Ship, Side, View};
use crate::scenario::Introduction;
use crate::ui::Hud;
use crate::ui::form::Form;
use crate::ui::hud::{Dialog, DialogFate};
use crate::ui::panels::example;
use crate::ui::theme::{Palette, size, space};
use crate::ui::widgets::{self, Button, bold, modal};
use crate::words;

const EXAMPLE_WIDTH: f32 = 250.0;

/// The one button of a dialog that is only read.
pub(super) fn dismissal(ui: &mut Ui, hud: &mut Hud, label: &str) -> DialogFate {
    let button = Button::new(label).key("Enter").wide(ui).height(42.0).primary(true).first(true);
    DialogFate::close_if(widgets::foot(ui, |ui| button.clicked(ui)) || hud.keys.take(KeyCode::Escape))
}

pub fn introduction(card: &'static Introduction) -> Dialog {
    Dialog::new("introduction", move |hud| {
        let (ctx, palette) = (hud.ctx(), Palette::of(&hud.ctx()));
        let kind = if Form::of(&ctx) == Form::Upright { "" } else { "Briefing: " };
        modal(&ctx, (&format!("{kind}{}", card.title), palette.violet), 580.0, |ui| {
            widgets::beside(ui, |ui| {
                let side = EXAMPLE_WIDTH.min(ctx.viewport_rect().height() - 140.0).max(60.0);
                let (rect, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
                example::of_introduction(ui, &hud.art, card, rect, hud.prefs.reduced_motion);
                ui.add_space(space::GAP);
                ui.vertical(|ui| {
                    widgets::text(ui, widgets::for_the_hand(&ctx, &card.text), size::LEAD, palette.text);
                    ui.add_space(space::GAP);
                    widgets::instruction(ui, "In a battle, point at anything to be reminded of what it does.");
                });
            });
            dismissal(ui, hud, "Got it")
        })
    })
}

/// The items of a puzzle's ship, which may be part of its answer.
pub fn kit(ship: Ship) -> Dialog {
    Dialog::new("introduction", move |hud| {
        let ctx = hud.ctx();
        let title = format!("You fly the {}", ship.class.data().short_name);
        modal(&ctx, (&title, Palette::of(&ctx).violet), 620.0, |ui| {
            widgets::text(
                ui,
                "In this puzzle your ship has these, and you may need them.",
                size::LEAD,
                Palette::of(&ctx).text,
            );
            for &fitting in &ship.parts.items.fittings {
                let text = words::cards::item(fitting, Side::Player);
                widgets::portrait(ui, &hud.art, Picture::Module(fitting.item), &fitting.name(), &text);
            }
            dismissal(ui, hud, "Got it")
        })
    })
}

pub fn story() -> Dialog {
    Dialog::in_game("story", |hud, _, playback| {
        let (ctx, palette) = (hud.ctx(), Palette::of(&hud.ctx()));
        modal(&ctx, ("The War begins", palette.amber), 620.0, |ui| {
            let story = "The Klingons, the Dominion and the Borg have crossed the border on the same morning. \
                Help is months away. Your ship is the only one that can reach our worlds in time.";
            widgets::text(ui, story, size::LARGE, palette.text);
            ui.add_space(space::GAP);
            for (picture, name, meaning) in legend(&playback.view) {
                widgets::portrait(ui, &hud.art, picture, name, &meaning);
            }
            dismissal(ui, hud, "Take command")
        })
    })
}

/// What will be seen on the map, with the pictures that it has there.
fn legend(view: &View) -> Vec<(Picture, &'static str, String)> {
    let (war, own) = (view.war(), view.player().map(|ship| Picture::Ship(ship.class, ship.side)));
    let fleet = war.and_then(|war| war.fleets.first()).map(|fleet| Picture::Ship(fleet.ships[0], Side::Enemy));
    let defeats = words::count(view.content().war.defeats_to_flagship, "fleet");
    let of_fleets = format!(
        "Fly into one to fight it. When an invader has lost {defeats}, its flagship comes out. Destroy every flagship to win."
    );
    let rows = [
        (own, "Your ship", "You move up to two squares at a time. Then every fleet moves one."),
        (fleet, "Enemy fleets", &of_fleets),
        (
            Some(Picture::Earth),
            "Earth and our worlds",
            "Fleets besiege them, and each that falls costs you resolve. You lose if that runs out, or if Earth falls.",
        ),
        (Some(Picture::Starbase), "Starbases", "They repair and reload your ship."),
        (Some(Picture::Signal), "Signals", "Someone is calling, and has something to offer."),
    ];
    rows.into_iter().filter_map(|(picture, name, meaning)| Some((picture?, name, meaning.to_owned()))).collect()
}

pub fn rules_card() -> Dialog {
    Dialog::in_game("briefing", |hud, game, playback| {
        let (ctx, palette, rules) = (hud.ctx(), Palette::of(&hud.ctx()), playback.rules());
        modal(&ctx, (words::of(rules).title, palette.amber), 720.0, |ui| {
            let briefing = &game.record.setup.scenario.briefing;
            if !briefing.is_empty() {
                widgets::text(ui, briefing, size::LEAD, palette.text);
            }
            crate::ui::diagrams::show(ui, &hud.art, crate::ui::diagrams::of(rules));
            for (heading, text) in words::of(rules).how_to_play {
                ui.label(bold(*heading, size::LEAD, palette.amber));
                ui.add_space(-space::TIGHT);
                widgets::text(ui, *text, size::BODY, palette.text);
            }
            dismissal(ui, hud, "To the bridge")
        })
    })
}
