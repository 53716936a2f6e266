//! The effects and sounds of what happens on the War's map.

use bevy::prelude::*;

use super::effects::{AMBER, BLUE, Effects, GREEN, RED, VIOLET};
use super::war::colour;
use super::{BoardCamera, Particle, Picture, Sound, centre};
use crate::play::{Playback, StartedEvent};
use crate::rules::war::{FleetLoss, Reason, War, WarEvent};
use crate::rules::{Content, Event, Gain, Outcome};
use crate::words::{self, Tone};

pub(super) fn show_effects(
    playback: Res<Playback>,
    mut camera: ResMut<BoardCamera>,
    mut fx: Effects,
    mut started_events: MessageReader<StartedEvent>,
) {
    for started in started_events.read() {
        if let (Event::War(event), Some(war), Some(ship)) = (&started.event, playback.view.war(), &started.actor) {
            camera.shake =
                camera.shake.max(show(event, war, centre(ship.at), started.timing.impact, &mut fx).unwrap_or(0.0));
        }
    }
}

/// Returns how hard the map shakes, if it does. `here` is where the player's ship was.
fn show(event: &WarEvent, war: &War, here: Vec2, impact: f32, fx: &mut Effects) -> Option<f32> {
    use WarEvent::*;
    let place = |site| war.place(site).map(|place| centre(place.at));
    match *event {
        CourseTaken { from, to } if from != to => {
            fx.add(Particle::spanning(Picture::Streak, centre(from), centre(to), 0.4, 0.6).tinted(BLUE));
            fx.flash(centre(to), BLUE, 1.4, 0.22);
            fx.sound(Sound::Warp, 0.0);
        }
        ProbeLaunched { toward } => {
            fx.add(Particle::new(Picture::Probe, here, impact).sized(0.4, 0.4).flying_to(centre(toward)).holding(1.0));
            fx.ring(centre(toward), VIOLET, 0.3, 2.2, impact);
            fx.sound(Sound::Probe, 0.0);
        }
        BattleBegan { .. } => {
            fx.ring(here, RED, 0.4, 5.0, 0.0);
            fx.sound(Sound::RedAlert, 0.0);
        }
        BattleEnded { ending } => {
            fx.sound(if ending.outcome() == Outcome::Won { Sound::Victory } else { Sound::Defeat }, 0.2)
        }
        Gained { effect: Gain::Module(_) | Gain::MarkTwo(_), .. } => fx.sound(Sound::Reward, 0.0),
        Gained { effect, reason: Reason::Reward } => {
            fx.float(words::war::effect(effect, Content::built_in()).text, Tone::Strange, here, 0.0);
            fx.sound(Sound::Reward, 0.0);
        }
        Fitted { .. } | Stowed { .. } => {
            fx.mend(here, AMBER, 12);
            fx.sound(Sound::Refit, 0.15);
        }
        DockedAt { .. } => fx.sound(Sound::Docking, 0.0),
        SignalHeard { at } | SignalIdentified { at, .. } => fx.ring(centre(at), Color::WHITE, 0.2, 1.5, 0.0),
        FleetLaunched { ref fleet } if fleet.is_flagship() => {
            (0..3).for_each(|step| fx.ring(centre(fleet.at), colour(fleet.invader), 0.3, 4.0, step as f32 * 0.2));
            fx.float("FLAGSHIP".into(), Tone::Danger, centre(fleet.at), 0.2);
            fx.sound(Sound::Flagship, 0.0);
            return Some(0.7);
        }
        FleetLaunched { ref fleet } => {
            fx.shimmer(centre(fleet.at), colour(fleet.invader), true);
            fx.sound(Sound::Decloak, 0.0);
        }
        FleetLost { at, cause: FleetLoss::WentHome | FleetLoss::Gathered, .. } => {
            fx.shimmer(centre(at), Color::WHITE, false)
        }
        FleetLost { at, .. } => fx.explosion(centre(at) + Vec2::new(-0.15, 0.15), 0.55),
        RivalsClashed { at } => {
            fx.sparks(centre(at), AMBER, 16, 0.8, 0.0);
            fx.flash(centre(at), AMBER, 1.2, 0.1);
            fx.sound(Sound::Crossfire, 0.0);
        }
        LastStandCalled { invader, .. } => {
            let earth = centre(war.earth()?.at);
            (0..5).for_each(|step| fx.ring(earth, colour(invader), 14.0, 1.0, step as f32 * 0.2));
            fx.float("THEY ARE COMING".into(), Tone::Danger, earth, 0.3);
            fx.sound(Sound::Flagship, 0.0);
            return Some(1.0);
        }
        SequelCame { encounter, .. } => {
            fx.float(encounter.data().name.clone(), Tone::Strange, here, 0.0);
            fx.sound(Sound::Probe, 0.0);
        }
        Withdrew { .. } => (0..3).for_each(|step| fx.ring(here, GREEN, 0.5, 12.0, step as f32 * 0.15)),
        SiegeBegan { site, .. } => {
            fx.ring(place(site)?, RED, 2.4, 0.8, 0.0);
            fx.sound(Sound::Siege, 0.0);
        }
        PlaceFreed { site, .. } => {
            fx.ring(place(site)?, GREEN, 0.7, 2.4, 0.0);
            fx.mend(place(site)?, GREEN, 14);
        }
        PlaceFell { site, .. } => {
            fx.explosion(place(site)?, 0.8);
            fx.float(format!("{} falls", site.name()), Tone::Danger, place(site)?, 0.1);
            fx.sound(Sound::WorldFalls, 0.0);
            return Some(1.0);
        }
        SupernovaAnnounced { supernova } => {
            fx.ring(centre(supernova.at), AMBER, 2.4, 0.5, 0.0);
            fx.sound(Sound::Charge, 0.0);
        }
        SupernovaErupted { at } => {
            super::engagement::nova(Picture::StarRed, centre(at), impact, fx);
            return Some(1.1);
        }
        _ => {}
    }
    None
}
