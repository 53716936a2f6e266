//! Which effect and sound each event gets.

use bevy::prelude::*;

use super::effects::{AMBER, BLUE, Effects, GREEN, RED, VIOLET};
use super::shots::{hit, shoot};
use super::{Figure, Lens, Particle, Picture, Sound, centre, patrol, rule_set};
use crate::play::{Cue, Stage};
use crate::rules::{Cause, Event, Outcome, ShipId, Side, Weapon};
use crate::words::Tone;

pub(super) fn perform(
    stage: Res<Stage>,
    mut lens: ResMut<Lens>,
    mut fx: Effects,
    mut figures: Query<(Entity, &mut Figure)>,
    mut cues: MessageReader<Cue>,
) {
    let style = rule_set::of(stage.rules());
    for cue in cues.read() {
        let actor = cue.actor.as_ref();
        let mut direct = |id: ShipId, direction: &dyn Fn(&mut Figure)| {
            figures
                .iter_mut()
                .filter(|(_, figure)| figure.ship.id == id)
                .for_each(|(_, mut figure)| direction(&mut figure));
        };
        match (&cue.event, actor) {
            (&Event::Moved { ship, from, to }, Some(mover)) if lens.clarity(centre(to)) > 0.0 => {
                if from.steps_to(to) > 1 && style.has_jumps {
                    direct(ship, &Figure::materialise);
                    fx.jump(centre(from), centre(to), if mover.side == Side::Enemy { GREEN } else { BLUE });
                    fx.sound(Sound::Transwarp, 0.0);
                } else {
                    let colour = if mover.side == Side::Enemy { RED.with_alpha(0.22) } else { BLUE.with_alpha(0.55) };
                    fx.add(
                        Particle::spanning(
                            Picture::Streak,
                            centre(from),
                            centre(from).lerp(centre(to), 0.8),
                            0.36,
                            0.5,
                        )
                        .tinted(colour)
                        .after(0.1),
                    );
                    if mover.side == Side::Player {
                        fx.sound(Sound::Engines, 0.0);
                    }
                }
            }
            (&Event::Hit { at, weapon, harm, .. }, _) => {
                actor.iter().for_each(|attacker| direct(attacker.id, &|figure| figure.face(centre(at))));
                hit(cue, centre(at), weapon, harm, style, &mut fx, &mut lens);
            }
            (&Event::Missed { weapon, toward, .. }, Some(attacker)) => {
                let (from, toward) = (centre(attacker.at), centre(toward));
                direct(attacker.id, &|figure| figure.face(toward));
                let wide = if weapon == Weapon::Torpedo {
                    (toward - from).normalize_or_zero().rotate(Vec2::new(0.8, 0.75))
                } else {
                    Vec2::ZERO
                };
                shoot(attacker, toward + wide, weapon, cue.timing.end, style, &mut fx);
                fx.float("miss".into(), Tone::Plain, toward, cue.timing.impact);
            }
            (Event::Patrol(event), Some(player)) => {
                if let Some(point) = patrol::perform(event, player.at, cue.timing, &mut fx) {
                    direct(player.id, &|figure| figure.face(point));
                }
            }
            (&Event::Destroyed { ship, at, cause: Cause::Weapon | Cause::SelfDestruct }, _) => {
                figures
                    .iter()
                    .filter(|(_, figure)| figure.ship.id == ship)
                    .for_each(|(entity, _)| fx.commands.entity(entity).despawn());
                fx.explosion(centre(at), style.explosion_size);
                lens.shake = 0.9;
            }
            _ if is_off_screen(cue, &stage, &lens) => {}
            _ => incident(cue, &stage, &mut fx),
        }
    }
}

fn is_off_screen(cue: &Cue, stage: &Stage, lens: &Lens) -> bool {
    let ship = match cue.event {
        Event::Decloaked { ship } => stage.view.ship(ship),
        Event::Cloaked { .. } | Event::Regenerated { .. } => cue.actor.as_ref(),
        _ => None,
    };
    ship.is_some_and(|ship| lens.clarity(centre(ship.at)) == 0.0)
}

/// The events that leave every sprite where it is.
fn incident(cue: &Cue, stage: &Stage, fx: &mut Effects) {
    let here = cue.actor.as_ref().map(|ship| centre(ship.at));
    match (&cue.event, here) {
        (&Event::Decloaked { ship }, _) => {
            stage.view.ship(ship).iter().for_each(|ship| fx.shimmer(centre(ship.at), GREEN, true));
            fx.sound(Sound::Decloak, 0.0);
        }
        (Event::Cloaked { .. }, Some(at)) => {
            fx.shimmer(at, GREEN, false);
            fx.sound(Sound::Cloak, 0.0);
        }
        (&Event::Reinforced { at, .. }, _) => {
            fx.jump(centre(at) + Vec2::new(1.6, 0.9), centre(at), RED);
            fx.sound(Sound::RedAlert, 0.0);
        }
        (&Event::Regenerated { shields, hull, .. }, Some(at)) => {
            fx.mend(at, if hull > 0 { AMBER } else { BLUE }, 7);
            for (index, gain) in [shields, hull].into_iter().filter(|&gain| gain > 0).enumerate() {
                fx.float(format!("+{gain}"), Tone::Recovery, at, 0.25 + index as f32 * 0.35);
            }
            fx.sound(Sound::Regenerate, 0.0);
        }
        (&Event::Destroyed { at, .. }, _) => {
            fx.shimmer(centre(at), Color::WHITE, false);
            fx.float("surrenders".into(), Tone::Strange, centre(at), 0.3);
            fx.sound(Sound::Docking, 0.0);
        }
        (Event::Switched { .. }, Some(at)) => fx.ring(at, VIOLET, 0.5, 1.6, 0.0),
        (Event::Ended { ending }, _) => {
            fx.sound(if ending.outcome() == Outcome::Won { Sound::Victory } else { Sound::Defeat }, 0.2)
        }
        _ => {}
    }
}
