//! The record of past Wars.

use std::sync::Arc;

use bevy_egui::egui::{self, Ui, vec2};

use crate::presentation::{Art, Picture};
use crate::record::PastWar;
use crate::rules::{Ending, Outcome, Side};
use crate::ui::theme::{self, Palette, size};
use crate::ui::widgets::{self, bold};
use crate::words::{self, capitalised};

const ROWS_ON_PAGE: usize = 10;

pub(super) fn table(ui: &mut Ui, art: &Art, wars: &[Arc<PastWar>], page: &mut usize) {
    let (palette, wars) = (Palette::of(ui.ctx()), &wars[widgets::pager(ui, page, wars.len(), ROWS_ON_PAGE)]);
    if wars.is_empty() {
        ui.vertical_centered(|ui| widgets::note(ui, "Each War that you finish is listed here."));
        return;
    }
    egui::Grid::new("past wars").spacing(vec2(14.0, 4.0)).min_col_width(10.0).min_row_height(30.0).show(ui, |ui| {
        for heading in ["Date", "Ship", "Rank", "Result", "Flagships", "Worlds lost", "Score", "Seed"] {
            ui.label(theme::caps(heading, size::SMALL, palette.dim));
        }
        ui.end_row();
        for war in wars {
            ui.label(war.date().to_string());
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 0.0;
                widgets::picture(ui, art, Picture::Ship(war.ship, Side::Player), 32.0);
                let (upgrades, modules): (Vec<_>, Vec<_>) =
                    war.modules.iter().copied().partition(|each| each.is_upgrade());
                for module in modules {
                    widgets::picture(ui, art, Picture::Module(module), 22.0);
                }
                if !upgrades.is_empty() {
                    let names: Vec<_> = upgrades.iter().map(|each| each.data().name.as_str()).collect();
                    ui.label(format!(" +{}", names.len())).on_hover_text(format!("Upgrades: {}.", names.join(", ")));
                }
            });
            ui.label(war.level.rank().to_string());
            let outcome = war.ending.map(Ending::outcome);
            ui.label(bold(
                capitalised(words::outcome(outcome)),
                size::BODY,
                if outcome == Some(Outcome::Won) { palette.green } else { palette.red },
            ));
            ui.label(war.flagships.to_string());
            ui.label(war.worlds_lost.to_string());
            ui.label(if war.is_clean {
                bold(words::points(war.points), size::LEAD, palette.amber)
            } else {
                bold("Aided", size::NOTE, palette.dim)
            });
            ui.label(war.seed.to_string());
            ui.end_row();
        }
    });
}
