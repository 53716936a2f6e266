//! Ships coming, going, mending and ending.

use bevy::prelude::*;

use super::flagships;
use super::stage::Stage;
use crate::play::cues::ShipSight;
use crate::presentation::effects::{AMBER, BLUE, GREEN, RED, VIOLET};
use crate::presentation::{Particle, Picture, ShipSprite, Sound, centre};
use crate::rules::{Sector, Ship, Side};

pub(super) fn show(sight: &ShipSight, stage: &mut Stage) {
    use ShipSight::*;
    match *sight {
        // A great fleet's would be thousands of effects that nobody sees.
        Move { to: at, .. } | Cloak(at) | Decloak(at) | Repair { at, .. } if !stage.is_on_screen(at) => {}
        Move { ref ship, to } => movement(ship, to, stage),
        Arrival { at, sounds_alarm } => {
            stage.fx.jump(centre(at) + Vec2::new(1.6, 0.9), centre(at), RED);
            stage.fx.sound(if sounds_alarm { Sound::RedAlert } else { Sound::Transwarp }, 0.0);
        }
        Cloak(at) => {
            stage.fx.shimmer(centre(at), GREEN, false);
            stage.fx.sound(Sound::Cloak, 0.0);
        }
        Decloak(at) => {
            stage.fx.shimmer(centre(at), GREEN, true);
            stage.fx.sound(Sound::Decloak, 0.0);
        }
        Repair { at, is_of_hull } => {
            stage.fx.mend(centre(at), if is_of_hull { AMBER } else { BLUE }, 7);
            stage.fx.sound(Sound::Regenerate, 0.0);
        }
        ShieldsUp(at) => {
            stage.fx.shimmer(centre(at), BLUE, true);
            stage.fx.sound(Sound::Regenerate, 0.0);
        }
        Adaptation(at) => stage.fx.adaptation(centre(at), 0.0),
        Aim => stage.fx.sound(Sound::LockOn, 0.0),
        AimLost(at) => stage.fx.ring(centre(at), VIOLET, 1.4, 0.4, 0.0),
        Swap => stage.fx.sound(Sound::Transwarp, 0.0),
        Undo => stage.fx.sound(Sound::Undo, 0.0),
        Switch(at) => stage.fx.ring(centre(at), VIOLET, 0.5, 1.6, 0.0),
        Explosion { ship, at } => {
            let size = stage.style().explosion_size;
            stage.remove(ship);
            stage.fx.flash(centre(at), Color::WHITE, 1.6 * size, 0.0);
            stage.fx.explosion(centre(at), size);
            stage.shake(0.9);
        }
        Swallowed(ref ship) => swallowing(ship, stage),
        Boarded { ref ship, by } => boarding(ship, centre(by), stage),
        Surrender(at) => {
            stage.fx.shimmer(centre(at), Color::WHITE, false);
            stage.fx.sound(Sound::Docking, 0.0);
        }
        FlagshipArrival(at) => {
            flagships::arrival(centre(at), &mut stage.fx);
            stage.shake(1.4);
        }
        Cornered(at) => {
            flagships::cornering(centre(at), &mut stage.fx);
            stage.shake(1.0);
        }
        Assimilation { player, flagship } => flagships::assimilation(centre(player), centre(flagship), &mut stage.fx),
        FlagshipDeath(ref ship) => {
            let look = (stage.remove(ship.id), stage.style().width_of(ship));
            flagships::death(ship, look, &mut stage.fx);
            stage.shake(1.4);
        }
        Victory(at) => {
            if let Some(at) = at {
                stage.fx.fireworks(centre(at));
            }
            stage.fx.sound(Sound::Victory, 0.2);
        }
        Defeat => stage.fx.sound(Sound::Defeat, 0.2),
    }
}

fn movement(ship: &Ship, to: Sector, stage: &mut Stage) {
    let (start, end, is_enemy) = (centre(ship.at), centre(to), ship.side == Side::Enemy);
    if ship.at.steps_to(to) > 1 && (stage.style().jumps)(ship) {
        stage.direct(ship.id, ShipSprite::materialise);
        stage.fx.jump(start, end, if is_enemy { GREEN } else { BLUE });
        return stage.fx.sound(Sound::Transwarp, 0.0);
    }
    let colour = if is_enemy { RED.with_alpha(0.22) } else { BLUE.with_alpha(0.55) };
    stage.fx.add(Particle::spanning(Picture::Streak, start, start.lerp(end, 0.8), 0.36, 0.5).tinted(colour).after(0.1));
    if ship.side == Side::Player {
        stage.fx.sound(Sound::Engines, 0.0);
    }
}

/// In place of its sprite: a picture of the ship that shrinks away, given its life in seconds.
fn remains(ship: &Ship, stage: &mut Stage) -> impl Fn(f32) -> Particle + use<> {
    let (picture, at) = (Picture::Ship(ship.class, ship.side), centre(ship.at));
    let (width, angle) = (stage.style().ship_width, stage.remove(ship.id));
    move |life| Particle::new(picture, at, life).sized(width, 0.05).turned(angle)
}

fn swallowing(ship: &Ship, stage: &mut Stage) {
    let (at, body) = (centre(ship.at), remains(ship, stage));
    stage.fx.add(body(0.7).holding(1.0).spinning(14.0));
    for step in 0..3 {
        stage.fx.ring(at, VIOLET, 2.4, 0.1, step as f32 * 0.14);
    }
    stage.fx.flash(at, VIOLET, 2.0, 0.58);
    stage.fx.sound(Sound::Swallow, 0.0);
    stage.shake(0.3);
}

fn boarding(ship: &Ship, home: Vec2, stage: &mut Stage) {
    let (at, width, body, fx) = (centre(ship.at), stage.style().ship_width, remains(ship, stage), &mut stage.fx);
    fx.tractor(home, at);
    fx.shimmer(at, BLUE, true);
    fx.mend(at, BLUE, 22);
    fx.add(body(0.5).sized(width, width).holding(1.0));
    fx.add(body(0.4).flying_to(home).tinted(BLUE.mix(&Color::WHITE, 0.4)).after(0.48));
    fx.add(Particle::new(Picture::IconBoard, at, 1.1).sized(0.2, 0.6).drifting(Vec2::Y * 0.2).holding(0.7).after(0.48));
    fx.ring(home, BLUE, 0.6, 2.4, 0.85);
    fx.sound(Sound::Capture, 0.0);
}
