//! Destroy every enemy, by the last turn if there is one.

use super::super::{Position, Unit};
use crate::rules::Ending;

pub(super) fn at_once(position: &Position) -> Option<Ending> {
    let mut enemies = position.units().iter().filter(|unit| unit.is_enemy()).peekable();
    (enemies.peek().is_some() && !enemies.any(Unit::remains)).then_some(Ending::EnemiesDestroyed)
}

pub(super) fn after_fire(position: &Position) -> Option<Ending> {
    position.mission.is_over_by(position.turn).then_some(Ending::OutOfTime)
}
