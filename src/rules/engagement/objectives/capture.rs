//! Board the marked ship. In a War its fleet still fires that turn.

use super::super::{Position, Presence};
use super::destroy;
use crate::rules::Ending;

fn is_boarded(position: &Position) -> bool {
    position.has_marked_prize || position.marked().is_some_and(|unit| unit.presence == Presence::Captured)
}

pub(super) fn at_once(position: &Position) -> Option<Ending> {
    match is_boarded(position) {
        true => (!position.is_in_war || position.enemies().next().is_none()).then_some(Ending::Captured),
        false => position.marked_left().next().is_none().then_some(Ending::PrizeDestroyed),
    }
}

pub(super) fn after_fire(position: &Position) -> Option<Ending> {
    is_boarded(position).then_some(Ending::Captured).or_else(|| destroy::after_fire(position))
}
