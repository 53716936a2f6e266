//! What an Engagement keeps besides its ships and terrain.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Bonus, Deeds};
use crate::rules::{Feature, Scene, Ship};

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Engagement {
    /// The battle is lost at 0.
    pub resolve: u32,
    pub full_resolve: u32,
    pub bonus: Option<Bonus>,
    /// Picks the sky and the name of the place. No rule looks at it.
    pub place: u32,
    pub deeds: Deeds,
    /// How things stood before each action of this turn.
    pub(super) undo: Vec<Checkpoint>,
}

/// All that an action can change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Checkpoint {
    resolve: u32,
    deeds: Deeds,
    ships: Vec<Ship>,
    terrain: Vec<Feature>,
}

impl Engagement {
    pub fn new(resolve: u32, bonus: Option<Bonus>, place: u32) -> Self {
        Self { resolve, full_resolve: resolve, bonus, place, deeds: Deeds::default(), undo: Vec::new() }
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub(super) fn remember(&mut self, ships: &[Ship], terrain: &[Feature]) {
        let (resolve, deeds) = (self.resolve, self.deeds);
        self.undo.push(Checkpoint { resolve, deeds, ships: ships.to_vec(), terrain: terrain.to_vec() });
    }
}

impl Scene {
    /// Goes back to before the last action, and returns whether there was one.
    pub(super) fn undo(&mut self) -> bool {
        let Some(engagement) = &mut self.engagement else { return false };
        let Some(checkpoint) = engagement.undo.pop() else { return false };
        Checkpoint { resolve: engagement.resolve, deeds: engagement.deeds, ships: self.ships, terrain: self.terrain } =
            checkpoint;
        true
    }
}
