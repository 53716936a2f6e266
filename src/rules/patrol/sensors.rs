//! What the Enterprise's sensors show, and what is kept from the player when they are damaged.

use serde::Serialize;

use super::ship::works;
use super::{Obstacle, PatrolEvent, Score, ShipSystem};
use crate::rules::{Quadrant, Scene, Sector, ShipId, Side, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "snake_case")]
pub enum Condition {
    Docked,
    Red,
    Yellow,
    Green,
}

impl Scene {
    /// Whether one of the player's systems works. Outside Patrol nothing breaks.
    pub fn works(&self, system: ShipSystem) -> bool {
        self.voyage.is_none() || self.player().is_none_or(|player| works(player, system))
    }

    pub(super) fn obstacle_at(&self, at: Sector) -> Option<Obstacle> {
        let klingon = self.ship_at(at).filter(|ship| ship.side == Side::Enemy).map(|_| Obstacle::Klingon);
        klingon.or_else(|| self.terrain_at(at).map(Obstacle::of))
    }
}

impl View {
    pub fn quadrant(&self) -> Option<Quadrant> {
        self.scene.quadrant()
    }

    pub fn works(&self, system: ShipSystem) -> bool {
        self.scene.works(system)
    }

    pub fn obstacle_at(&self, at: Sector) -> Option<Obstacle> {
        self.scene.obstacle_at(at)
    }

    pub fn score(&self) -> Option<Score> {
        Score::of(&self.scene)
    }

    /// Whether damaged sensors leave the player unable to tell what is in a sector.
    pub fn is_dark(&self, at: Sector) -> bool {
        !self.works(ShipSystem::ShortRangeSensors) && self.player().is_some_and(|player| player.at.steps_to(at) > 1)
    }

    pub fn condition(&self) -> Option<Condition> {
        let parts = self.player().map(|ship| &ship.parts);
        self.voyage().map(|_| match parts {
            Some(parts) if parts.docked.is_some() => Condition::Docked,
            _ if self.enemy_count() > 0 => Condition::Red,
            Some(parts) if parts.energy.is_some_and(|energy| energy.now < energy.max / 10.0) => Condition::Yellow,
            _ => Condition::Green,
        })
    }
}

/// Takes out the other quadrants, and whatever damaged sensors cannot read.
pub(super) fn conceal(scene: &mut Scene, reveal: bool) {
    let (here, eye) = (scene.quadrant(), scene.player().map(|player| player.at));
    let sensors_work = reveal || scene.works(ShipSystem::ShortRangeSensors);
    let is_near = |at: Sector| eye.is_some_and(|eye| eye.is_adjacent_to(at));
    scene.voyage.iter_mut().for_each(|voyage| voyage.surveys.clear());
    scene.ships.retain(|ship| ship.parts.quadrant == here);
    scene.terrain.retain(|feature| feature.quadrant == here && (sensors_work || is_near(feature.at)));
    for klingon in scene.ships.iter_mut().filter(|ship| !sensors_work && ship.side == Side::Enemy) {
        klingon.parts.energy = None;
    }
}

impl PatrolEvent {
    #[deny(clippy::wildcard_enum_match_arm)]
    pub(in crate::rules) fn is_noticed(&self, is_in_sight: impl Fn(ShipId) -> bool) -> bool {
        use PatrolEvent::*;
        match *self {
            EnergySpent { ship, .. } => is_in_sight(ship),
            Recharged { .. } => false,
            Torpedo(_)
            | Volley { .. }
            | ShieldsSet { .. }
            | Stopped { .. }
            | Warped { .. }
            | Docked { .. }
            | Undocked
            | StarbaseDestroyed { .. }
            | SystemDamaged { .. }
            | TimePassed { .. }
            | SystemRepaired { .. }
            | Charted { .. }
            | Intelligence { .. }
            | Stranded => true,
        }
    }
}
