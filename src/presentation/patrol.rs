//! The effects and sounds of Patrol's own events.

use bevy::prelude::*;

use super::effects::{AMBER, BLUE, Effects, GREEN, RED};
use super::{Sound, centre};
use crate::play::{Playback, TORPEDO_SPEED, Timing};
use crate::rules::Sector;
use crate::rules::patrol::{Condition, Flight, FlightEnd, Incident, PatrolEvent};
use crate::words::Tone;

/// Returns a point for the player's ship to turn toward.
pub(super) fn show_effects(event: &PatrolEvent, player: Sector, timing: Timing, fx: &mut Effects) -> Option<Vec2> {
    let here = centre(player);
    match *event {
        PatrolEvent::Torpedo(ref flight) => {
            torpedo_flight(flight, fx);
            return flight.path.get(1).copied().map(point);
        }
        PatrolEvent::Warped { from, to, at } => {
            let way = Vec2::new((to.col - from.col) as f32, (from.row - to.row) as f32).normalize_or(Vec2::X);
            fx.warp_field(Vec2::new(4.5, -4.5), 8.0, way);
            fx.flash(centre(at), BLUE, 2.0, timing.impact);
            fx.sound(Sound::Warp, 0.0);
            return Some(here + way);
        }
        PatrolEvent::StarbaseDestroyed { at, .. } => fx.explosion(centre(at), 1.5),
        PatrolEvent::Docked { base } => {
            fx.beam(centre(base), here, BLUE.with_alpha(0.6), 0.6, 0.0);
            fx.mend(here, GREEN, 16);
            fx.float("docked".into(), Tone::Recovery, here, 0.1);
            fx.sound(Sound::Docking, 0.0);
        }
        PatrolEvent::ShieldsSet { from, to } => {
            fx.shimmer(here, BLUE, to > from);
            fx.sound(Sound::Regenerate, 0.0);
        }
        PatrolEvent::SystemDamaged { system, .. } => {
            fx.hull_hit(here, 0.0);
            fx.float(format!("{system} hit"), Tone::Danger, here, 0.3);
            fx.sound(Sound::HullHit, 0.0);
        }
        PatrolEvent::SystemRepaired { .. } => fx.mend(here, AMBER, 8),
        PatrolEvent::Stopped { at, .. } => fx.float("in the way".into(), Tone::Strange, centre(at), 0.0),
        _ => {}
    }
    None
}

pub(super) fn sound_red_alert(playback: Res<Playback>, mut fx: Effects, mut was_red: Local<bool>) {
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
            fx.float("deflected".into(), Tone::Strange, from, elapsed);
            fx.sound(Sound::Deflect, elapsed);
        }
        let time = (from.distance(to) / TORPEDO_SPEED).max(0.01);
        fx.torpedo(from, to, RED, time, elapsed);
        elapsed += time;
    }
    for &(at, incident) in flight.incidents.iter().filter(|(_, incident)| *incident != Incident::Deflected) {
        let along = flight.track.iter().position(|&entered| entered == at).unwrap_or(0) as f32
            / flight.track.len().max(1) as f32;
        fx.float(
            if incident == Incident::Dodged { "dodged" } else { "near miss" }.into(),
            Tone::Strange,
            centre(at),
            along * elapsed,
        );
        fx.ring(centre(at), GREEN, 0.6, 1.3, along * elapsed);
    }
    if let (FlightEnd::Absorbed, Some(&at)) = (flight.end, flight.track.last()) {
        fx.flash(centre(at), AMBER, 2.0, elapsed);
        fx.float("absorbed".into(), Tone::Plain, centre(at), elapsed);
        fx.sound(Sound::ShieldHit, elapsed);
    }
}
