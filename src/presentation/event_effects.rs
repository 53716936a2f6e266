//! Which effect and sound each event gets.

use bevy::prelude::*;

use super::effects::{AMBER, BLUE, Effects, GREEN, RED, VIOLET};
use super::shots::{hit, shoot};
use super::{BoardCamera, Particle, Picture, ShipSprite, Sound, centre, patrol, rule_set};
use crate::play::{Playback, StartedEvent};
use crate::rules::{Cause, Event, Outcome, ShipId, Side, Weapon};
use crate::words::Tone;

pub(super) fn show_effects(
    playback: Res<Playback>,
    mut camera: ResMut<BoardCamera>,
    mut fx: Effects,
    mut ship_sprites: Query<(Entity, &mut ShipSprite)>,
    mut started_events: MessageReader<StartedEvent>,
) {
    let style = rule_set::of(playback.rules());
    for started in started_events.read() {
        let actor = started.actor.as_ref();
        let mut direct = |id: ShipId, direction: &dyn Fn(&mut ShipSprite)| {
            ship_sprites
                .iter_mut()
                .filter(|(_, ship_sprite)| ship_sprite.ship.id == id)
                .for_each(|(_, mut ship_sprite)| direction(&mut ship_sprite));
        };
        match (&started.event, actor) {
            (Event::Hit { .. } | Event::Destroyed { .. }, _) if playback.view.engagement().is_some() => {}
            (&Event::Moved { ship, from, to }, Some(mover)) if camera.clarity(centre(to)) > 0.0 => {
                if from.steps_to(to) > 1 && (style.jumps)(mover) {
                    direct(ship, &ShipSprite::materialise);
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
                if let Some(attacker) = &actor {
                    direct(attacker.id, &|ship_sprite| ship_sprite.face(centre(at)));
                }
                hit(started, centre(at), weapon, harm, style, &mut fx, &mut camera);
            }
            (&Event::Missed { weapon, toward, .. }, Some(attacker)) => {
                let (from, toward) = (centre(attacker.at), centre(toward));
                direct(attacker.id, &|ship_sprite| ship_sprite.face(toward));
                let wide = if weapon == Weapon::Torpedo {
                    (toward - from).normalize_or_zero().rotate(Vec2::new(0.8, 0.75))
                } else {
                    Vec2::ZERO
                };
                shoot(attacker, toward + wide, weapon, started.timing.end, style, &mut fx);
                fx.float("miss".into(), Tone::Plain, toward, started.timing.impact);
            }
            (Event::Patrol(event), Some(player)) => {
                if let Some(point) = patrol::show_effects(event, player.at, started.timing, &mut fx) {
                    direct(player.id, &|ship_sprite| ship_sprite.face(point));
                }
            }
            (&Event::Destroyed { ship, at, cause: Cause::Weapon | Cause::SelfDestruct }, _) => {
                ship_sprites
                    .iter()
                    .filter(|(_, ship_sprite)| ship_sprite.ship.id == ship)
                    .for_each(|(entity, _)| fx.commands.entity(entity).despawn());
                fx.explosion(centre(at), style.explosion_size);
                camera.shake = 0.9;
            }
            _ if is_off_screen(started, &playback, &camera) => {}
            _ => incident(started, &playback, &mut fx),
        }
    }
}

fn is_off_screen(started: &StartedEvent, playback: &Playback, camera: &BoardCamera) -> bool {
    let ship = match started.event {
        Event::Decloaked { ship } => playback.view.ship(ship),
        Event::Cloaked { .. } | Event::Regenerated { .. } => started.actor.as_ref(),
        _ => None,
    };
    ship.is_some_and(|ship| camera.clarity(centre(ship.at)) == 0.0)
}

/// The events that leave every sprite where it is.
fn incident(started: &StartedEvent, playback: &Playback, fx: &mut Effects) {
    let here = started.actor.as_ref().map(|ship| centre(ship.at));
    match (&started.event, here) {
        (&Event::Decloaked { ship }, _) => {
            if let Some(ship) = &playback.view.ship(ship) {
                fx.shimmer(centre(ship.at), GREEN, true);
            }
            fx.sound(Sound::Decloak, 0.0);
        }
        (Event::Cloaked { .. }, Some(at)) => {
            fx.shimmer(at, GREEN, false);
            fx.sound(Sound::Cloak, 0.0);
        }
        (&Event::Reinforced { at, .. }, _) => {
            fx.jump(centre(at) + Vec2::new(1.6, 0.9), centre(at), RED);
            fx.sound(if playback.view.engagement().is_some() { Sound::Transwarp } else { Sound::RedAlert }, 0.0);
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
        (Event::Ended { ending }, at) => {
            if let Some(at) = at.filter(|_| ending.is_victory()) {
                fx.fireworks(at);
            }
            fx.sound(if ending.outcome() == Outcome::Won { Sound::Victory } else { Sound::Defeat }, 0.2)
        }
        _ => {}
    }
}
