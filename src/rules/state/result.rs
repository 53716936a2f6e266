//! What a battle hands back, and the ship that the next one can start from.

use super::Scene;
use super::engagement::Deeds;
use crate::rules::{Class, Ending, Hull, Outcome, Parts};

/// A ship between battles. It keeps its damage, and has forgotten whatever belonged to one board.
#[derive(Clone, Debug, PartialEq)]
pub struct Loadout {
    pub class: Class,
    pub parts: Parts,
}

impl From<Class> for Loadout {
    fn from(class: Class) -> Self {
        Self { class, parts: class.data().parts.clone() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct BattleResult {
    /// `None` for a battle that was cut off, or is still going on.
    pub ending: Option<Ending>,
    pub turns: u32,
    /// The player's ship, if it came through.
    pub ship: Option<Loadout>,
    pub enemies_left: usize,
    pub enemies_to_come: usize,
    /// An Engagement's totals, or a War's.
    pub deeds: Option<Deeds>,
}

impl BattleResult {
    pub fn of(scene: &Scene) -> Self {
        Self {
            ending: scene.turn.ending,
            turns: scene.game_turn(),
            ship: scene.player().map(|ship| Loadout { class: ship.class, parts: ship.parts.after_battle() }),
            enemies_left: scene.enemies().count(),
            enemies_to_come: scene.mission.reinforcements.len(),
            deeds: scene.deeds(),
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.ending.map(Ending::outcome)
    }

    pub fn hull(&self) -> Option<Hull> {
        self.ship.as_ref()?.parts.hull
    }
}
