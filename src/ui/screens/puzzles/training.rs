//! Puzzles near the player's own rating, of any theme or of one.

use bevy_egui::egui::Ui;
use jiff::civil::Date;
use strum::VariantArray;

use crate::play::Exercise;
use crate::record::PuzzleLog;
use crate::scenario::puzzles::{Theme, shipped};
use crate::ui::theme::{self, Palette, size, space};
use crate::ui::widgets::{self, Button};
use crate::words::{self, count};

const THEMES_ACROSS: usize = 4;

pub(super) fn show(ui: &mut Ui, log: &PuzzleLog, today: Date) -> Option<Exercise> {
    let (palette, mut chosen) = (Palette::of(ui.ctx()), None);
    let rating = format!("Your rating: {}", log.rating());
    let response = ui.label(theme::caps(&rating, size::TITLE, palette.amber));
    widgets::mark(ui.ctx(), &rating, response.rect);
    let met = count(log.answered(), "puzzle");
    widgets::note(
        ui,
        format!("It moves with your first answer to each puzzle. You have met {met} of {}.", shipped().len()),
    );
    ui.add_space(space::GAP);
    if Button::new("A puzzle at my level").width(280.0).height(48.0).primary(true).first(true).clicked(ui) {
        chosen = Some(None);
    }
    ui.add_space(space::SECTION);
    ui.label(theme::caps("Or choose a theme", size::BODY, palette.dim));
    let width = widgets::share(ui, THEMES_ACROSS, 150.0);
    ui.horizontal_wrapped(|ui| {
        for &theme in Theme::VARIANTS {
            let (name, what) = words::puzzles::theme(theme);
            let number = shipped().iter().filter(|puzzle| puzzle.themes.contains(&theme)).count();
            if Button::new(name)
                .badge(number.to_string())
                .width(width)
                .height(44.0)
                .show(ui)
                .on_hover_text(what)
                .clicked()
            {
                chosen = Some(Some(theme));
            }
        }
    });
    let theme = chosen?;
    Some(Exercise::training(log.next_in_training(theme, today)?, theme))
}
