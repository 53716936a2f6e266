//! The end screen: what happened, how the dice fell, and the way to another game.

use super::onward::{onward, score_lines, standing};
use crate::ui::panels::{celebration, crew, debrief};
use crate::words::war::{Officer, Remark};
use bevy::prelude::KeyCode;
use bevy_egui::egui::{self, Sense, Ui, vec2};
use egui_plot::{AxisHints, Line, LineStyle, Plot};

use crate::play::Game;
use crate::presentation::Picture;
use crate::record::Record;
use crate::rules::{Outcome, Rules, Side};
use crate::scenario::{Builtin, Series};
use crate::tactics::review::{self, Review};
use crate::ui::Hud;
use crate::ui::hud::{Dialog, DialogFate};
use crate::ui::theme::{self, Palette, size, space};
use crate::ui::widgets::{self, Button, bold, modal};
use crate::words;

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
    Dialog::in_game("end", move |hud, game, _| show(hud, (&review, &mut shows_figures), last_blow.as_deref(), game))
}

fn show(
    hud: &mut Hud,
    (review, shows_figures): (&Review, &mut bool),
    last_blow: Option<&str>,
    game: &Game,
) -> DialogFate {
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
                victor.map(|victor| widgets::picture(ui, &hud.art, victor, 84.0));
                ui.vertical(|ui| {
                    ui.add_space(space::WIDE);
                    widgets::text(ui, sentence, size::LARGE, palette.text);
                    last_blow.map(|blow| widgets::note(ui, blow));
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
        ui.add_space(space::GAP);
        ui.horizontal_wrapped(|ui| onward(ui, hud, record, ending.outcome()));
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
            None => chart(ui, review, scene.galaxy.rules),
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

fn chart(ui: &mut Ui, review: &Review, rules: Rules) {
    let palette = Palette::of(ui.ctx());
    let looks: Vec<_> = review
        .series
        .iter()
        .scan((0, 0), |(friends, foes), series| {
            let (count, colours) = if series.side == Side::Enemy {
                (foes, [palette.red, palette.violet, palette.green])
            } else {
                (friends, [palette.amber, palette.blue, palette.green])
            };
            *count += 1;
            Some(colours[(*count - 1) % 3])
        })
        .zip([
            LineStyle::Solid,
            LineStyle::dashed_dense(),
            LineStyle::Dashed { length: 2.0 },
            LineStyle::dashed_loose(),
        ])
        .collect();

    widgets::note(ui, format!("Percent of full, by {}", words::of(rules).time_unit));
    let plot = Plot::new("battle")
        .x_grid_spacer(egui_plot::uniform_grid_spacer(|grid| {
            let step = 10_f64.powf(grid.base_step_size.log10().ceil()).max(1.0);
            [step, 5.0 * step, 10.0 * step]
        }))
        .custom_x_axes(vec![AxisHints::new_x().label_spacing(18.0..=24.0)])
        .height(190.0)
        .include_y(-4.0)
        .include_y(106.0)
        .show_background(false)
        .show_grid([false, true]);
    plot.sense(Sense::hover())
        .allow_scroll(false)
        .allow_zoom(false)
        .allow_drag(false)
        .allow_axis_zoom_drag(false)
        .show_x(false)
        .show_y(false)
        .show(ui, |plot| {
            for (series, &(colour, style)) in review.series.iter().zip(&looks) {
                plot.line(Line::new(&series.label, series.points.clone()).color(colour).style(style).width(2.2));
            }
        });
    ui.horizontal_wrapped(|ui| {
        for (series, &(colour, style)) in review.series.iter().zip(&looks) {
            let sample = match style {
                LineStyle::Solid => "——",
                LineStyle::Dashed { length: ..3.0 } => "····",
                _ if style == LineStyle::dashed_dense() => "- - -",
                _ => "–  –",
            };
            ui.add(egui::Label::new(bold(format!("{sample} {}", series.label), size::SMALL, colour)).extend());
        }
    });
}
