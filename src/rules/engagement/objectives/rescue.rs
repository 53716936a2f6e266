//! End a turn beside each ally, to take it aboard, and lose none.

use super::super::EngagementEvent::Rescued;
use super::super::{EventLog, Position, Presence};
use super::destroy;
use crate::rules::{Ending, Side};

pub(super) fn collect(position: &mut Position, log: &mut impl EventLog) {
    let here = position.player().at;
    for unit in position.slots.iter_mut().filter(|unit| unit.is_here() && unit.ship.side == Side::Ally) {
        if unit.at.is_adjacent_to(here) {
            unit.presence = Presence::Rescued;
            position.ships.remove(unit.at);
            log.note(|| Rescued { ship: unit.ship.id, at: unit.at });
        }
    }
}

pub(super) fn after_fire(position: &Position) -> Option<Ending> {
    position.allies().next().is_none().then_some(Ending::Defended).or_else(|| destroy::after_fire(position))
}
