//! The end screen: what happened, how the dice fell, and the way to another game.

use bevy::prelude::KeyCode;
use bevy_egui::egui::{Sense, Ui, vec2};

use super::onward::{onward, score_lines, standing};
use crate::play::Game;
use crate::presentation::Picture;
use crate::record::Record;
use crate::rules::Outcome;
use crate::scenario::{Builtin, Series};
use crate::tactics::review::{self, Review};
use crate::ui::Hud;
use crate::ui::hud::{Dialog, DialogFate};
use crate::ui::panels::{celebration, crew, debrief};
use crate::ui::theme::{self, Palette, size, space};
use crate::ui::widgets::{self, Button, bold, modal};
use crate::words;
use crate::words::war::{Officer, Remark};

pub fn end(record: &Record) -> Dialog {
    if record.scene().war.is_some() {
        return super::war::end(record);
    }
    if record.scene().versus.is_some() {
        return super::versus::end();
    }
    if Builtin::of(&record.setup.scenario).is_some_and(|builtin| builtin.series == Some(Series::Academy)) {
        return super::lesson::end();
    }
    let (opening, events) = (&record.opening, || record.events());
    let (review, last_blow) = (review::of(opening, events()), words::last_blow(opening, events()));
    // A victory is enjoyed first, and its figures wait to be asked for.
    let mut shows_figures = record.outcome() != Some(Outcome::Won);
    Dialog::in_game("end", move |hud, game, _| show(hud, &review, &mut shows_figures, last_blow.as_deref(), game))
}

fn show(hud: &mut Hud, review: &Review, shows_figures: &mut bool, last_blow: Option<&str>, game: &Game) -> DialogFate {
    let (ctx, record) = (hud.ctx(), &game.record);
    let (palette, scene) = (Palette::of(&ctx), record.scene());
    let Some(ending) = scene.turn.ending else { return DialogFate::Close };
    let (headline, sentence) = words::ending(ending, scene.galaxy.rules);
    let accent = match ending.outcome() {
        Outcome::Won => palette.green,
        Outcome::Lost => palette.red,
        Outcome::Draw | Outcome::Quit => palette.amber,
    };
    modal(&ctx, (headline, accent), 760.0, |ui| {
        let victor = scene.player().or(scene.ships_here().next()).or(record.opening.player());
        let victor = victor.map(|ship| Picture::Ship(ship.class, ship.side));
        if let Some(victor) = victor.filter(|_| !*shows_figures) {
            celebration::show(ui, hud, victor, accent, 190.0);
            ui.vertical_centered(|ui| {
                widgets::text(ui, sentence, size::HEADING, palette.text);
                stars(ui, record);
                ui.label(bold(format!("{} points", words::points(record.points())), size::HEADING, palette.amber));
            });
        } else {
            ui.horizontal(|ui| {
                if let Some(victor) = victor {
                    widgets::picture(ui, &hud.art, victor, 84.0);
                }
                ui.vertical(|ui| {
                    ui.add_space(space::WIDE);
                    widgets::text(ui, sentence, size::LARGE, palette.text);
                    if let Some(blow) = last_blow {
                        widgets::note(ui, blow);
                    }
                });
            });
        }
        if let Some(afterword) = words::afterword(&record.setup.scenario, ending.outcome()) {
            let officer = if ending.outcome() == Outcome::Won { Officer::First } else { Officer::Gunner };
            widgets::card(ui, |ui| crew::remark(ui, &hud.art, &Remark { officer, text: afterword.into() }));
        }
        ui.add_space(space::TIGHT);
        if *shows_figures {
            figures(ui, hud, review, game);
        } else {
            let label = if scene.engagement.is_some() { "Score and debrief" } else { "Score and chart" };
            *shows_figures = ui.vertical_centered(|ui| Button::new(label).clicked(ui)).inner;
        }
        widgets::foot(ui, |ui| onward(ui, hud, record, ending.outcome()));
        DialogFate::close_if(hud.keys.take(KeyCode::Escape))
    })
}

fn figures(ui: &mut Ui, hud: &mut Hud, review: &Review, game: &Game) {
    let (palette, record, scene) = (Palette::of(ui.ctx()), &game.record, game.record.scene());
    let score = |left: &mut Ui| {
        widgets::card(left, |ui| tally(ui, game));
        if let Some(luck) = &review.luck {
            widgets::card(left, |ui| {
                ui.label(bold(&luck.verdict, size::BODY, if luck.score < 0.0 { palette.amber } else { palette.blue }));
                // A column would stretch the lines to its width.
                ui.vertical(|ui| widgets::note(ui, &luck.detail));
            });
        }
    };
    widgets::halves(ui, score, |right| {
        widgets::card(right, |ui| match scene.engagement {
            Some(_) => {
                ui.label(theme::caps("Debrief", size::NOTE, palette.amber));
                debrief::show(ui, hud, record, 1)
            }
            None => super::chart::show(ui, review, scene.galaxy.rules),
        });
    });
}

fn stars(ui: &mut Ui, record: &Record) {
    let (Some(par), most) = (record.setup.scenario.par, record.setup.scenario.most_stars()) else { return };
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 40.0), Sense::hover());
    widgets::stars(ui.painter(), row.center() - vec2(18.5 * most as f32, 0.0), 17.0, par.stars(&record.result()), most);
}

fn tally(ui: &mut Ui, game: &Game) {
    let (palette, record) = (Palette::of(ui.ctx()), &game.record);
    let result = record.result();
    ui.spacing_mut().item_spacing.y = 4.0;
    if let Some(par) = record.setup.scenario.par {
        stars(ui, record);
        let stars = par.stars(&result);
        let goals = par.goals().map(|goal| (goal.to_string(), goal.is_met(&result)));
        for (goal, is_met) in [("Win".to_owned(), stars > 0)].into_iter().chain(goals) {
            let (word, colour) = match (is_met, stars) {
                (true, 1..) => ("done", palette.green),
                (true, 0) => ("needs the win", palette.dim),
                (false, _) => ("not done", palette.dim),
            };
            widgets::figure(ui, &goal, bold(word, size::BODY, colour));
        }
    }
    let mut items = words::score_items(&record.view());
    if items.is_empty() {
        items = vec![("Turns".into(), result.turns.to_string()), ("Score".into(), words::points(record.points()))];
    }
    score_lines(ui, items);
    widgets::note(ui, standing(game));
}
