//! A shot on its way, and what it does when it lands.

use bevy::prelude::*;

use super::effects::{AMBER, BLUE, Effects, GREEN};
use super::rule_set::Style;
use super::{BoardCamera, Particle, Picture, Sound, centre};
use crate::play::StartedEvent;
use crate::rules::{Harm, Ship, Side, Weapon};
use crate::words::Tone;

pub(super) fn shoot(attacker: &Ship, to: Vec2, weapon: Weapon, flight: f32, style: &Style, fx: &mut Effects) {
    let from = centre(attacker.at).move_towards(to, 0.3);
    let sound = match weapon {
        Weapon::Phasers => {
            let colour = match attacker.side {
                _ if attacker.parts.borg_adaptation.is_some() => GREEN,
                Side::Enemy => style.enemy_phasers,
                Side::Player | Side::Ally => AMBER,
            };
            fx.beam(from, to, colour, 0.3, 0.06);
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
        Weapon::Tractor => {
            fx.tractor(from, to);
            Sound::Tractor
        }
        Weapon::Plasma => {
            fx.lob(from, to, flight);
            Sound::Plasma
        }
        Weapon::Web => {
            fx.beam(from, to, AMBER, 0.16, 0.0);
            Sound::Web
        }
        Weapon::Ram => {
            fx.add(Particle::spanning(Picture::Streak, from, to, 0.8, 0.45).tinted(AMBER).after(flight));
            fx.ring(centre(attacker.at), AMBER, 1.5, 0.4, 0.0);
            Sound::Charge
        }
        Weapon::Mine
        | Weapon::Collision
        | Weapon::Nova
        | Weapon::Reflection
        | Weapon::CoreBreach
        | Weapon::Arc
        | Weapon::Overload
        | Weapon::Flare => {
            return;
        }
    };
    fx.sound(sound, 0.0);
}

pub(super) fn hit(
    started: &StartedEvent,
    at: Vec2,
    weapon: Weapon,
    harm: Harm,
    style: &Style,
    fx: &mut Effects,
    camera: &mut BoardCamera,
) {
    let (impact, target) = (started.timing.impact, started.target.as_ref());
    let is_friend = target.is_some_and(|ship| ship.side != Side::Enemy);
    if weapon == Weapon::Torpedo && !is_friend {
        return;
    }
    let (to_shields, to_hull) = match harm {
        Harm::Layers { to_shields, to_hull, .. } => (f64::from(to_shields), f64::from(to_hull)),
        Harm::Energy { amount } if is_friend => (amount, 0.0),
        Harm::Energy { amount } => (
            0.0,
            started
                .target
                .as_ref()
                .map_or(amount, |klingon| crate::words::energy_lost(klingon.parts.total_energy(), amount)),
        ),
        Harm::Unmeasured {} => (0.0, 0.0),
    };
    let source = started.actor.as_ref().map_or(at + Vec2::new(0.9, 0.7), |attacker| centre(attacker.at));
    let reaches_hull = to_hull > 0.0 || harm == Harm::Unmeasured {};
    let strike = if reaches_hull { at } else { at.move_towards(source, 0.48) };
    match &started.actor {
        Some(attacker) => shoot(attacker, strike, weapon, impact, style, fx),
        None if weapon == Weapon::Mine => {
            fx.add(Particle::new(Picture::Mine, source, impact).sized(0.5, 0.5).flying_to(strike).spinning(3.0))
        }
        None => {}
    }

    let is_protected = target.is_some_and(|ship| ship.parts.invulnerable.is_some());
    if to_shields > 0.0 || is_protected {
        fx.shield_flare(at, source, if is_protected { AMBER } else { BLUE }, impact);
        fx.flash(strike, BLUE, 0.6, impact);
        fx.sound(Sound::ShieldHit, impact);
    } else if weapon == Weapon::Antiproton && target.is_some_and(|ship| ship.parts.shields_now() > 0) {
        fx.add(Particle::new(Picture::Bubble, at, 0.55).sized(1.1, 1.1).tinted(BLUE).holding(0.7));
    }
    if reaches_hull || weapon == Weapon::Mine {
        fx.hull_hit(strike, impact);
        fx.sound(Sound::HullHit, impact);
        camera.shake = camera.shake.max(if is_friend { 0.8 } else { 0.0 });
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
        (target.and_then(|ship| ship.parts.borg_adaptation.as_ref()), &started.actor, harm)
        && target.is_some_and(|ship| ship.parts.hull_now() > to_hull)
    {
        fx.add(
            Particle::new(Picture::Hexes, at, 0.8)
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
