//! End a turn on each beacon.

use super::super::EngagementEvent::BeaconPassed;
use super::super::{EventLog, Position};
use super::destroy;
use crate::rules::{Ending, Terrain};

pub(super) fn collect(position: &mut Position, log: &mut impl EventLog) {
    let at = position.player().at;
    if position.all(Terrain::Beacon).contains(at) {
        position.clear(Terrain::Beacon, at);
        log.note(|| BeaconPassed { at });
    }
}

pub(super) fn after_fire(position: &Position) -> Option<Ending> {
    position.all(Terrain::Beacon).is_empty().then_some(Ending::Reached).or_else(|| destroy::after_fire(position))
}
