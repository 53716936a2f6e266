//! What a game is for, and how it can end.

use bevy_reflect::Reflect;
use serde::{Deserialize, Serialize};

#[derive(
    bevy_reflect::Reflect,
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Objective {
    /// Destroy every enemy.
    #[default]
    Destroy,
    /// Be there at the end of the last turn.
    Survive,
    /// End a turn on a beacon.
    Reach,
    /// Lose no ally until the last turn is over, or until they are all on beacons.
    Defend,
    /// Destroy the marked ship before it ends a turn on a beacon.
    Intercept,
    /// Lose no ally, and end a turn with them all on beacons.
    Escort,
    /// Board the marked ship.
    Capture,
    /// End a turn beside each ally, and lose none.
    Rescue,
    /// End a turn on each beacon.
    Blockade,
    /// Destroy every marked ship.
    Demolish,
    /// Meet a puzzle's goal in one turn.
    Solve,
}

#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    EnemiesDestroyed,
    Survived,
    Reached,
    Defended,
    Destroyed,
    AllyLost,
    OutOfTime,
    OutOfEnergy,
    BothDestroyed,
    Quit,
    Intercepted,
    Captured,
    ResolveLost,
    Escaped,
    PrizeDestroyed,
    InvadersWithdrew,
    EarthFell,
    FirstPlayerWon,
    SecondPlayerWon,
    Tied,
    /// The last enemy retreated. Only stored games have it.
    Routed,
    Demolished,
    Solved,
    Unsolved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won,
    Lost,
    Draw,
    Quit,
}

impl Ending {
    /// A match between two players has a winner, but is no victory over the game.
    pub fn is_victory(self) -> bool {
        self.outcome() == Outcome::Won && self != Self::FirstPlayerWon
    }

    /// Whether the ship or the resolve is gone. A War goes on from any other defeat in battle.
    pub fn is_fatal(self) -> bool {
        matches!(self, Self::Destroyed | Self::ResolveLost)
    }

    pub fn outcome(self) -> Outcome {
        match self {
            Self::EnemiesDestroyed | Self::Survived | Self::Reached | Self::Defended => Outcome::Won,
            Self::Destroyed | Self::AllyLost | Self::OutOfTime | Self::OutOfEnergy => Outcome::Lost,
            Self::Demolished | Self::Solved => Outcome::Won,
            Self::Unsolved => Outcome::Lost,
            Self::Intercepted | Self::Captured | Self::Routed | Self::InvadersWithdrew => Outcome::Won,
            Self::ResolveLost | Self::Escaped | Self::PrizeDestroyed | Self::EarthFell => Outcome::Lost,
            // Between two players, an outcome is the first one's.
            Self::FirstPlayerWon => Outcome::Won,
            Self::SecondPlayerWon => Outcome::Lost,
            Self::BothDestroyed | Self::Tied => Outcome::Draw,
            Self::Quit => Outcome::Quit,
        }
    }
}

/// An optional goal. It counts only in a battle that is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Bonus {
    NoColonyHit,
    NoHullLost,
    Capture,
    Crossfire,
    Collisions,
    Nova,
    BlackHole,
}
