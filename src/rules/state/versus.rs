//! What a match keeps between its rounds.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::engagement::Board;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Versus {
    /// As the first round began.
    pub(in crate::rules) board: Board,
    /// Those that are over.
    pub rounds: Vec<Round>,
    pub is_swapped: bool,
}

/// What the raiders did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Round {
    /// The resolve and the cruiser's hull that were lost.
    pub harm: u32,
    pub ships_lost: u32,
}
