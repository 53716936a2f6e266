//! Time: the deadline, repairs, and the ways a patrol ends.

use bevy_ecs::prelude::*;

use super::ship::{Enterprise, GalaxyQuery};
use super::{CurrentCommand, Obstacle, PatrolEvent, PatrolOrder, Stardates, TUNING, Voyage};
use crate::rules::{Ending, EventBuffer, PhaseContext, Side};

pub(in crate::rules) fn pass_time(
    current: Res<CurrentCommand>,
    mut ship: Single<Enterprise>,
    mut voyage: ResMut<Voyage>,
    mut events: ResMut<EventBuffer>,
) {
    let stardates = Stardates::new(current.time.0.min(voyage.time_left().0));
    let stopped = matches!(current.order, Some(PatrolOrder::Repair(_)));
    let repairs = Stardates::new(stardates.0 * if stopped { TUNING.time.repair_rate_when_stopped } else { 1.0 });
    voyage.used = voyage.used + stardates;
    events.push(PatrolEvent::TimePassed { stardates, repairs });
    for system in ship.damaged.work_for(repairs) {
        events.push(PatrolEvent::SystemRepaired { system });
    }
}

pub(in crate::rules) fn check_end(
    mut context: PhaseContext,
    ship: Option<Single<Enterprise>>,
    sides: Query<&Side>,
    galaxy: GalaxyQuery,
    voyage: Res<Voyage>,
) {
    let Some(ship) = ship else { return context.end(Ending::Destroyed) };
    if !sides.iter().any(|side| *side == Side::Enemy) {
        return context.end(Ending::EnemiesDestroyed);
    }
    if ship.energy.now <= 0.0 {
        return context.end(Ending::OutOfEnergy);
    }
    if voyage.time_left().0 <= 0.0 {
        return context.end(Ending::OutOfTime);
    }
    let within_reach = |&(at, obstacle): &(_, Obstacle)| match obstacle {
        Obstacle::Klingon => true,
        Obstacle::Starbase => {
            let mut berths = crate::rules::Sector::neighbours(at);
            berths.any(|berth| berth.distance_to(*ship.at) * TUNING.travel.impulse_energy < ship.energy.now)
        }
        Obstacle::Star => false,
    };
    if ship.energy.now <= TUNING.travel.warp_energy && !galaxy.obstacles_in(*ship.quadrant).iter().any(within_reach) {
        context.events.push(PatrolEvent::Stranded);
    }
}
