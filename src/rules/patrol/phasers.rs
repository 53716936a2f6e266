//! The Enterprise's phasers, and the Klingon who has had enough.

use bevy_ecs::prelude::*;

use super::ship::{Enterprise, GalaxyQuery};
use super::{CurrentCommand, PatrolEvent, PatrolOrder, ShipSystem, Stardates, Voyage};
use crate::rules::{Cause, Dice, Event, EventBuffer, Harm, Weapon};

pub const GIVE_UP_CHANCE: f64 = 0.4;
const SELF_DESTRUCT_CHANCE: f64 = 0.7;
const BOARDING_TIME: Stardates = Stardates(0.5);

/// What a beam's energy is divided by over this many sectors.
pub fn falloff(distance: f64) -> f64 {
    libm::pow(distance, 0.4)
}

/// What one of `klingons` loses to a volley of `energy`.
pub fn share(energy: f64, klingons: usize, distance: f64) -> f64 {
    energy / (klingons as f64 * falloff(distance))
}

/// The most energy that a lone Klingon can have left and still think of giving up.
pub fn give_up_limit(shield_energy: f64) -> f64 {
    shield_energy / 100.0
}

pub(super) fn fire(
    mut commands: Commands,
    mut current: ResMut<CurrentCommand>,
    mut ship: Single<Enterprise>,
    mut galaxy: GalaxyQuery,
    mut voyage: ResMut<Voyage>,
    mut dice: ResMut<Dice>,
    mut events: ResMut<EventBuffer>,
) {
    let Some(PatrolOrder::Phasers(mut energy)) = current.order else { return };
    let best_guess = !ship.works(ShipSystem::ShortRangeSensors);
    events.push(PatrolEvent::Volley { energy, best_guess });
    ship.spend(energy, &mut events);

    let klingons = galaxy.klingons_in(*ship.quadrant);
    let at_start = klingons.len();
    let mut left = at_start;
    for mut klingon in klingons {
        if best_guess {
            energy *= dice.fraction();
        }
        let amount = share(energy, at_start, ship.at.distance_to(*klingon.at));
        klingon.energy.spend(amount, 0.0);
        let harm = Harm::Energy { amount };
        events.push(Event::Hit {
            attacker: Some(*ship.id),
            target: *klingon.id,
            at: *klingon.at,
            weapon: Weapon::Phasers,
            harm,
        });

        let cause = if klingon.energy.now <= 0.0 {
            Cause::Weapon
        } else if left > 1 || klingon.energy.now > give_up_limit(ship.shields.0) || !dice.chance(GIVE_UP_CHANCE) {
            continue;
        } else if dice.chance(SELF_DESTRUCT_CHANCE) {
            Cause::SelfDestruct
        } else {
            current.time = current.time + BOARDING_TIME;
            Cause::Surrender
        };
        klingon.remove(cause, &mut commands, &mut voyage, &mut events);
        left -= 1;
    }
}
