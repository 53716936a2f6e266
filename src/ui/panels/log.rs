//! The log.

use bevy_egui::egui::{self, Rect};

use crate::play::Stage;
use crate::ui::theme::Palette;
use crate::ui::widgets;
use crate::words::Tone;

pub fn show(ctx: &egui::Context, rect: Rect, stage: &Stage) {
    let palette = Palette::of(ctx);
    widgets::panel(ctx, "log", rect, ("Log", palette.amber), |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        for line in &stage.log {
            if line.tone == Tone::Heading {
                ui.add_space(3.0);
                ui.label(widgets::bold(&line.text, 12.5, palette.dim));
            } else {
                widgets::text(ui, &line.text, 13.0, palette.tone(line.tone));
            }
        }
    });
}
