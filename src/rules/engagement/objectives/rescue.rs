//! End a turn beside each ally, to take it aboard, and lose none.

use super::super::EngagementEvent::Rescued;
use super::super::{EventLog, Position, Presence, Unit};
use super::destroy;
use crate::rules::Ending;

pub(super) fn collect(position: &mut Position, log: &mut impl EventLog) {
    let here = position.player().at;
    for slot in (position.roles.allies & position.here).iter() {
        let Unit { ship, at, .. } = position.slots[slot];
        if at.is_adjacent_to(here) {
            position.set_presence(slot, Presence::Rescued);
            log.note(|| Rescued { ship: ship.id, at });
        }
    }
}

pub(super) fn after_fire(position: &Position) -> Option<Ending> {
    position.allies().next().is_none().then_some(Ending::Defended).or_else(|| destroy::after_fire(position))
}
