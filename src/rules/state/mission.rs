//! What a battle is to achieve, and who is still to come.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::rules::{Hazard, Objective, Ship};

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mission {
    pub objective: Objective,
    pub last_turn: Option<u32>,
    /// How many allies set out. A defence fails when one is lost.
    pub allies: usize,
    /// Ships still to come, in id order.
    pub reinforcements: Vec<Reinforcement>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hazard: Option<Hazard>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reinforcement {
    pub turn: u32,
    pub ship: Ship,
}

impl Mission {
    /// Whether time is up at the end of this turn.
    pub fn is_over_by(&self, turn: u32) -> bool {
        self.last_turn.is_some_and(|last| turn >= last)
    }
}
