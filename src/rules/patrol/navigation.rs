//! Impulse, warp, and the mines that may be waiting on arrival.

use bevy_ecs::prelude::*;
use strum::VariantArray;

use super::ship::{Enterprise, GalaxyQuery};
use super::{CurrentCommand, Obstacle, PatrolEvent, PatrolOrder, ShipSystem, Stardates, TUNING, Voyage};
use crate::rules::{Dice, Event, EventBuffer, Harm, Quadrant, Sector, Terrain, Weapon};

impl Obstacle {
    pub(super) fn of(terrain: Terrain) -> Self {
        if terrain == Terrain::Starbase { Self::Starbase } else { Self::Star }
    }

    pub(super) fn among(obstacles: &[(Sector, Self)], at: Sector) -> Option<Self> {
        obstacles.iter().find(|(sector, _)| *sector == at).map(|(_, obstacle)| *obstacle)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ImpulseRun {
    pub end: Sector,
    pub energy: f64,
    pub stopped_by: Option<(Sector, Obstacle)>,
}

/// A straight run toward `to`, which ends one sector short of anything in the way.
pub fn impulse_run(from: Sector, to: Sector, obstacle_at: impl Fn(Sector) -> Option<Obstacle>) -> ImpulseRun {
    let steps = from.steps_to(to);
    let (mut end, mut stopped_by) = (from, None);
    for step in 1..=steps {
        let part = |whole: i32| libm::round(f64::from(whole) * f64::from(step) / f64::from(steps)) as i32;
        let next = from.offset(part(to.row - from.row), part(to.col - from.col));
        stopped_by = obstacle_at(next).map(|obstacle| (next, obstacle));
        if stopped_by.is_some() {
            break;
        }
        end = next;
    }
    ImpulseRun { end, energy: from.distance_to(end) * TUNING.travel.impulse_energy, stopped_by }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WarpCost {
    pub energy: f64,
    pub time: Stardates,
}

pub fn warp_cost(from: Quadrant, to: Quadrant) -> WarpCost {
    let (distance, travel) = (from.distance_to(to), &TUNING.travel);
    WarpCost {
        energy: distance * travel.warp_energy,
        time: Stardates::new(distance * travel.warp_time + travel.warp_start_time),
    }
}

pub(super) fn impulse(
    mut commands: Commands,
    current: Res<CurrentCommand>,
    mut ship: Single<Enterprise>,
    galaxy: GalaxyQuery,
    mut events: ResMut<EventBuffer>,
) {
    let Some(PatrolOrder::Impulse(to)) = current.order else { return };
    let obstacles = galaxy.obstacles_in(*ship.quadrant);
    let run = impulse_run(*ship.at, to, |at| Obstacle::among(&obstacles, at));
    ship.undock(&mut commands, &mut events);
    ship.spend(run.energy, &mut events);
    events.push(Event::Moved { ship: *ship.id, from: *ship.at, to: run.end });
    *ship.at = run.end;
    if let Some((at, by)) = run.stopped_by {
        events.push(PatrolEvent::Stopped { by, at });
    }
}

pub(in crate::rules) fn warp_and_arrive(
    mut commands: Commands,
    current: Res<CurrentCommand>,
    mut ship: Single<Enterprise>,
    mut galaxy: GalaxyQuery,
    mut voyage: ResMut<Voyage>,
    mut events: ResMut<EventBuffer>,
) {
    let Some(PatrolOrder::Warp(to)) = current.order else { return };
    let Some(at) = galaxy.board(to).nearest_free(*ship.at) else { return };
    let from = *ship.quadrant;
    ship.undock(&mut commands, &mut events);
    ship.spend(warp_cost(from, to).energy, &mut events);
    (*ship.quadrant, *ship.at, voyage.quadrant) = (to, at, to);
    events.push(PatrolEvent::Warped { from, to, at });

    for mut klingon in galaxy.klingons_in(from).into_iter().filter(|klingon| klingon.energy.now < klingon.energy.max) {
        klingon.energy.now = klingon.energy.max;
        events.push(PatrolEvent::Recharged { ship: *klingon.id });
    }
}

pub(in crate::rules) fn trip_mine(
    ship: Single<Enterprise>,
    mut galaxy: GalaxyQuery,
    mut dice: ResMut<Dice>,
    mut events: ResMut<EventBuffer>,
) {
    let mut ship = ship.into_inner();
    if ship.invulnerable || galaxy.klingons_in(*ship.quadrant).is_empty() || !dice.chance(TUNING.mine.chance) {
        return;
    }
    let amount = dice.amount(TUNING.mine.damage);
    let gets_through = amount > ship.shields.0;
    ship.energy.absorb(amount, &mut ship.shields);
    events.push(Event::Hit {
        attacker: None,
        target: *ship.id,
        at: *ship.at,
        weapon: Weapon::Mine,
        harm: Harm::Energy { amount },
    });
    if gets_through && let Some(system) = dice.pick(ShipSystem::VARIANTS) {
        ship.damage(system, &mut dice, &mut events);
    }
}
