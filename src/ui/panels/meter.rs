//! A figure that the whole game turns on, with a pip for each point of it.

use bevy_egui::egui::{self, Align2, Color32, Sense, Ui, vec2};

use crate::ui::signs::{self, Pips};
use crate::ui::theme::{self, Palette, size};
use crate::ui::widgets;

const LABEL_WIDTH: f32 = 98.0;
const PIP_WIDTH: f32 = 20.0;

/// `doomed` of them are about to be lost.
pub fn show(ui: &mut Ui, label: &str, [now, max, doomed]: [u32; 3], colour: Color32) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::hover());
    let text = Palette::of(ui.ctx()).text;
    ui.painter().text(rect.left_center(), Align2::LEFT_CENTER, label, theme::strong(size::BODY), text);
    let pips = Pips { now, max, doomed, sealed: 0, colour, is_round: false };
    let extent = vec2((pips.count() as f32 * PIP_WIDTH).min(rect.width() - LABEL_WIDTH), 11.0);
    if max > 0 {
        signs::pips(
            ui.painter(),
            Align2::LEFT_CENTER.anchor_size(rect.left_center() + vec2(LABEL_WIDTH, 0.0), extent),
            &[pips],
        );
    }
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Label, true, label));
    widgets::explain(&response, label);
}
