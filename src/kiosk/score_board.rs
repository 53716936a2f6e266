//! One of the day's score tables, for the big screen.

use bevy_egui::egui::{Align2, Sense, Ui, vec2};

use super::programme;
use crate::record::{Entry, Home};
use crate::ui::theme::{self, Palette, size};
use crate::ui::widgets::{self, bold};

const ROWS: usize = 6;

#[derive(Default)]
pub(super) struct ScoreBoard {
    title: String,
    /// Each with its place, from 1.
    rows: Vec<(Entry, usize)>,
    own_place: Option<usize>,
}

impl ScoreBoard {
    /// The table that a visitor has just joined, with their row always in sight, or else that of the day's battle.
    pub fn read(home: &Home, own_row: Option<(String, usize)>) -> Self {
        let (title, own_place) = own_row.unzip();
        let title = title.unwrap_or_else(|| programme::scenario("visitor").name.clone());
        let entries = home.scores().0.into_iter().filter(|table| table.title == title).flat_map(|table| table.entries);
        let leaders = ROWS - usize::from(own_place > Some(ROWS));
        Self {
            rows: entries.zip(1..).filter(|&(_, place)| place <= leaders || Some(place) == own_place).collect(),
            title,
            own_place,
        }
    }

    pub fn show(&self, ui: &mut Ui) {
        let palette = Palette::of(ui.ctx());
        ui.label(theme::caps("Today's best", size::POSTER, palette.amber).extra_letter_spacing(1.0));
        if self.title != programme::scenario("visitor").name {
            ui.add(bevy_egui::egui::Label::new(bold(&self.title, size::HEADING, palette.dim)).truncate());
        }
        if self.rows.is_empty() {
            widgets::text(ui, "No captain has won yet today. Be the first.", size::BANNER, palette.text);
        }
        ui.spacing_mut().item_spacing.y = 2.0;
        for (entry, place) in &self.rows {
            let (row, response) = ui.allocate_exact_size(vec2(ui.available_width() - 16.0, 54.0), Sense::hover());
            let (is_own, painter) = (Some(*place) == self.own_place, ui.painter());
            let write = |across: f32, align, text: String, colour| {
                painter.text(
                    row.left_center() + vec2(across, 0.0),
                    align,
                    text,
                    theme::strong(size::BANNER),
                    if is_own { palette.ink } else { colour },
                )
            };
            if is_own {
                painter.rect_filled(row, 14.0, palette.green);
                painter.text(
                    row.right_center() - vec2(16.0, 0.0),
                    Align2::RIGHT_CENTER,
                    "YOU",
                    theme::display(size::TITLE),
                    palette.ink,
                );
                widgets::register(ui, &format!("Your row: {place}"), &response);
            }
            write(66.0, Align2::RIGHT_CENTER, place.to_string(), palette.dim);
            write(96.0, Align2::LEFT_CENTER, entry.initials.clone().unwrap_or("???".into()), palette.text);
            write(390.0, Align2::RIGHT_CENTER, crate::words::points(entry.points), palette.amber);
        }
    }
}
