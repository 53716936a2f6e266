//! Destroy every marked ship, and see out that turn.

use super::super::Position;
use super::destroy;
use crate::rules::Ending;

pub(super) fn after_fire(position: &Position) -> Option<Ending> {
    position.marked_left().next().is_none().then_some(Ending::Demolished).or_else(|| destroy::after_fire(position))
}
