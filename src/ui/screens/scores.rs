//! The score tables, with each entry's seed and replay.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, vec2};

use super::footer::with_footer;
use crate::play::Request;
use crate::record::{Record, Table};
use crate::ui::Hud;
use crate::ui::theme::{self, Palette, size, space};
use crate::ui::widgets::{self, Button, bold};
use crate::words;

const TABLES_ON_PAGE: usize = 11;

#[derive(Resource, Default)]
pub(super) struct ScoresPage {
    chosen_title: String,
    page: usize,
}

pub(super) fn show(mut hud: Hud, mut state: ResMut<ScoresPage>) {
    let (page, listing) = (widgets::page(&hud.ctx(), "Scores", vec2(1000.0, 600.0)), hud.files.listing());
    with_footer(page, &mut hud, |ui, hud| {
        let Some(all) = listing.as_ref().map(|listing| &listing.tables) else { return };
        let Some(table) = all.iter().find(|table| table.title == state.chosen_title).or(all.first()) else {
            let hint = "No scores yet. Finish a game with no cheats, autopilot or edits, and it will be here.";
            widgets::text(ui, hint, size::LEAD, Palette::of(ui.ctx()).dim);
            return;
        };
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(280.0);
                for listed in &all[widgets::pager(ui, &mut state.page, all.len(), TABLES_ON_PAGE)] {
                    let is_chosen = listed.title == table.title;
                    if Button::new(&listed.title)
                        .width(280.0)
                        .height(30.0)
                        .selected(is_chosen)
                        .first(is_chosen)
                        .clicked(ui)
                    {
                        state.chosen_title.clone_from(&listed.title);
                    }
                }
            });
            ui.add_space(space::WIDE);
            entries(ui, hud, table);
        });
    });
}

fn entries(ui: &mut Ui, hud: &mut Hud, table: &Table) {
    let palette = Palette::of(ui.ctx());
    egui::Grid::new("scores").spacing(vec2(20.0, 8.0)).min_col_width(10.0).min_row_height(30.0).show(ui, |ui| {
        for heading in ["", "Score", "Result", "Turns", "Seed", "Date"] {
            ui.label(theme::caps(heading, size::SMALL, palette.dim));
        }
        ui.end_row();
        for (entry, rank) in table.entries.iter().zip(1..) {
            ui.label(bold(format!("{rank}"), size::BODY, palette.dim));
            ui.label(bold(words::points(entry.points), size::LARGE, palette.amber));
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
                && let Some(record) = hud.files.or_tell(Record::read(&entry.replay()))
            {
                hud.request(if watches { Request::Watch(Box::new(record)) } else { Request::Start(record.setup) });
            }
            ui.end_row();
        }
    });
}
