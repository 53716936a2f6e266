//! What an Engagement keeps besides its ships and terrain.

use crate::rules::Class;
use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Bonus, Deeds};
use crate::rules::{Feature, Scene, Ship};
use crate::rules::{Mission, Turn};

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
    /// A War has two rules of its own: see docs/war.md. Only its record keeps `prizes` and what the enemy has learnt.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_in_war: bool,
    /// The ships that have been boarded.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub prizes: Vec<Class>,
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

/// A battle before its first turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Board {
    pub mission: Mission,
    pub engagement: Engagement,
    pub ships: Vec<Ship>,
    pub terrain: Vec<Feature>,
}

impl Board {
    pub fn of(Scene { mission, engagement, ships, terrain, .. }: Scene) -> Option<Self> {
        Some(Self { mission, engagement: *engagement?, ships, terrain })
    }
}

impl Engagement {
    pub fn new(resolve: u32, bonus: Option<Bonus>, place: u32) -> Self {
        Self {
            resolve,
            full_resolve: resolve,
            bonus,
            place,
            deeds: Deeds::default(),
            is_in_war: false,
            prizes: Vec::new(),
            undo: Vec::new(),
        }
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
    pub(in crate::rules) fn begin_on(&mut self, board: &Board) {
        (self.turn, self.mission) = (Turn::first(self.galaxy.rules), board.mission.clone());
        (self.ships, self.terrain) = (board.ships.clone(), board.terrain.clone());
        self.engagement = Some(Box::new(board.engagement.clone()));
    }

    /// Goes back to before the last action, and returns whether there was one.
    pub(super) fn undo(&mut self) -> bool {
        let Some(engagement) = &mut self.engagement else { return false };
        let Some(checkpoint) = engagement.undo.pop() else { return false };
        Checkpoint { resolve: engagement.resolve, deeds: engagement.deeds, ships: self.ships, terrain: self.terrain } =
            checkpoint;
        engagement.prizes.truncate(engagement.deeds.captures as usize);
        true
    }
}
