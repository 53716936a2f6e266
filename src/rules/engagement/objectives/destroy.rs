//! Destroy every enemy, by the last turn if there is one.

use super::super::Position;
use crate::rules::Ending;

pub(super) fn at_once(position: &Position) -> Option<Ending> {
    let enemies = position.roles.enemies;
    (!enemies.is_empty() && (enemies & position.remaining()).is_empty()).then_some(Ending::EnemiesDestroyed)
}

pub(super) fn after_fire(position: &Position) -> Option<Ending> {
    position.mission.is_over_by(position.turn).then_some(Ending::OutOfTime)
}
