//! The score tables, with each entry's seed and replay.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, vec2};

use super::footer::with_footer;
use crate::play::{Files, Request};
use crate::record::{Record, Table};
use crate::ui::Hud;
use crate::ui::theme::{self, Palette};
use crate::ui::widgets::{self, Button, bold};
use crate::words;

#[derive(Resource)]
pub(super) struct Tables {
    all: Vec<Table>,
    chosen: usize,
}

pub(super) fn read_tables(mut commands: Commands, mut files: ResMut<Files>, last: Option<Res<Tables>>) {
    let (all, errors) = files.home.scores();
    errors.into_iter().for_each(|error| files.warn(error));
    let last_title = last.as_ref().and_then(|last| Some(&last.all.get(last.chosen)?.title));
    let chosen = all.iter().position(|table| Some(&table.title) == last_title).unwrap_or(0);
    commands.insert_resource(Tables { all, chosen });
}

pub(super) fn show(mut hud: Hud, mut tables: ResMut<Tables>) {
    let page = widgets::page(&hud.ctx(), "Scores", vec2(1000.0, 600.0));
    let Tables { all, chosen } = &mut *tables;
    with_footer(page, &mut hud, |ui, hud| {
        let Some(table) = all.get(*chosen) else {
            let hint = "No scores yet. Finish a game with no cheats, autopilot or edits, and it will be here.";
            return drop(widgets::text(ui, hint, 15.0, Palette::of(ui.ctx()).dim));
        };
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                for (index, listed) in all.iter().enumerate() {
                    if Button::new(&listed.title)
                        .width(280.0)
                        .height(30.0)
                        .selected(index == *chosen)
                        .first(index == *chosen)
                        .clicked(ui)
                    {
                        *chosen = index;
                    }
                }
            });
            ui.add_space(14.0);
            entries(ui, hud, table);
        });
    });
}

fn entries(ui: &mut Ui, hud: &mut Hud, table: &Table) {
    let palette = Palette::of(ui.ctx());
    egui::Grid::new("scores").spacing(vec2(20.0, 8.0)).min_col_width(10.0).min_row_height(30.0).show(ui, |ui| {
        for heading in ["", "Score", "Result", "Turns", "Seed", "Date"] {
            ui.label(theme::caps(heading, 12.0, palette.dim));
        }
        ui.end_row();
        for (entry, rank) in table.entries.iter().zip(1..) {
            ui.label(bold(format!("{rank}"), 14.0, palette.dim));
            ui.label(bold(format!("{:.0}", entry.points), 17.0, palette.amber));
            for cell in [
                words::outcome(Some(entry.outcome)).to_owned(),
                entry.turns.to_string(),
                entry.seed.to_string(),
                entry.date.to_string(),
            ] {
                ui.label(cell);
            }
            let watches = Button::new("Watch").height(28.0).clicked(ui);
            if (watches | Button::new("Play this seed").height(28.0).clicked(ui))
                && let Some(record) = hud.files.or_tell(Record::read(&entry.replay))
            {
                hud.request(if watches { Request::Watch(Box::new(record)) } else { Request::Start(record.setup) });
            }
            ui.end_row();
        }
    });
}
