//! What happens by itself, in answer to something else.

use serde::Deserialize;

use super::{Amount, BasicAction, Effect, Subject};
use crate::rules::Weapon;

/// It goes off at most once for any one ship or sector in one action or shot, so every chain ends.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trigger {
    pub when: Occasion,
    /// The owner's actions that it answers. If none is named, any.
    #[serde(default)]
    pub with: Vec<BasicAction>,
    /// What the occasion must be about.
    pub about: Option<Subject>,
    /// What must hold, or have happened in the same action or shot.
    pub only: Option<Precondition>,
    pub does: Response,
}

/// Each is about one ship or sector, which a [`Response`] starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::EnumCount)]
#[serde(rename_all = "snake_case")]
pub enum Occasion {
    /// The owner's action has worked on something. It is about that thing.
    Hit,
    /// Once after all of those, about the furthest.
    LastHit,
    /// The owner's action is over, with all that it set off. It is about the owner.
    Action,
    /// The player has ended the turn, and no enemy has fired yet. It is about the owner.
    TurnEnd,
    /// The enemy has fired, and shields have grown back. It is about the owner.
    BetweenTurns,
    /// About the ship that has hit the owner's shields.
    ShieldHit,
    /// The owner has lost hull. It is about the owner.
    HullHit,
    /// The player's action has worked on the owner. It is about the player's ship.
    Struck,
    /// The owner's shot has hit a ship of its own side. It is about that ship.
    Misfire,
    /// The owner has moved more than one sector at once. It is about the sector that it left.
    Jump,
    /// Straight after that. It is about the owner.
    Landing,
    /// About any ship.
    Destruction,
    Capture,
    /// About each ship that was in it, the struck one first. A push goes the way that the other was going.
    Collision,
    /// About an enemy that another has hit.
    Crossfire,
    /// About the sector where the star was.
    Nova,
}

impl Occasion {
    /// Whether what it is about has just left its sector empty.
    pub fn leaves_nothing(self) -> bool {
        matches!(self, Self::Jump | Self::Destruction | Self::Capture | Self::Nova)
    }

    /// Whether every ship hears of it, and not only the one that it happens to.
    pub fn is_public(self) -> bool {
        match self {
            Self::Hit | Self::LastHit | Self::Action | Self::TurnEnd | Self::BetweenTurns => false,
            Self::ShieldHit | Self::HullHit | Self::Struck | Self::Misfire | Self::Jump | Self::Landing => false,
            Self::Destruction | Self::Capture | Self::Collision | Self::Crossfire | Self::Nova => true,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Precondition {
    Collision,
    /// A ship has been destroyed or captured.
    Loss,
    /// The owner is a flagship in its second phase.
    Cornered,
}

/// What a trigger does, and what terrain does when it goes off.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Response {
    #[serde(default)]
    pub to: Whom,
    /// In sectors, for those that need a range.
    #[serde(default)]
    pub within: Amount,
    pub look: Option<Weapon>,
    #[serde(default)]
    pub damage: Amount,
    pub effects: Vec<Effect>,
}

/// Seen from what the occasion is about. Where several would do, the one that fires first is taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Whom {
    #[default]
    It,
    Owner,
    /// Whatever is on the eight sectors around it.
    Neighbours,
    /// Each within range.
    Opponents,
    /// One within range that the action has not hit.
    NearestOpponent,
    /// Each that is first on one of the eight lines, within range.
    OpponentsInLine,
    /// Each within range, the owner included.
    Fleet,
    /// The first ship with `Flagship`, wherever it is.
    Flagship,
}
