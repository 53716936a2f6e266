//! A shot on its way, and what it does when it lands.

use bevy::prelude::*;

use super::items;
use super::stage::Stage;
use crate::play::cues::{Cue, Strike, WeaponSight};
use crate::presentation::effects::{AMBER, BLUE, Effects, GREEN, RED};
use crate::presentation::rule_set::Style;
use crate::presentation::{Particle, Picture, Sound, centre};
use crate::rules::{Layers, Ship, Side, Weapon};

pub(super) fn show(sight: &WeaponSight, cue: &Cue, stage: &mut Stage) {
    use WeaponSight::*;
    match *sight {
        WindUp { ref ship, action } => {
            if cue.end > 0.0 {
                stage.fx.gather(centre(ship.at), if action.is_tractor() { BLUE } else { AMBER }, cue.end);
            }
            items::action(action, ship, &mut stage.fx);
        }
        Shot { ref ship, weapon, to } => shot(ship, weapon, centre(to), cue.impact, stage),
        Beam { side, weapon, from, to } => {
            let colour = if side == Side::Enemy { RED } else { BLUE };
            stage.fx.beam(centre(from), centre(to), colour, 0.3, 0.0);
            stage.fx.sparks(centre(to), colour, 10, 1.0, cue.impact);
            stage.fx.sound(if weapon == Weapon::Disruptors { Sound::Disruptors } else { Sound::Phasers }, 0.0);
        }
        Blow { ref target, source, weapon, loss, is_crossfire } => {
            blow(target, centre(source), weapon, loss, stage);
            if is_crossfire {
                stage.fx.ring(centre(target.at), AMBER, 0.5, 2.0, 0.05);
                stage.fx.sound(Sound::Crossfire, 0.12);
            }
        }
        Collision { ship, at, with } => {
            stage.direct(ship, |sprite| sprite.lurch((centre(with) - centre(at)) * 0.42));
            let (point, fx) = (centre(at).midpoint(centre(with)), &mut stage.fx);
            fx.flash(point, Color::WHITE, 1.5, cue.impact);
            fx.ring(point, AMBER, 0.2, 1.7, cue.impact);
            fx.sparks(point, AMBER, 18, 1.3, cue.impact);
            fx.debris(point, Picture::ShardA, 6);
            fx.sound(Sound::Collision, cue.impact);
            stage.shake(0.7);
        }
        WeaponSight::Strike(ref hit) => strike(hit, cue.impact, stage),
        Miss { ref ship, weapon, toward } => {
            let (from, toward) = (centre(ship.at), centre(toward));
            stage.direct(ship.id, |sprite| sprite.face(toward));
            let wide = (toward - from).normalize_or_zero().rotate(Vec2::new(0.8, 0.75));
            let to = if weapon == Weapon::Torpedo { toward + wide } else { toward };
            shoot(ship, to, weapon, cue.end, stage.style(), &mut stage.fx);
        }
    }
}

fn shot(ship: &Ship, weapon: Weapon, to: Vec2, flight: f32, stage: &mut Stage) {
    let here = centre(ship.at);
    stage.direct(ship.id, |sprite| {
        if ship.side == Side::Player {
            sprite.face(to);
        }
        sprite.lurch((here - to).normalize_or_zero() * 0.1);
    });
    if weapon == Weapon::Torpedo {
        stage.fx.torpedo(here.move_towards(to, 0.3), to, AMBER, flight, 0.0);
        stage.fx.sound(Sound::PhotonTorpedo, 0.0);
    } else {
        shoot(ship, to, weapon, flight, stage.style(), &mut stage.fx);
    }
}

fn blow(target: &Ship, source: Vec2, weapon: Weapon, loss: Layers, stage: &mut Stage) {
    let at = centre(target.at);
    if weapon != Weapon::Collision {
        stage.direct(target.id, |sprite| sprite.lurch((at - source).normalize_or_zero() * 0.12));
    }
    if weapon == Weapon::Reflection {
        stage.fx.beam(source, at, BLUE, 0.3, 0.0);
    } else if matches!(weapon, Weapon::CoreBreach | Weapon::Overload) {
        stage.fx.ring(at, AMBER, 2.0, 0.5, 0.0);
    }
    if loss.shields > 0 {
        stage.fx.shield_flare(at, source, BLUE, 0.0);
        stage.fx.sound(Sound::ShieldHit, 0.0);
    }
    if loss.hull > 0 {
        stage.fx.hull_hit(at, 0.0);
        stage.fx.debris(at, Picture::ShardB, 3);
        stage.fx.sound(Sound::HullHit, 0.0);
        stage.shake(if target.side == Side::Enemy { 0.0 } else { 0.8 });
    }
}

fn strike(hit: &Strike, impact: f32, stage: &mut Stage) {
    let Strike { attacker, target, weapon, hits_shields, hits_hull, .. } = hit;
    let at = centre(hit.at);
    let source = attacker.as_ref().map_or(at + Vec2::new(0.9, 0.7), |attacker| centre(attacker.at));
    let point = if *hits_hull { at } else { at.move_towards(source, 0.48) };
    if let Some(attacker) = attacker {
        stage.direct(attacker.id, |sprite| sprite.face(at));
        shoot(attacker, point, *weapon, impact, stage.style(), &mut stage.fx);
    } else if *weapon == Weapon::Mine {
        stage.fx.add(Particle::new(Picture::Mine, source, impact).sized(0.5, 0.5).flying_to(point).spinning(3.0));
    }

    let (fx, is_protected) = (&mut stage.fx, target.as_ref().is_some_and(|ship| ship.parts.invulnerable.is_some()));
    if *hits_shields || is_protected {
        fx.shield_flare(at, source, if is_protected { AMBER } else { BLUE }, impact);
        fx.flash(point, BLUE, 0.6, impact);
        fx.sound(Sound::ShieldHit, impact);
    } else if *weapon == Weapon::Antiproton && target.as_ref().is_some_and(|ship| ship.parts.shields_now() > 0) {
        fx.add(Particle::new(Picture::Bubble, at, 0.55).sized(1.1, 1.1).tinted(BLUE).holding(0.7));
    }
    if *weapon == Weapon::QuantumTorpedo && *hits_shields {
        fx.ring(at, BLUE, 1.0, 2.0, impact);
        fx.sparks(at, BLUE, 12, 1.1, impact);
    }
    if hit.adapts_to.is_some() {
        fx.adaptation(at, impact + 0.1);
    }
    if *hits_hull || *weapon == Weapon::Mine {
        fx.hull_hit(point, impact);
        fx.sound(Sound::HullHit, impact);
        stage.shake(if target.as_ref().is_some_and(|ship| ship.side != Side::Enemy) { 0.8 } else { 0.0 });
    }
}

fn shoot(attacker: &Ship, to: Vec2, weapon: Weapon, flight: f32, style: &Style, fx: &mut Effects) {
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
