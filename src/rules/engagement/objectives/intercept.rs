//! Destroy or board the marked ship before it gets away.

use super::super::{Position, Unit};
use crate::rules::{Ending, Terrain};

pub(super) fn at_once(position: &Position) -> Option<Ending> {
    (!position.marked().is_some_and(Unit::remains)).then_some(Ending::Intercepted)
}

pub(super) fn after_fire(position: &Position) -> Option<Ending> {
    let has_fled =
        position.marked().is_some_and(|unit| unit.is_here() && position.all(Terrain::Beacon).contains(unit.at));
    (has_fled || position.mission.is_over_by(position.turn)).then_some(Ending::Escaped)
}
