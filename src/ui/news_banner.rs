//! The banner that announces a great event. Any key or click waves it away.

use bevy::prelude::ResMut;
use bevy_egui::egui::{self, Align2, Rect, Stroke, vec2};

use super::theme::{self, Palette, size, space};
use super::{Hud, widgets};
use crate::play::Playback;
use crate::play::cues::News;

pub(super) fn draw(hud: Hud, mut playback: ResMut<Playback>) {
    let (ctx, board) = (hud.ctx(), hud.camera.board());
    let is_press = |event: &egui::Event| {
        matches!(
            event,
            egui::Event::PointerButton { pressed: true, .. } | egui::Event::Key { pressed: true, repeat: false, .. }
        )
    };
    if ctx.input(|input| input.events.iter().any(is_press)) {
        playback.wave_news_away();
    }
    let (palette, seconds) = (Palette::of(&ctx), if hud.prefs.reduced_motion { 0.0 } else { 0.2 });
    let opened = ctx.animate_bool_with_time(egui::Id::new("news"), playback.news().is_some(), seconds);
    let Some(News { headline, sentence, tone, about }) = playback.news() else { return };
    let (painter, colour) =
        (ctx.layer_painter(egui::LayerId::new(egui::Order::Middle, "news".into())), palette.tone(*tone));
    let mut job =
        egui::text::LayoutJob::simple(sentence.clone(), theme::body(size::LEAD), palette.text, board.width() - 40.0);
    job.halign = egui::Align::Center;
    let told = painter.layout_job(job);
    let fitted = (1.3 * board.width() / headline.chars().count() as f32).min(size::BANNER).round();

    let is_about_top = about.is_some_and(|at| hud.camera.sector_rect(at).center().y < board.center().y);
    let middle = board.lerp_inside(vec2(0.5, if is_about_top { 0.8 } else { 0.2 }));
    let band = Rect::from_center_size(middle, vec2(board.width() * opened, fitted + told.size().y + 3.0 * space::WIDE));
    painter.rect(band, 12.0, palette.glass.gamma_multiply(0.94), Stroke::new(1.5, colour), egui::StrokeKind::Inside);
    let (painter, top) = (painter.with_clip_rect(band), band.center_top() + vec2(0.0, space::WIDE));
    let title = painter.text(top, Align2::CENTER_TOP, headline.to_uppercase(), theme::display(fitted), colour);
    painter.galley(title.center_bottom() + vec2(0.0, space::GAP), told, palette.text);
    widgets::announce(&ctx, "news", || format!("{headline}. {sentence}"));
    widgets::mark(&ctx, &format!("News: {headline}"), band);
}
