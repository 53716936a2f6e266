//! The signs for what an item causes and answers, and for a War's packs.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Sense, Ui, vec2};

use crate::presentation::Art;
use crate::rules::{Fitting, Happening, Pack};
use crate::ui::theme::{self, Palette, size};
use crate::ui::{signs, widgets};
use crate::words;

const ROW: f32 = 21.0;

/// Returns where the next can begin.
fn sign(painter: &Painter, art: &Art, left: Pos2, (happening, name): (Happening, &str), fill: Color32) -> Pos2 {
    signs::token(painter, art, left + vec2(9.0, 0.0), 9.0, happening.into(), fill);
    let text = painter.text(left + vec2(21.0, 0.0), Align2::LEFT_CENTER, name, theme::body(size::SMALL), fill);
    text.right_center() + vec2(7.0, 0.0)
}

/// How much room [`paint`] takes.
pub fn height(fitting: Fitting) -> f32 {
    ROW * [fitting.causes(), fitting.answers()].iter().filter(|each| each.iter().next().is_some()).count() as f32
}

/// A row for what it causes and one for what it answers, where there is any.
pub fn paint(painter: &Painter, art: &Art, fitting: Fitting, corner: Pos2) {
    let palette = Palette::of(painter.ctx());
    let rows = [("Causes", fitting.causes(), palette.blue), ("Gains from", fitting.answers(), palette.amber)];
    for (index, (verb, happenings, fill)) in rows.into_iter().filter(|row| row.1.iter().next().is_some()).enumerate() {
        let start = corner + vec2(0.0, ROW * (index as f32 + 0.5));
        painter.text(start, Align2::LEFT_CENTER, verb, theme::body(size::SMALL), palette.dim);
        let mut left = start + vec2(68.0, 0.0);
        for happening in happenings.iter() {
            left = sign(painter, art, left, (happening, words::links::happening(happening)), fill);
        }
    }
}

pub fn show(ui: &mut Ui, art: &Art, fitting: Fitting) {
    if height(fitting) > 0.0 {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width().min(240.0), height(fitting)), Sense::hover());
        paint(ui.painter(), art, fitting, rect.min);
    }
}

/// Two to a row. Each says what it is about when it is pointed at.
pub fn packs(ui: &mut Ui, art: &Art, packs: &[Pack]) {
    let (palette, width) = (Palette::of(ui.ctx()), ui.available_width() / 2.0 - 5.0);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.spacing_mut().interact_size.y = ROW;
        ui.label(theme::caps("This War's items come from", size::SMALL, palette.dim));
        for row in packs.chunks(2) {
            ui.horizontal(|ui| {
                for &pack in row {
                    let (rect, response) = ui.allocate_exact_size(vec2(width, ROW), Sense::hover());
                    let name = format!("{pack} pack");
                    sign(ui.painter(), art, rect.left_center(), (pack.happening(), &name), palette.violet);
                    widgets::register(ui, &name, &response);
                    response.on_hover_text(words::links::pack(pack));
                }
            });
        }
    });
}

/// The same as one line of signs.
pub fn packs_in_brief(ui: &mut Ui, art: &Art, packs: &[Pack]) {
    let palette = Palette::of(ui.ctx());
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 19.0), Sense::hover());
    ui.painter().text(rect.left_center(), Align2::LEFT_CENTER, "Reward packs", theme::body(size::NOTE), palette.dim);
    for (index, pack) in packs.iter().rev().enumerate() {
        let centre = rect.right_center() - vec2(9.0 + ROW * index as f32, 0.0);
        signs::token(ui.painter(), art, centre, 9.0, pack.happening().into(), palette.violet);
    }
    response.on_hover_ui(|ui| {
        widgets::note(ui, "This War's rewards come from these families of items.");
        for &pack in packs {
            widgets::text(ui, format!("{pack}: {}", words::links::pack(pack)), size::NOTE, palette.text);
        }
    });
}
