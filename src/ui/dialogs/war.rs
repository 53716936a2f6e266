//! The end of a War: what became of each world, and what the captain has earned.

use bevy::prelude::KeyCode;
use bevy_egui::egui::{self, Color32, Rect, Sense, Ui, Vec2, vec2};

use super::onward::{onward, score_lines, standing};
use crate::play::Game;
use crate::presentation::{Art, Picture};
use crate::record::{Honours, PastWar, Record};
use crate::rules::war::Place;
use crate::rules::{Content, Outcome};
use crate::tactics::debrief;
use crate::ui::form::Form;
use crate::ui::hud::{Dialog, DialogFate, Hud};
use crate::ui::keys::KeyAction;
use crate::ui::panels::{self, crew, modules, past_war};
use crate::ui::theme::{self, Palette, paint, size, space};
use crate::ui::widgets::{self, Button, bold, modal};
use crate::words;
use crate::words::war::Remark;

/// The fates are told one after another.
const SECONDS_A_PLACE: f32 = 0.22;
const PLACES_ACROSS: usize = 3;

pub(super) fn end(record: &Record) -> Dialog {
    let (remark, mut opened, mut earned) = (words::war::remark(record.events(), record.setup.seed), None, None);
    Dialog::in_game("end", move |hud, game, _| {
        let now = hud.ctx().input(|input| input.time);
        let age = if hud.prefs.reduced_motion { f32::MAX } else { (now - *opened.get_or_insert(now)) as f32 };
        let earned = earned.get_or_insert_with(|| hud.files.home.honours().0);
        show(hud, game, remark.as_ref(), earned, age).unwrap_or(DialogFate::Close)
    })
}

fn show(hud: &mut Hud, game: &Game, remark: Option<&Remark>, honours: &Honours, age: f32) -> Option<DialogFate> {
    let (ctx, record) = (hud.ctx(), &game.record);
    let (palette, scene) = (Palette::of(&ctx), record.scene());
    let (ending, mut places) = (scene.turn.ending?, scene.war.as_ref()?.places.clone());
    let ((headline, sentence), outcome) = (words::ending(ending, scene.game()), ending.outcome());
    places.sort_by_key(|place| (place.site.kind() as u8, place.site));
    if age < SECONDS_A_PLACE * (places.len() + 2) as f32 {
        ctx.request_repaint();
    }
    Some(modal(&ctx, (headline, if outcome == Outcome::Won { palette.green } else { palette.red }), 1130.0, |ui| {
        let form = Form::of(&ctx);
        widgets::beside(ui, |ui| {
            let width = ui.available_width() - if form == Form::Upright { 0.0 } else { 282.0 };
            let across = if form.is_phone() { 1 } else { PLACES_ACROSS };
            ui.vertical(|ui| {
                ui.set_width(width);
                ui.horizontal(|ui| {
                    let (rect, _) = ui.allocate_exact_size(Vec2::splat(104.0), Sense::hover());
                    portrait(ui, &hud.art, record, rect);
                    ui.vertical(|ui| {
                        ui.add_space(space::SECTION);
                        widgets::text(
                            ui,
                            sentence,
                            if form.is_phone() { size::LEAD } else { size::HEADING },
                            palette.text,
                        );
                        widgets::text(ui, words::war::summary(&record.view()), size::BODY, palette.dim);
                    });
                });
                // Under the places it would be several screens down.
                if form == Form::Upright {
                    earnings(ui, hud, game, honours);
                }
                for (row, places) in places.chunks(across).enumerate() {
                    ui.columns(across, |columns| {
                        for (index, (ui, place)) in columns.iter_mut().zip(places).enumerate() {
                            ui.set_opacity((age / SECONDS_A_PLACE - (row * across + index) as f32).clamp(0.0, 1.0));
                            fate(ui, &hud.art, place, outcome, scene.content);
                        }
                    });
                }
                if let Some(remark) = remark {
                    crew::remark(ui, &hud.art, remark);
                }
            });
            if form != Form::Upright {
                ui.vertical(|ui| earnings(ui, hud, game, honours));
            }
        });
        ui.add_space(space::GAP);
        ui.horizontal_wrapped(|ui| look_back(ui, hud, record, outcome));
        widgets::foot(ui, |ui| onward(ui, hud, record, outcome));
        DialogFate::close_if(hud.keys.take(KeyCode::Escape))
    }))
}

fn earnings(ui: &mut Ui, hud: &Hud, game: &Game, honours: &Honours) {
    widgets::card(ui, |ui| score(ui, game));
    if let Some(war) = PastWar::of(&game.record, jiff::Timestamp::now()).filter(|_| hud.files.keeps_games()) {
        if war.is_clean {
            widgets::card(ui, |ui| past_war::earned_in(ui, &hud.art, &war, honours));
        }
        past_war::share_button(ui, &war);
    }
}

/// The way to the debrief, and for a lost War the turn that cost most.
fn look_back(ui: &mut Ui, hud: &mut Hud, record: &Record, outcome: Outcome) {
    if hud.offer(ui, Button::new("Debrief").height(30.0), KeyAction::DEBRIEF) {
        hud.dialogs.open(super::debrief::debrief());
    }
    let (turns, palette) = (&hud.debriefing.turns, Palette::of(ui.ctx()));
    match debrief::costliest(turns).filter(|_| outcome == Outcome::Lost) {
        _ if hud.debriefing.is_busy() => _ = widgets::note(ui, "Going over the turns…"),
        None => _ = widgets::text(ui, debrief::summary(turns), size::BODY, palette.dim),
        Some(turn) => {
            let retries = turn.puzzle.is_some() && Button::new("Try it again").height(30.0).clicked(ui);
            widgets::text(
                ui,
                format!("The turn that cost most was {}. {}", turn.when(), turn.sentence()),
                size::BODY,
                palette.amber,
            );
            if let Some(request) = retries.then(|| panels::debrief::retry(record, turn)).flatten() {
                hud.request(request);
            }
        }
    }
}

/// The ship as it came through, or its wreck.
fn portrait(ui: &Ui, art: &Art, record: &Record, rect: Rect) {
    if let Some(ship) = record.scene().player() {
        return modules::fitted_ship(ui.painter(), art, ship, rect);
    }
    let hulk = record.opening.player().map(|ship| (Picture::Ship(ship.class, ship.side), paint::UNEARNED));
    for (picture, tint) in
        hulk.into_iter().chain([(Picture::Fireball, Palette::of(ui.ctx()).amber.gamma_multiply(0.6))])
    {
        widgets::paint_picture(ui.painter(), art, picture, rect, tint);
    }
}

fn fate(ui: &mut Ui, art: &Art, place: &Place, outcome: Outcome, content: &Content) {
    let (palette, (verdict, sentence)) = (Palette::of(ui.ctx()), words::war::fate(place, outcome, content));
    ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(66.0, 80.0), Sense::hover());
        let tint = if place.stands() { Color32::WHITE } else { paint::RUIN };
        widgets::paint_picture(
            ui.painter(),
            art,
            Picture::Site(place.site),
            rect.with_max_y(rect.top() + rect.width()),
            tint,
        );
        ui.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.label(theme::caps(&words::war::place_name(place), size::BODY, palette.text));
            ui.label(bold(verdict.text, size::NOTE, palette.tone(verdict.tone)));
            widgets::note(ui, sentence);
        });
    });
}

fn score(ui: &mut Ui, game: &Game) {
    ui.spacing_mut().item_spacing.y = 3.0;
    score_lines(ui, words::score_items(&game.record.view()));
    widgets::note(ui, standing(game));
}
