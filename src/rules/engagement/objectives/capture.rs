//! Board the marked ship.

use super::super::{Position, Presence};
use crate::rules::Ending;

pub(super) fn at_once(position: &Position) -> Option<Ending> {
    match position.marked().map_or(Presence::Destroyed, |unit| unit.presence) {
        Presence::Captured => Some(Ending::Captured),
        Presence::Destroyed => Some(Ending::PrizeDestroyed),
        Presence::Here | Presence::Due(_) => None,
    }
}
