//! What a diagram is made of, and how it is drawn.

use bevy_egui::egui::{Align2, Color32, Rect, Sense, Ui, Vec2, vec2};

use crate::presentation::{Art, Picture};
use crate::ui::theme::{Palette, size};
use crate::ui::{signs, widgets};

const ROWS: u8 = 3;
const COLUMNS: u8 = 5;

/// A row and a column.
type At = (u8, u8);

pub struct Diagram {
    pub caption: &'static str,
    /// Later ones are drawn over earlier ones.
    pub marks: &'static [Mark],
}

pub enum Mark {
    /// Tints the sectors from one corner to the other.
    Area(At, At),
    Thing(Picture, At),
    Faint(Picture, At),
    Move(At, At),
    OurShot(At, At),
    TheirShot(At, At),
    Note(&'static str, At),
}

pub fn show(ui: &mut Ui, art: &Art, diagrams: &[Diagram]) {
    ui.columns(diagrams.len(), |columns| {
        for (ui, diagram) in columns.iter_mut().zip(diagrams) {
            ui.vertical(|ui| {
                draw(ui, art, diagram.marks);
                widgets::note(ui, diagram.caption);
            });
        }
    });
}

fn draw(ui: &mut Ui, art: &Art, marks: &[Mark]) {
    let (palette, tile) = (Palette::of(ui.ctx()), (ui.available_width() / f32::from(COLUMNS)).min(42.0));
    let (rect, _) = ui.allocate_exact_size(vec2(COLUMNS.into(), ROWS.into()) * tile, Sense::hover());
    let cell = |(row, col): At| Rect::from_min_size(rect.min + vec2(col.into(), row.into()) * tile, Vec2::splat(tile));
    let painter = ui.painter();
    for at in (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |col| (row, col))) {
        painter.rect_filled(cell(at).shrink(1.0), 4.0, palette.control);
    }
    let arrow = |from, to, colour, line| {
        let (from, to) = (cell(from).center(), cell(to).center());
        let clear = (to - from).normalized() * tile * 0.3;
        signs::arrow(painter, &[from + clear, to - clear * 0.5], 2.6, colour, line);
    };
    for mark in marks {
        match *mark {
            Mark::Area(from, to) => {
                _ = painter.rect_filled(cell(from).union(cell(to)), 5.0, palette.blue.gamma_multiply(0.2))
            }
            Mark::Thing(picture, at) => {
                widgets::paint_picture(painter, art, picture, cell(at).shrink(2.0), Color32::WHITE)
            }
            Mark::Faint(picture, at) => {
                widgets::paint_picture(painter, art, picture, cell(at).shrink(2.0), Color32::WHITE.gamma_multiply(0.55))
            }
            Mark::Move(from, to) => arrow(from, to, palette.text, signs::Line::Dashed),
            Mark::OurShot(from, to) => arrow(from, to, palette.blue, signs::Line::Glowing),
            Mark::TheirShot(from, to) => arrow(from, to, palette.red, signs::Line::Glowing),
            Mark::Note(text, at) => {
                _ = signs::tag(painter, cell(at).center(), Align2::CENTER_CENTER, text, size::KEY, palette.amber)
            }
        }
    }
}
