//! The Klingons' move and their fire.

use bevy_ecs::prelude::*;
use bevy_ecs::schedule::ScheduleConfigs;
use bevy_ecs::system::ScheduleSystem;

use super::phasers::falloff;
use super::ship::{Enterprise, GalaxyQuery};
use super::{Course, PatrolEvent, ShipSystem, TUNING};
use crate::rules::classic::hunt::{Hunter, Manner};
use crate::rules::classic::movement::wander;
use crate::rules::classic::pursuit::Pursuit;
use crate::rules::{Cause, Dice, Event, EventBuffer, Harm, Sector, Tactic, Weapon};

pub(in crate::rules) fn klingons_act() -> ScheduleConfigs<ScheduleSystem> {
    (manoeuvre, fire).chain()
}

/// The most that one Klingon's shot can take off the shields from this distance.
pub fn worst_hit(energy: f64, distance: f64) -> f64 {
    (energy * TUNING.klingon.phaser_share[1] / falloff(distance)).max(TUNING.klingon.torpedo_damage)
}

/// The system on the side of the ship that faces the attacker.
pub fn system_facing(ship: Sector, attacker: Sector) -> ShipSystem {
    let side = libm::round(Course::between(ship, attacker).0 - 1.0) as usize;
    TUNING.klingon.system_by_course[side % 8]
}

fn manoeuvre(
    ship: Single<Enterprise>,
    mut galaxy: GalaxyQuery,
    mut dice: ResMut<Dice>,
    mut events: ResMut<EventBuffer>,
) {
    let mut board = galaxy.board(*ship.quadrant);
    board.take(*ship.at);
    for mut klingon in galaxy.klingons_in(*ship.quadrant) {
        let from = *klingon.at;
        board.release(from);
        let to = match klingon.tactic {
            Some(Tactic::Hold) => from,
            Some(Tactic::Hunt) => {
                let hunter = Hunter { at: from, range: 1, manner: Manner::Charge };
                dice.pick(&Pursuit::after(*ship.at, &board).choices(hunter, |to| board.is_free(to))).unwrap_or(from)
            }
            _ => wander(from, 1, &board, &mut dice),
        };
        board.take(to);
        if to != from {
            *klingon.at = to;
            events.push(Event::Moved { ship: *klingon.id, from, to });
        }
    }
}

fn fire(
    mut commands: Commands,
    ship: Single<Enterprise>,
    mut galaxy: GalaxyQuery,
    mut dice: ResMut<Dice>,
    mut events: ResMut<EventBuffer>,
) {
    let (mut ship, odds) = (ship.into_inner(), &TUNING.klingon);
    if ship.docked || ship.invulnerable {
        return;
    }
    for mut klingon in galaxy.klingons_in(*ship.quadrant) {
        let (weapon, amount) = if dice.chance(odds.phaser_chance) {
            let spent = klingon.energy.now * dice.amount(odds.phaser_share);
            klingon.energy.spend(spent, 0.0);
            events.push(PatrolEvent::EnergySpent { ship: *klingon.id, amount: spent });
            (Weapon::Phasers, spent / falloff(ship.at.distance_to(*klingon.at)))
        } else if dice.chance(odds.torpedo_miss_chance) {
            events.push(Event::Missed { attacker: *klingon.id, weapon: Weapon::Torpedo, toward: *ship.at });
            continue;
        } else {
            (Weapon::Torpedo, odds.torpedo_damage)
        };
        ship.energy.absorb(amount, &mut ship.shields);
        events.push(Event::Hit {
            attacker: Some(*klingon.id),
            target: *ship.id,
            at: *ship.at,
            weapon,
            harm: Harm::Energy { amount },
        });
        if ship.shields.0 <= 0.0 {
            commands.entity(ship.entity).despawn();
            return events.push(Event::Destroyed { ship: *ship.id, at: *ship.at, cause: Cause::Weapon });
        }
        if weapon == Weapon::Torpedo {
            ship.damage(system_facing(*ship.at, *klingon.at), &mut dice, &mut events);
        }
    }
}
