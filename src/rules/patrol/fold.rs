//! Adding Patrol's events to a scene.

use super::{Docked, ShieldEnergy};
use crate::rules::{Event, Harm, Parts, Scene, Side};

pub(in crate::rules) fn apply(scene: &mut Scene, event: &Event) {
    if scene.voyage.is_some() {
        apply_to_voyage(scene, event);
        apply_to_ships(scene, event);
    }
}

fn apply_to_voyage(scene: &mut Scene, event: &Event) {
    let is_klingon = |id| scene.ships.iter().any(|ship| ship.id == id && ship.side == Side::Enemy);
    let Some(voyage) = &mut scene.voyage else { return };
    match *event {
        Event::Destroyed { ship, cause, .. } if is_klingon(ship) => voyage.tally.count_klingon(cause),
        Event::Warped { to, .. } => voyage.quadrant = to,
        Event::TimePassed { stardates, .. } => voyage.used = voyage.used + stardates,
        Event::Charted { ref surveys } => voyage.record(surveys),
        Event::StarbaseDestroyed { quadrant, at, .. } => {
            voyage.tally.count_starbase();
            scene.terrain.retain(|feature| (feature.quadrant, feature.at) != (Some(quadrant), at));
        }
        _ => {}
    }
}

fn apply_to_ships(scene: &mut Scene, event: &Event) {
    match *event {
        Event::EnergySpent { ship, amount } => scene.change(ship, |ship| spend(&mut ship.parts, amount)),
        Event::Recharged { ship } => scene.change(ship, |ship| refill(&mut ship.parts)),
        Event::Hit { target, harm: Harm::Energy { amount }, .. } => {
            scene.change(target, |ship| match (&mut ship.parts.energy, &mut ship.parts.shield_energy) {
                (Some(energy), Some(shields)) => energy.absorb(amount, shields),
                _ => spend(&mut ship.parts, amount),
            })
        }
        _ => {}
    }
    let Some(player) = scene.player_mut() else { return };
    let parts = &mut player.parts;
    match *event {
        Event::Warped { to, at, .. } => (parts.quadrant, player.at) = (Some(to), at),
        Event::ShieldsSet { to, .. } => parts.shield_energy = Some(ShieldEnergy(to)),
        Event::Undocked => parts.docked = None,
        Event::Torpedo(_) => {
            parts.photon_torpedoes.iter_mut().for_each(|torpedoes| torpedoes.now = torpedoes.now.saturating_sub(1))
        }
        Event::SystemDamaged { system, stardates } => {
            parts.damaged_systems.get_or_insert_default().add(system, stardates)
        }
        Event::TimePassed { repairs, .. } => drop(parts.damaged_systems.get_or_insert_default().work_for(repairs)),
        Event::Docked { .. } => {
            refill(parts);
            parts.photon_torpedoes.iter_mut().for_each(|torpedoes| torpedoes.now = torpedoes.max);
            parts.damaged_systems = Some(Default::default());
            parts.shield_energy = Some(ShieldEnergy(0.0));
            parts.docked = Some(Docked {});
        }
        _ => {}
    }
}

fn spend(parts: &mut Parts, amount: f64) {
    let in_shields = parts.energy_in_shields();
    parts.energy.iter_mut().for_each(|energy| energy.spend(amount, in_shields));
}

fn refill(parts: &mut Parts) {
    parts.energy.iter_mut().for_each(|energy| energy.now = energy.max);
}
