//! The banner that announces a flagship's arrival, and how a battle has ended.

use bevy::prelude::Res;
use bevy_egui::egui::{self, Align2, Rect, Stroke, vec2};

use super::Hud;
use super::theme::{self, Palette};
use crate::play::Playback;
use crate::rules::Outcome;
use crate::words;

const HEIGHT: f32 = 112.0;

pub(super) fn draw(hud: Hud, playback: Res<Playback>) {
    let (ctx, board, view) = (hud.ctx(), hud.camera.board(), &playback.view);
    let palette = Palette::of(&ctx);
    let result = playback.announced_ending().map(|ending| {
        let is_won = ending.outcome() == Outcome::Won;
        let (headline, colour) = if is_won { ("VICTORY", palette.green) } else { ("OBJECTIVE FAILED", palette.red) };
        (headline.into(), words::ending(ending, playback.rules()).1, colour, view.player())
    });
    let arrival = playback.announced_flagship.map(|class| {
        (
            class.data().name.to_uppercase(),
            class.summary(view.game()),
            palette.red,
            view.enemies().find(|ship| ship.class == class),
        )
    });
    let (news, seconds) = (result.or(arrival), if hud.prefs.reduced_motion { 0.0 } else { 0.25 });
    let opened = ctx.animate_bool_with_time(egui::Id::new("result"), news.is_some(), seconds);
    let Some((headline, sentence, colour, subject)) = news else { return };
    let painter = ctx.layer_painter(egui::LayerId::new(egui::Order::Middle, "result".into()));
    // It keeps clear of the ship that it is about.
    let ship = subject.map(|ship| hud.camera.sector_rect(ship.at).center());
    let down = if ship.is_some_and(|ship| ship.y < board.center().y) { 0.76 } else { 0.24 };
    let band = Rect::from_center_size(board.lerp_inside(vec2(0.5, down)), vec2(board.width() * opened, HEIGHT));
    painter.rect(band, 12.0, palette.glass.gamma_multiply(0.94), Stroke::new(1.5, colour), egui::StrokeKind::Inside);
    let painter = painter.with_clip_rect(band);
    painter.text(
        band.center() - vec2(0.0, 20.0),
        Align2::CENTER_CENTER,
        headline,
        theme::display((board.width() / 15.0).min(42.0)),
        colour,
    );
    let mut job = egui::text::LayoutJob::simple(sentence.into(), theme::body(16.0), palette.text, board.width() - 30.0);
    job.halign = egui::Align::Center;
    painter.galley(band.center() + vec2(0.0, 10.0), painter.layout_job(job), palette.text);
}
