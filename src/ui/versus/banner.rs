//! Whose go it is: above the board, all round it, and for a moment across it.

use bevy::prelude::{Local, Res};
use bevy_egui::egui::{self, Align2, Rect, Stroke, StrokeKind, pos2, vec2};

use crate::play::Playback;
use crate::rules::Commander;
use crate::ui::Hud;
use crate::ui::theme::{self, Palette, size};
use crate::words::versus::side_of;

const ANNOUNCED_SECONDS: f64 = 0.9;

pub(super) fn draw(hud: Hud, playback: Res<Playback>, mut since: Local<(Option<Commander>, f64)>) {
    let (ctx, view, board) = (hud.ctx(), &playback.view, hud.camera.board());
    if view.versus().is_none() {
        return;
    }
    let (palette, painter, now) =
        (Palette::of(&ctx), ctx.layer_painter(egui::LayerId::background()), ctx.input(|input| input.time));
    let player = view.commander_to_act();
    if since.0 != player || hud.dialogs.top().is_some() {
        *since = (player, now);
    }

    let menu_left = ctx.viewport_rect().right() - hud.side_panel.width - 210.0;
    let plate = Rect::from_min_max(pos2(board.left(), 9.0), pos2(board.right().min(menu_left), 45.0));
    let (words, fill, ink) = match player {
        Some(player) => (format!("{player}: {}", side_of(player, view)), palette.commander(player), palette.ink),
        None if view.turn().ending.is_some() => ("The match is over".into(), palette.control, palette.text),
        None => ("The raiders fire".into(), palette.control, palette.text),
    };
    painter.rect_filled(plate, 18.0, fill);
    crate::ui::widgets::mark(&ctx, &words, plate);
    painter.text(
        plate.left_center() + vec2(18.0, 0.0),
        Align2::LEFT_CENTER,
        words.to_uppercase(),
        theme::display(size::HEADING),
        ink,
    );
    let turn = format!("Turn {} of {}", view.turn().number, view.mission().last_turn.unwrap_or_default());
    painter.text(plate.right_center() - vec2(18.0, 0.0), Align2::RIGHT_CENTER, turn, theme::strong(size::LEAD), ink);

    let Some(player) = player else { return };
    painter.rect_stroke(board, 8.0, Stroke::new(4.0, fill), StrokeKind::Outside);
    let left = ANNOUNCED_SECONDS - (now - since.1);
    if left > 0.0 && hud.dialogs.top().is_none() {
        let mut painter = ctx.layer_painter(egui::LayerId::new(egui::Order::Middle, "whose go".into()));
        painter.set_opacity((left as f32 * 4.0).min(1.0));
        let band = Rect::from_center_size(board.center(), vec2(board.width(), 84.0));
        painter.rect_filled(band, 0.0, fill);
        painter.text(
            band.center(),
            Align2::CENTER_CENTER,
            format!("{player}'s turn").to_uppercase(),
            theme::display(size::BANNER),
            ink,
        );
        ctx.request_repaint();
    }
}
