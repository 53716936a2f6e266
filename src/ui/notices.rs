//! What is shown over any screen: trouble with files, until it is dismissed, and a screen that does not fit.

use bevy::prelude::{KeyCode, Res, Vec2};
use bevy_egui::egui::{self, Align2, Stroke, vec2};

use super::form::Form;
use super::theme::{Palette, size};
use super::widgets::{self, Button};
use super::{Egui, Hud, signs};

/// A notice is over everything else, so it has first call on its key.
pub(super) fn dismiss_by_key(mut hud: Hud) {
    if !hud.files.notices.is_empty() && hud.keys.take(KeyCode::Backspace) {
        hud.files.notices.remove(0);
    }
}

pub(super) fn show(mut hud: Hud) {
    let ctx = hud.ctx();
    let Some(notice) = hud.files.notices.first().cloned() else { return };
    let palette = Palette::of(&ctx);
    let area = egui::Area::new("notice".into()).order(egui::Order::Tooltip).anchor(Align2::CENTER_TOP, vec2(0.0, 62.0));
    let frame =
        egui::Frame::new().fill(palette.well).stroke(Stroke::new(1.5, palette.red)).corner_radius(12).inner_margin(14);
    let show = |ui: &mut egui::Ui| {
        ui.set_width((ctx.viewport_rect().width() - 40.0).clamp(100.0, 520.0));
        widgets::heading(ui, "Something went wrong", palette.red, size::BODY);
        widgets::text(ui, notice.chars().take(700).collect::<String>(), size::BODY, palette.text);
        Button::new("Dismiss").key("Backspace").height(30.0).clicked(ui)
    };
    if area.show(&ctx, |ui| frame.show(ui, show).inner).inner {
        hud.files.notices.remove(0);
    }
}

pub(super) fn ask_to_turn_the_phone(egui: Res<Egui>) {
    let (screen, zoom) = (egui.viewport_rect(), egui.zoom_factor());
    if !Form::of(&egui).is_phone()
        && Form::for_window(Vec2::new(screen.width(), screen.height()) * zoom) == Form::Upright
    {
        let painter = egui.layer_painter(egui::LayerId::new(egui::Order::Tooltip, "turn".into()));
        let (at, words) = (screen.lerp_inside(vec2(0.5, 0.1)), "This screen needs more width. Turn it sideways.");
        signs::tag(&painter, at, Align2::CENTER_CENTER, words, size::BODY / zoom, Palette::of(&egui).amber);
    }
}
