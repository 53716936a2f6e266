//! A battle's ion storm and flare, and what is shown when a hazard acts.

use bevy::prelude::*;

use super::effects::{AMBER, BLUE, Effects};
use super::sprites::{Layer, Look, Sprites};
use super::{Particle, Picture, Sound, centre};
use crate::play::{Clock, Playback};
use crate::rules::{Bounds, Sector};

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct HazardSprite(Picture, Sector);

fn along(row: i32, bounds: Bounds) -> impl Iterator<Item = Sector> {
    (bounds.first..=bounds.last).map(move |col| Sector::new(row, col))
}

pub(super) fn show(playback: Res<Playback>, clock: Res<Clock>, mut sprites: Sprites<HazardSprite>) {
    let (view, seconds) = (&playback.view, clock.ambient);
    let (hazard, turn) = (view.mission().hazard.as_ref(), view.turn().number);
    let look = |picture, at, width| Look::new(picture, centre(at), width, Layer::Nebulae);
    let storm = hazard
        .and_then(|hazard| hazard.storm_on(turn))
        .map(|at| (at, look(Picture::IonStorm, at, 3.2).faded(0.42 + 0.08 * (seconds * 7.0).sin())));
    let row = hazard.and_then(|hazard| hazard.flare_on(turn)).into_iter().flat_map(|row| along(row, view.bounds()));
    let flare = row
        .map(|at| (at, look(Picture::SolarFlare, at, 1.0).faded(0.34 + 0.08 * (seconds * 3.0 - at.col as f32).sin())));
    sprites
        .sync("Hazard sprite", storm.into_iter().chain(flare).map(|(at, look)| (HazardSprite(look.picture, at), look)));
}

pub(super) fn flare(row: i32, bounds: Bounds, fx: &mut Effects) {
    for (at, step) in along(row, bounds).map(centre).zip(0..) {
        let delay = step as f32 * 0.03;
        fx.add(
            Particle::new(Picture::SolarFlare, at, 0.7)
                .shaped(Vec2::ONE, Vec2::new(1.0, 1.6))
                .holding(0.5)
                .after(delay),
        );
        fx.sparks(at, AMBER, 4, 0.9, delay);
    }
    fx.sound(Sound::Flare, 0.0);
}

pub(super) fn wormhole(from: Vec2, to: Vec2, fx: &mut Effects) {
    fx.ring(from, BLUE, 1.8, 0.1, 0.0);
    fx.ring(to, BLUE, 0.1, 1.8, 0.25);
    fx.flash(to, BLUE, 1.4, 0.3);
    fx.sound(Sound::Wormhole, 0.0);
}
