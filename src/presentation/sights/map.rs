//! What happens on the War's map.

use bevy::prelude::*;

use super::stage::Stage;
use crate::play::cues::MapSight;
use crate::presentation::effects::{AMBER, BLUE, GREEN, RED, VIOLET};
use crate::presentation::war::colour;
use crate::presentation::{Particle, Picture, Sound, centre};

pub(super) fn show(sight: &MapSight, impact: f32, stage: &mut Stage) {
    use MapSight::*;
    let fx = &mut stage.fx;
    match *sight {
        Warp { from, to } => {
            fx.add(Particle::spanning(Picture::Streak, centre(from), centre(to), 0.4, 0.6).tinted(BLUE));
            fx.flash(centre(to), BLUE, 1.4, 0.22);
            fx.sound(Sound::Warp, 0.0);
        }
        Probe { from, to } => {
            fx.add(Particle::new(Picture::Probe, centre(from), impact).sized(0.4, 0.4).flying_to(centre(to)));
            fx.ring(centre(to), VIOLET, 0.3, 2.2, impact);
            fx.sound(Sound::Probe, 0.0);
        }
        Alert(at) => {
            fx.ring(centre(at), RED, 0.4, 5.0, 0.0);
            fx.sound(Sound::RedAlert, 0.0);
        }
        Reward => fx.sound(Sound::Reward, 0.0),
        Refit(at) => {
            fx.mend(centre(at), AMBER, 12);
            fx.sound(Sound::Refit, 0.15);
        }
        Docking => fx.sound(Sound::Docking, 0.0),
        Signal(at) => fx.ring(centre(at), Color::WHITE, 0.2, 1.5, 0.0),
        Reply => fx.sound(Sound::Probe, 0.0),
        Launch { at, invader } => {
            fx.shimmer(centre(at), colour(invader), true);
            fx.sound(Sound::Decloak, 0.0);
        }
        FlagshipOut { at, invader } => {
            fx.ripples(centre(at), colour(invader), [0.3, 4.0], 3);
            fx.sound(Sound::Flagship, 0.0);
            stage.shake(0.7);
        }
        Gathering { earth, invader } => {
            fx.ripples(centre(earth), colour(invader), [14.0, 1.0], 5);
            fx.sound(Sound::Flagship, 0.0);
            stage.shake(1.0);
        }
        Departure(at) => fx.shimmer(centre(at), Color::WHITE, false),
        FleetLost(at) => fx.explosion(centre(at) + Vec2::new(-0.15, 0.15), 0.55),
        Clash(at) => {
            fx.sparks(centre(at), AMBER, 16, 0.8, 0.0);
            fx.flash(centre(at), AMBER, 1.2, 0.1);
            fx.sound(Sound::Crossfire, 0.0);
        }
        Withdrawal(at) => fx.ripples(centre(at), GREEN, [0.5, 12.0], 3),
        Siege(at) => {
            fx.ring(centre(at), RED, 2.4, 0.8, 0.0);
            fx.sound(Sound::Siege, 0.0);
        }
        Relief(at) => {
            fx.ring(centre(at), GREEN, 0.7, 2.4, 0.0);
            fx.mend(centre(at), GREEN, 14);
        }
        Fall(at) => {
            fx.explosion(centre(at), 1.1);
            fx.ripples(centre(at), RED, [0.6, 5.0], 3);
            fx.sound(Sound::WorldFalls, 0.0);
            stage.shake(1.0);
        }
        StarSwells(at) => {
            fx.ring(centre(at), AMBER, 2.4, 0.5, 0.0);
            fx.sound(Sound::Charge, 0.0);
        }
        Supernova(at) => {
            fx.nova(Picture::StarRed, centre(at), impact);
            stage.shake(1.1);
        }
    }
}
