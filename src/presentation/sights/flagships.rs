//! A flagship's arrival, its machinery, and its end.

use bevy::prelude::*;

use crate::play::cues::FLAGSHIP_DEATH_SECONDS;
use crate::presentation::effects::{AMBER, Effects, GOLDEN_ANGLE, GREEN, RED, SHARDS, WHITE_HOT};
use crate::presentation::{Particle, Picture, Sound, centre};
use crate::rules::Ship;

const INNER_BLASTS: usize = 9;

pub(super) fn arrival(at: Vec2, fx: &mut Effects) {
    for step in 0..4 {
        fx.ring(at, RED, 9.0, 0.8, step as f32 * 0.12);
    }
    fx.add(Particle::spanning(Picture::Streak, at + Vec2::new(7.0, 2.5), at, 1.6, 0.6).tinted(RED));
    fx.add(Particle::new(Picture::Glow, at, 1.6).sized(9.0, 3.0).tinted(RED.with_alpha(0.7)));
    fx.flash(at, Color::WHITE, 3.2, 0.1);
    fx.sparks(at, AMBER, 30, 3.0, 0.1);
    fx.sound(Sound::Flagship, 0.0);
}

/// It draws in on itself, and sheds its plates.
pub(super) fn cornering(at: Vec2, fx: &mut Effects) {
    for step in 0..3 {
        fx.ring(at, AMBER, 6.0, 0.6, step as f32 * 0.1);
    }
    for step in 0..3 {
        fx.ring(at, RED, 1.0, 10.0, 0.5 + step as f32 * 0.12);
    }
    fx.add(Particle::new(Picture::Glow, at, 1.0).sized(2.0, 9.0).tinted(RED.with_alpha(0.8)).after(0.5));
    shed(at, 6, 0.5, fx);
    fx.sparks(at, AMBER, 40, 4.0, 0.5);
    fx.sound(Sound::RedAlert, 0.0);
}

fn shed(at: Vec2, shards: usize, delay: f32, fx: &mut Effects) {
    for (index, shard) in SHARDS.into_iter().cycle().take(shards).enumerate() {
        let way = Vec2::from_angle(index as f32 * GOLDEN_ANGLE) * (1.5 + (index % 4) as f32 * 0.7);
        fx.add(Particle::new(shard, at, 1.8).sized(0.7, 0.4).drifting(way).spinning(4.0).holding(0.6).after(delay));
    }
}

/// It burns from within, lists, and then goes all at once.
pub(super) fn death(ship: &Ship, (angle, width): (f32, f32), fx: &mut Effects) {
    let (at, last) = (centre(ship.at), FLAGSHIP_DEATH_SECONDS);
    let hulk = Particle::new(Picture::Ship(ship.class, ship.side), at, last).sized(width, width * 1.08);
    fx.add(hulk.turned(angle).spinning(0.35).holding(1.0));
    fx.add(Particle::new(Picture::Glow, at, last).sized(0.5, 3.4).tinted(AMBER.with_alpha(0.6)).holding(1.0));
    for index in 0..INNER_BLASTS {
        // They come faster toward the end.
        let (way, delay) =
            (Vec2::from_angle(index as f32 * GOLDEN_ANGLE), last * (index as f32 / INNER_BLASTS as f32).sqrt());
        fx.hull_hit(at + way * 0.4, delay);
        fx.add(
            Particle::spanning(Picture::Beam, at, at + way * 2.2, 0.2, last - delay + 0.1).holding(0.9).after(delay),
        );
    }
    fx.add(Particle::new(Picture::Glow, at, 1.2).sized(8.0, 22.0).after(last));
    fx.add(Particle::new(Picture::Fireball, at, 1.3).sized(1.0, 5.5).spinning(0.6).holding(0.3).after(last));
    for step in 0..3 {
        fx.ring(at, if step == 1 { AMBER } else { Color::WHITE }, 1.0, 16.0, last + step as f32 * 0.14);
    }
    fx.sparks(at, WHITE_HOT, 60, 6.0, last);
    shed(at, 12, last, fx);
    fx.sound(Sound::FlagshipDeath, 0.0);
}

pub(super) fn assimilation(player: Vec2, flagship: Vec2, fx: &mut Effects) {
    fx.beam(flagship, player, GREEN, 0.5, 0.0);
    fx.add(Particle::new(Picture::Hexes, player, 0.6).sized(1.2, 0.7).flying_to(flagship).tinted(GREEN).after(0.15));
    fx.sound(Sound::Assimilate, 0.0);
}
