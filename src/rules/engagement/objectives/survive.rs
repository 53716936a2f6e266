//! Be there at the end of the last turn.

use super::super::Position;
use crate::rules::Ending;

pub(super) fn after_fire(position: &Position) -> Option<Ending> {
    position.mission.is_over_by(position.turn).then_some(Ending::Survived)
}
