//! Lose no ally, and end a turn with them all on beacons.

use super::super::Position;
use super::destroy;
use crate::rules::{Ending, Terrain};

pub(super) fn at_once(position: &Position) -> Option<Ending> {
    (position.wards().count() < position.mission.allies)
        .then_some(Ending::AllyLost)
        .or_else(|| destroy::at_once(position))
}

pub(super) fn after_fire(position: &Position) -> Option<Ending> {
    let have_arrived = position.allies().all(|ally| position.all(Terrain::Beacon).contains(ally.at));
    have_arrived.then_some(Ending::Defended).or_else(|| destroy::after_fire(position))
}
