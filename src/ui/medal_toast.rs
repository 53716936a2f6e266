//! The card that slides in when a medal has been earned.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Stroke, vec2};

use super::theme::Palette;
use super::{Hud, widgets};
use crate::play::{Game, Playback};
use crate::presentation::{Picture, Sound};
use crate::words::war::medals;

const SECONDS: f64 = 4.5;

/// `since` is when the first of them began to be shown. None begins before the picture has caught up with its stunt.
pub(super) fn show(mut hud: Hud, game: Option<ResMut<Game>>, playback: Res<Playback>, mut since: Local<Option<f64>>) {
    let ctx = hud.ctx();
    let Some((medal, mut game)) = game.and_then(|game| Some((*game.new_medals.first()?, game))) else {
        return *since = None;
    };
    let (now, palette) = (ctx.input(|input| input.time), Palette::of(&ctx));
    if since.is_none() && !playback.is_busy() {
        *since = Some(now);
        hud.sounds.write(Sound::Medal.into());
    }
    let Some(age) = since.map(|since| now - since) else { return };
    ctx.request_repaint();
    if age > SECONDS {
        game.new_medals.remove(0);
        *since = None;
    }
    let hidden =
        if hud.prefs.reduced_motion { 0.0 } else { (1.0 - age.min(SECONDS - age) / 0.25).clamp(0.0, 1.0) as f32 };
    let area = egui::Area::new("medal".into()).order(egui::Order::Tooltip).interactable(false).constrain(false);
    let frame =
        egui::Frame::new().fill(palette.well).stroke(Stroke::new(1.5, palette.amber)).corner_radius(12).inner_margin(8);
    let title = format!("Medal: {}", medal.data().name);
    let card = area.anchor(Align2::CENTER_TOP, vec2(0.0, 58.0 - 160.0 * hidden)).show(&ctx, |ui| {
        frame.show(ui, |ui| {
            ui.set_width((ctx.viewport_rect().width() - 28.0).clamp(100.0, 380.0));
            widgets::portrait(ui, &hud.art, Picture::Medal(medal), &title, &medals::card(medal));
        })
    });
    widgets::mark(&ctx, &title, card.response.rect);
}
