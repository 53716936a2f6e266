//! What happens to an Engagement's terrain, and on it.

use super::items;
use super::stage::Stage;
use crate::play::cues::BoardSight;
use crate::presentation::effects::{AMBER, BLUE, GREEN, RED};
use crate::presentation::{Particle, Picture, Sound, centre, hazards};
use crate::rules::{Feature, Terrain};

pub(super) fn show(sight: &BoardSight, impact: f32, stage: &mut Stage) {
    use BoardSight::*;
    let (fx, picture) = (&mut stage.fx, |kind, at| Picture::of(&Feature { quadrant: None, at, kind }));
    match *sight {
        Nova(at) => {
            fx.nova(picture(Terrain::Star, at), centre(at), impact);
            stage.shake(1.1);
        }
        ColonyHit(at) => {
            fx.hull_hit(centre(at), 0.0);
            fx.ring(centre(at), RED, 0.8, 2.0, 0.0);
            fx.sound(Sound::ColonyHit, 0.0);
            stage.shake(0.6);
        }
        MineBlast(at) => {
            fx.explosion(centre(at), 1.1);
            stage.shake(0.7);
        }
        Laid(at) => {
            fx.ring(centre(at), RED, 1.5, 0.5, 0.0);
            fx.sound(Sound::Refit, 0.0);
        }
        Webbed(at) => fx.flash(centre(at), AMBER, 1.1, 0.0),
        Crumble { at, terrain } => {
            fx.debris(centre(at), terrain.into(), 9);
            fx.flash(centre(at), AMBER, 0.9, 0.0);
            fx.sound(Sound::Crumble, 0.0);
        }
        Haul { terrain, from, to } => {
            let thing = Particle::new(picture(terrain, from), centre(from), impact).sized(0.9, 0.9);
            fx.add(thing.flying_to(centre(to)).spinning(5.0));
            fx.add(Particle::spanning(Picture::Streak, centre(from), centre(to), 0.4, 0.45).tinted(BLUE).after(0.1));
        }
        Recall { from, to } => {
            fx.add(Particle::new(Picture::Sentry, centre(from), 0.4).sized(0.72, 0.2).flying_to(centre(to)))
        }
        ItemActs { item, at } => items::link(item, centre(at), fx),
        ShieldLent(at) => fx.shimmer(centre(at), BLUE, true),
        Deflection(at) => {
            fx.add(Particle::new(Picture::Bubble, centre(at), 0.7).sized(1.2, 1.4).tinted(BLUE).holding(0.5));
            fx.sound(Sound::Deflect, 0.0);
        }
        HeldBack(at) => {
            fx.ring(centre(at), RED, 1.8, 0.6, 0.0);
            fx.sound(Sound::Deflect, 0.0);
        }
        Flare { row } => {
            hazards::flare(row, stage.playback.view.bounds(), fx);
            stage.shake(0.6);
        }
        Wormhole { from, to } => hazards::wormhole(centre(from), centre(to), fx),
        Jam(at) => {
            fx.explosion(centre(at), 0.7);
            stage.shake(0.9);
        }
        Rescue(at) => {
            fx.ring(centre(at), GREEN, 0.4, 2.4, 0.0);
            fx.mend(centre(at), GREEN, 16);
            fx.sound(Sound::Rescue, 0.0);
        }
    }
}
