//! Patrol's torpedoes, warps and repairs.

use bevy::prelude::*;

use super::stage::Stage;
use crate::play::Playback;
use crate::play::cues::{PatrolSight, TORPEDO_SPEED};
use crate::presentation::effects::{AMBER, BLUE, Effects, GREEN, RED};
use crate::presentation::{Sound, centre};
use crate::rules::patrol::{Condition, Flight, FlightEnd};

pub(super) fn show(sight: &PatrolSight, impact: f32, stage: &mut Stage) {
    use PatrolSight::*;
    let fx = &mut stage.fx;
    match *sight {
        Torpedo { ship, ref flight } => {
            torpedo_flight(flight, fx);
            if let Some(&turn) = flight.path.get(1) {
                stage.direct(ship, |sprite| sprite.face(point(turn)));
            }
        }
        Warp { ref ship, from, to, at } => {
            let way = Vec2::new((to.col - from.col) as f32, (from.row - to.row) as f32).normalize_or(Vec2::X);
            fx.warp_field(Vec2::new(4.5, -4.5), 8.0, way);
            fx.flash(centre(at), BLUE, 2.0, impact);
            fx.sound(Sound::Warp, 0.0);
            stage.direct(ship.id, |sprite| sprite.face(centre(ship.at) + way));
        }
        StarbaseLost(at) => fx.explosion(centre(at), 1.5),
        Docking { base, ship } => {
            fx.beam(centre(base), centre(ship), BLUE.with_alpha(0.6), 0.6, 0.0);
            fx.mend(centre(ship), GREEN, 16);
            fx.sound(Sound::Docking, 0.0);
        }
        Shields { at, rise } => {
            fx.shimmer(centre(at), BLUE, rise);
            fx.sound(Sound::Regenerate, 0.0);
        }
        Damage(at) => {
            fx.hull_hit(centre(at), 0.0);
            fx.sound(Sound::HullHit, 0.0);
        }
        Repair(at) => fx.mend(centre(at), AMBER, 8),
    }
}

pub(in crate::presentation) fn sound_red_alert(playback: Res<Playback>, mut fx: Effects, mut was_red: Local<bool>) {
    let is_red = playback.view.condition() == Some(Condition::Red);
    if !std::mem::replace(&mut *was_red, is_red) && is_red {
        fx.sound(Sound::RedAlert, 0.0);
    }
}

fn point([row, col]: [f64; 2]) -> Vec2 {
    Vec2::new(col as f32 - 0.5, 0.5 - row as f32)
}

fn torpedo_flight(flight: &Flight, fx: &mut Effects) {
    fx.sound(Sound::PhotonTorpedo, 0.0);
    let mut elapsed = 0.0;
    for (index, leg) in flight.path.windows(2).enumerate() {
        let (from, to) = (point(leg[0]), point(leg[1]));
        if index > 0 {
            fx.flash(from, AMBER, 1.4, elapsed);
            fx.ring(from, AMBER, 0.4, 1.8, elapsed);
            fx.sound(Sound::Deflect, elapsed);
        }
        let time = (from.distance(to) / TORPEDO_SPEED).max(0.01);
        fx.torpedo(from, to, RED, time, elapsed);
        elapsed += time;
    }
    if let (FlightEnd::Absorbed, Some(&at)) = (flight.end, flight.track.last()) {
        fx.flash(centre(at), AMBER, 2.0, elapsed);
        fx.sound(Sound::ShieldHit, elapsed);
    }
}
