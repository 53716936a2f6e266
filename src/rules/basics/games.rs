//! Which game is played, and on how large a board.

use bevy_ecs::prelude::*;
use bevy_reflect::Reflect;
use serde::{Deserialize, Serialize};

use super::Bounds;

#[derive(
    Reflect, Serialize, Deserialize, strum::Display, strum::VariantArray, Clone, Copy, Debug, PartialEq, Eq, Hash,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Rules {
    Skirmish,
    Duel,
    Patrol,
    Engagement,
    War,
    Versus,
}

impl Rules {
    /// The game whose classes and components its ships have.
    pub fn of_ships(self) -> Self {
        if matches!(self, Self::War | Self::Versus) { Self::Engagement } else { self }
    }

    /// Whether it is played with items, and with tables that a mod can change.
    pub fn has_items(self) -> bool {
        self.of_ships() == Self::Engagement
    }

    /// How far a ship's shields can be raised above their maximum.
    pub fn spare_shields(self) -> u32 {
        u32::from(matches!(self, Self::Engagement | Self::Versus))
    }
}

/// Which game is played, and on how large a board.
#[derive(Resource, Reflect, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[reflect(Resource)]
#[serde(deny_unknown_fields)]
pub struct Galaxy {
    pub rules: Rules,
    pub size: i32,
}

impl Galaxy {
    pub const SIZES: std::ops::RangeInclusive<i32> = 2..=100;

    pub fn bounds(self) -> Bounds {
        let first = if self.rules == Rules::Patrol { Bounds::PATROL.first } else { 0 };
        Bounds { first, last: first + self.size - 1 }
    }
}
