//! Which effect and sound each event gets.

use crate::rules::patrol::PatrolEvent;
use bevy::prelude::*;

use super::effects::{AMBER, BLUE, Effects, GREEN, RED, VIOLET};
use super::{Figure, Lens, Particle, Sound, centre};
use crate::play::{Cue, Stage, TORPEDO_SPEED};
use crate::rules::patrol::{Condition, Flight, FlightEnd, Incident};
use crate::rules::{Cause, Event, Harm, Outcome, Rules, Ship, ShipId, Side, Weapon};
use crate::words::Tone;

pub(super) fn perform(
    stage: Res<Stage>,
    mut lens: ResMut<Lens>,
    mut fx: Effects,
    mut figures: Query<(Entity, &mut Figure)>,
    mut was_red: Local<bool>,
) {
    for cue in &stage.cues {
        let actor = cue.actor.as_ref();
        let mut direct = |id: ShipId, direction: &dyn Fn(&mut Figure)| {
            figures
                .iter_mut()
                .filter(|(_, figure)| figure.ship.id == id)
                .for_each(|(_, mut figure)| direction(&mut figure));
        };
        match (&cue.event, actor) {
            (&Event::Moved { ship, from, to }, Some(mover)) if lens.clarity(centre(to)) > 0.0 => {
                if from.steps_to(to) > 1 && stage.rules() != Rules::Patrol {
                    direct(ship, &Figure::materialise);
                    fx.jump(centre(from), centre(to), if mover.side == Side::Enemy { GREEN } else { BLUE });
                    fx.sound(Sound::Transwarp, 0.0);
                } else {
                    let colour = if mover.side == Side::Enemy { RED.with_alpha(0.22) } else { BLUE.with_alpha(0.55) };
                    fx.add(
                        Particle::spanning("streak", centre(from), centre(from).lerp(centre(to), 0.8), 0.36, 0.5)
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
                hit(cue, centre(at), weapon, harm, stage.rules(), &mut fx, &mut lens);
            }
            (&Event::Missed { weapon, toward, .. }, Some(attacker)) => {
                let (from, toward) = (centre(attacker.at), centre(toward));
                direct(attacker.id, &|figure| figure.face(toward));
                let wide = if weapon == Weapon::Torpedo {
                    (toward - from).normalize_or_zero().rotate(Vec2::new(0.8, 0.75))
                } else {
                    Vec2::ZERO
                };
                shoot(attacker, toward + wide, weapon, cue.timing.end, stage.rules(), &mut fx);
                fx.float("miss".into(), Tone::Plain, toward, cue.timing.impact);
            }
            (Event::Patrol(PatrolEvent::Torpedo(flight)), Some(player)) => {
                flight.path.get(1).iter().for_each(|next| direct(player.id, &|figure| figure.face(point(**next))));
                torpedo_flight(flight, &mut fx);
            }
            (&Event::Patrol(PatrolEvent::Warped { from, to, at }), Some(player)) => {
                let way = Vec2::new((to.col - from.col) as f32, (from.row - to.row) as f32).normalize_or(Vec2::X);
                direct(player.id, &|figure| figure.face(centre(player.at) + way));
                fx.warp_field(Vec2::new(4.5, -4.5), 8.0, way);
                fx.flash(centre(at), BLUE, 2.0, cue.timing.impact);
                fx.sound(Sound::Warp, 0.0);
            }
            (&Event::Destroyed { ship, at, cause: Cause::Weapon | Cause::SelfDestruct }, _) => {
                figures
                    .iter()
                    .filter(|(_, figure)| figure.ship.id == ship)
                    .for_each(|(entity, _)| fx.commands.entity(entity).despawn());
                fx.explosion(centre(at), if stage.rules() == Rules::Duel { 0.7 } else { 1.0 });
                lens.shake = 0.9;
            }
            _ if is_off_screen(cue, &stage, &lens) => {}
            _ => incident(cue, &stage, &mut fx),
        }
    }
    let is_red = stage.view.condition() == Some(Condition::Red);
    if !std::mem::replace(&mut *was_red, is_red) && is_red {
        fx.sound(Sound::RedAlert, 0.0);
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
        (&Event::Patrol(PatrolEvent::StarbaseDestroyed { at, .. }), _) => fx.explosion(centre(at), 1.5),
        (&Event::Patrol(PatrolEvent::Docked { base }), Some(at)) => {
            fx.beam(centre(base), at, BLUE.with_alpha(0.6), 0.6, 0.0);
            fx.mend(at, GREEN, 16);
            fx.float("docked".into(), Tone::Recovery, at, 0.1);
            fx.sound(Sound::Docking, 0.0);
        }
        (&Event::Patrol(PatrolEvent::ShieldsSet { from, to }), Some(at)) => {
            fx.shimmer(at, BLUE, to > from);
            fx.sound(Sound::Regenerate, 0.0);
        }
        (Event::Patrol(PatrolEvent::SystemDamaged { system, .. }), Some(at)) => {
            fx.hull_hit(at, 0.0);
            fx.float(format!("{system} hit"), Tone::Danger, at, 0.3);
            fx.sound(Sound::HullHit, 0.0);
        }
        (Event::Patrol(PatrolEvent::SystemRepaired { .. }), Some(at)) => fx.mend(at, AMBER, 8),
        (&Event::Patrol(PatrolEvent::Stopped { at, .. }), _) => {
            fx.float("in the way".into(), Tone::Strange, centre(at), 0.0)
        }
        (Event::Switched { .. }, Some(at)) => fx.ring(at, VIOLET, 0.5, 1.6, 0.0),
        (Event::Ended { ending }, _) => {
            fx.sound(if ending.outcome() == Outcome::Won { Sound::Victory } else { Sound::Defeat }, 0.2)
        }
        _ => {}
    }
}

fn shoot(attacker: &Ship, to: Vec2, weapon: Weapon, flight: f32, rules: Rules, fx: &mut Effects) {
    let is_hostile = attacker.side == Side::Enemy;
    let from = centre(attacker.at).move_towards(to, 0.3);
    let sound = match weapon {
        Weapon::Phasers => {
            let is_green = attacker.parts.borg_adaptation.is_some() || rules == Rules::Patrol && is_hostile;
            fx.beam(
                from,
                to,
                if is_green {
                    GREEN
                } else if is_hostile {
                    RED
                } else {
                    AMBER
                },
                0.3,
                0.06,
            );
            Sound::Phasers
        }
        Weapon::Disruptors => {
            fx.bolts(from, to, GREEN, flight);
            Sound::Disruptors
        }
        Weapon::Antiproton => {
            fx.piercing_beam(from, to);
            Sound::Antiproton
        }
        Weapon::QuantumTorpedo => {
            fx.torpedo(from, to, BLUE, flight, 0.0);
            Sound::QuantumTorpedo
        }
        Weapon::Torpedo => {
            fx.torpedo(from, to, GREEN, flight, 0.0);
            Sound::PhotonTorpedo
        }
        Weapon::PhotonicCannon => {
            fx.ring(from, Color::WHITE, 2.2, 0.1, 0.0);
            fx.beam(from, to, Color::srgb(1.0, 0.95, 0.55), 1.0, flight - 0.1);
            Sound::PhotonicCannon
        }
        Weapon::Mine => return,
    };
    fx.sound(sound, 0.0);
}

fn hit(cue: &Cue, at: Vec2, weapon: Weapon, harm: Harm, rules: Rules, fx: &mut Effects, lens: &mut Lens) {
    let (impact, target) = (cue.timing.impact, cue.target.as_ref());
    let is_friend = target.is_some_and(|ship| ship.side != Side::Enemy);
    if weapon == Weapon::Torpedo && !is_friend {
        return;
    }
    let (to_shields, to_hull) = match harm {
        Harm::Layers { to_shields, to_hull, .. } => (f64::from(to_shields), f64::from(to_hull)),
        Harm::Energy { amount } if is_friend => (amount, 0.0),
        Harm::Energy { amount } => (0.0, amount),
        Harm::Unmeasured {} => (0.0, 0.0),
    };
    let source = cue.actor.as_ref().map_or(at + Vec2::new(0.9, 0.7), |attacker| centre(attacker.at));
    let reaches_hull = to_hull > 0.0 || harm == Harm::Unmeasured {};
    let strike = if reaches_hull { at } else { at.move_towards(source, 0.48) };
    match &cue.actor {
        Some(attacker) => shoot(attacker, strike, weapon, impact, rules, fx),
        None if weapon == Weapon::Mine => {
            fx.add(Particle::new("mine", source, impact).sized(0.5, 0.5).flying_to(strike).spinning(3.0))
        }
        None => {}
    }

    let is_protected = target.is_some_and(|ship| ship.parts.invulnerable.is_some());
    if to_shields > 0.0 || is_protected {
        fx.shield_flare(at, source, if is_protected { AMBER } else { BLUE }, impact);
        fx.flash(strike, BLUE, 0.6, impact);
        fx.sound(Sound::ShieldHit, impact);
    } else if weapon == Weapon::Antiproton && target.is_some_and(|ship| ship.parts.shields_now() > 0) {
        fx.add(Particle::new("bubble", at, 0.55).sized(1.1, 1.1).tinted(BLUE).holding(0.7));
    }
    if reaches_hull || weapon == Weapon::Mine {
        fx.hull_hit(strike, impact);
        fx.sound(Sound::HullHit, impact);
        lens.shake = lens.shake.max(if is_friend { 0.8 } else { 0.0 });
    }

    let mut delay = impact;
    let mut say = |text: String, tone: Tone, fx: &mut Effects| {
        fx.float(text, tone, at, delay);
        delay += 0.32;
    };
    match weapon {
        _ if is_protected => say("no harm".into(), Tone::Plain, fx),
        Weapon::QuantumTorpedo if to_shields > 0.0 => {
            fx.ring(at, BLUE, 1.0, 2.0, impact);
            fx.sparks(at, BLUE, 12, 1.1, impact);
            say("shields down".into(), Tone::Recovery, fx);
        }
        _ if to_shields > 0.0 => say(format!("−{to_shields:.0}"), Tone::Recovery, fx),
        _ => {}
    }
    if to_hull > 0.0 {
        say(format!("−{to_hull:.0}"), if is_friend { Tone::Danger } else { Tone::Attack }, fx);
    }
    if let (Some(adaptation), Some(attacker), Harm::Layers { rolled: Some(_), to_hull, .. }) =
        (target.and_then(|ship| ship.parts.borg_adaptation.as_ref()), &cue.actor, harm)
        && target.is_some_and(|ship| ship.parts.hull_now() > to_hull)
    {
        fx.add(
            Particle::new("hexes", at, 0.8)
                .sized(0.9, 1.35)
                .spinning(0.5)
                .tinted(GREEN)
                .holding(0.5)
                .after(impact + 0.1),
        );
        fx.sound(Sound::Adapt, impact + 0.1);
        say(format!("adapts: {}%", adaptation.to(attacker.id).next().percent()), Tone::Strange, fx);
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
