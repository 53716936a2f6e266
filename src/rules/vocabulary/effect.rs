//! The few things that can be done to a sector, or to the ship on it.

use serde::Deserialize;

use super::BasicAction;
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
    /// The owner flies to the sector, and does the rule's `damage` to each opponent on or beside its path.
    Strafe,
    /// The owner flies round what is there, to as far beyond it.
    Vault,
    /// A ship, or terrain that breaks, is drawn alongside the player and follows it for the rest of the turn.
    Tow,
    /// What is in tow flies along the line, and what it hits takes the rule's `damage`.
    Throw,
    /// An enemy aims the opposite way.
    TurnAim,
    /// An enemy fires at once, and keeps its aim.
    Fire,
    /// An enemy loses its aim.
    Disarm,
    /// An enemy loses its shields, and then takes the rule's `damage`, short of its last hull.
    Cripple,
    Capture,
    /// A star goes nova.
    Ignite,
    /// The sector goes nova, with or without a star.
    Nova,
    Lay(Terrain),
    /// A colony is spared its next hit.
    LendShield,
    /// The ship gains this many.
    Shields(u32),
    /// The owner gets this much back.
    Power(u32),
    /// The owner gains this many.
    Torpedoes(u32),
    /// The owner has this much more power next turn.
    Reserve(u32),
    /// The owner mends this much hull.
    Repair(u32),
    /// The owner's cloak comes back.
    Cloak,
    /// This action works once more this turn, for no power. It does not add up, so every turn ends.
    Again(BasicAction),
    /// An enemy whose shot would miss turns to one that would not, if it has one.
    Reaim,
    /// The player cannot use, next turn, the system that it has used most in this one.
    Still,
    /// The same, and the owner takes that system for its own.
    Assimilate,
    /// The player cannot use, next turn, any system that it has used in this one.
    StillAll,
}

impl Effect {
    pub fn does_damage(self) -> bool {
        matches!(self, Self::Strike | Self::Ram | Self::Strafe | Self::Throw | Self::Cripple)
    }

    /// Whether it is for the owner, whatever it is aimed at.
    pub fn is_for_owner(self) -> bool {
        matches!(self, Self::Power(_) | Self::Torpedoes(_) | Self::Reserve(_) | Self::Repair(_) | Self::Cloak)
            || matches!(self, Self::Again(_) | Self::Still | Self::Assimilate | Self::StillAll)
    }

    /// Whether it can work on a sector that is empty.
    pub fn needs_nothing_there(self) -> bool {
        self.is_for_owner() || matches!(self, Self::Go | Self::Charge | Self::Strafe | Self::Nova | Self::Lay(_))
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
