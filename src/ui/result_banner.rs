//! The banner that announces how a battle has ended, before any figures.

use bevy::prelude::Res;
use bevy_egui::egui::{self, Align2, Rect, Stroke, vec2};

use super::Hud;
use super::theme::{self, Palette};
use crate::play::Playback;
use crate::rules::Outcome;
use crate::words;

const HEIGHT: f32 = 112.0;

pub(super) fn draw(hud: Hud, playback: Res<Playback>) {
    let (ctx, board, ending) = (hud.ctx(), hud.camera.board(), playback.announced_ending());
    let seconds = if hud.prefs.reduced_motion { 0.0 } else { 0.25 };
    let opened = ctx.animate_bool_with_time(egui::Id::new("result"), ending.is_some(), seconds);
    let Some(ending) = ending else { return };
    let (palette, painter) =
        (Palette::of(&ctx), ctx.layer_painter(egui::LayerId::new(egui::Order::Middle, "result".into())));
    let (headline, colour) =
        if ending.outcome() == Outcome::Won { ("VICTORY", palette.green) } else { ("OBJECTIVE FAILED", palette.red) };
    // It keeps clear of the player's ship.
    let ship = playback.view.player().map(|ship| hud.camera.sector_rect(ship.at).center());
    let down = if ship.is_some_and(|ship| ship.y < board.center().y) { 0.76 } else { 0.24 };
    let band = Rect::from_center_size(board.lerp_inside(vec2(0.5, down)), vec2(board.width() * opened, HEIGHT));
    painter.rect(band, 12.0, palette.glass.gamma_multiply(0.94), Stroke::new(1.5, colour), egui::StrokeKind::Inside);
    let (painter, sentence) = (painter.with_clip_rect(band), words::ending(ending, playback.rules()).1);
    painter.text(band.center() - vec2(0.0, 16.0), Align2::CENTER_CENTER, headline, theme::display(42.0), colour);
    painter.text(band.center() + vec2(0.0, 28.0), Align2::CENTER_CENTER, sentence, theme::body(16.0), palette.text);
}
