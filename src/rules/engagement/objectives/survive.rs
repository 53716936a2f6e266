//! Be there at the end of the last turn.

use super::super::Position;
use crate::rules::Ending;

pub(super) fn after_fire(position: &Position) -> Option<Ending> {
    position.mission.is_over_by(position.turn).then_some(Ending::Survived).or_else(|| rout(position))
}

/// One ship is no puzzle, so a War does not wait for it to be hunted down.
pub(super) fn rout(position: &Position) -> Option<Ending> {
    let remaining = || position.units().iter().filter(|unit| unit.is_enemy() && unit.remains()).count();
    (position.is_in_war && remaining() == 1 && position.enemies().count() == 1).then_some(Ending::Routed)
}
