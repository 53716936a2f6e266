//! The few things that can be done to a sector, or to the ship on it.

use serde::Deserialize;

use crate::rules::Terrain;

/// "The owner" is the ship whose action or trigger it is. An effect that cannot work does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    /// Does the rule's `damage`.
    Strike,
    /// Moves a ship one sector away.
    Push,
    /// Moves a ship one sector nearer.
    Pull,
    /// The owner moves onto the sector.
    Go,
    /// The owner flies along the line, as far as it can toward the sector.
    Charge,
    /// The owner collides with what is there, which takes the rule's `damage`.
    Ram,
    Swap,
    /// An enemy aims the opposite way.
    TurnAim,
    /// An enemy fires at once, and keeps its aim.
    Fire,
    Capture,
    /// A star goes nova.
    Ignite,
    Lay(Terrain),
    /// The ship gains this many.
    Shields(u32),
    /// The owner gets this much back.
    Power(u32),
    /// The owner gains this many.
    Torpedoes(u32),
}

impl Effect {
    pub fn does_damage(self) -> bool {
        matches!(self, Self::Strike | Self::Ram)
    }

    /// Whether it can work on a sector that is empty.
    pub fn needs_nothing_there(self) -> bool {
        match self {
            Self::Go | Self::Charge | Self::Lay(_) | Self::Power(_) | Self::Torpedoes(_) => true,
            Self::Strike | Self::Push | Self::Pull | Self::Ram | Self::Swap | Self::TurnAim | Self::Fire => false,
            Self::Capture | Self::Ignite | Self::Shields(_) => false,
        }
    }
}

/// What a rule can be limited to.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    /// A ship of the side that the owner fights.
    Opponent,
    Owner,
    Star,
}
