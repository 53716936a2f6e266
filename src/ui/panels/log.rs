//! The log.

use bevy_egui::egui::{self, Rect};

use crate::play::Playback;
use crate::ui::keys::KeyAction;
use crate::ui::theme::Palette;
use crate::ui::{Hud, widgets};
use crate::words::Tone;

pub fn show(hud: &mut Hud, rect: Rect, playback: &Playback) {
    let ctx = &hud.ctx();
    let palette = Palette::of(ctx);
    let pages = f32::from(hud.pressed(KeyAction::LogUp)) - f32::from(hud.pressed(KeyAction::LogDown));
    widgets::panel(ctx, "log", rect, ("Log", palette.amber), |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        if pages != 0.0 {
            ui.scroll_with_delta(egui::vec2(0.0, pages * rect.height() * 0.6));
        }
        for line in &playback.log {
            if line.tone == Tone::Heading {
                ui.add_space(3.0);
                ui.label(widgets::bold(&line.text, 12.5, palette.dim));
            } else {
                widgets::text(ui, &line.text, 13.0, palette.tone(line.tone));
            }
        }
    });
}
