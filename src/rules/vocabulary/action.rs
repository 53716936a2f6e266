//! What a ship does on purpose: one of the player's actions, or an enemy's attack.

use serde::Deserialize;

use super::{Amount, BasicAction, Effect, Subject};
use crate::rules::Weapon;

/// The player can aim only where its first effect would work.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ActionRule {
    /// In power.
    #[serde(default = "one")]
    pub cost: u32,
    /// In one turn.
    #[serde(default = "one")]
    pub uses: u32,
    pub spends: Option<Supply>,
    /// It can be the turn's free move.
    #[serde(default)]
    pub is_travel: bool,
    /// It drops a cloak, and does more for that.
    #[serde(default)]
    pub is_shot: bool,
    /// It works only straight after a shot.
    #[serde(default)]
    pub follows_shot: bool,
    /// It takes the place of this one, with its button, its order and all that items add to it.
    pub replaces: Option<BasicAction>,
    pub shape: Shape,
    #[serde(default)]
    pub reach: Amount,
    /// The only thing that the player can aim it at.
    pub at: Option<Subject>,
    /// How it is drawn, and how it meets shields. With none, no shot is shown.
    pub look: Option<Weapon>,
    #[serde(default)]
    pub damage: Amount,
    /// In place of `damage`, to something in the next sector.
    pub damage_alongside: Option<u32>,
    pub effects: Vec<Effect>,
}

impl ActionRule {
    /// An attack run does too, or a held corsair would have no weapon.
    pub fn escapes_holds(&self) -> bool {
        self.shape == Shape::Jump || self.is_travel && self.is_shot
    }

    /// It is aimed at where the thing in tow is to go.
    pub fn throws(&self) -> bool {
        self.effects[0] == Effect::Throw
    }
}

fn one() -> u32 {
    1
}

/// Which sectors an action works on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    /// The ship's own.
    Itself,
    /// The first thing on a line.
    Line,
    /// The same, but as a ship flies it: a cloak does not let it through, and a black hole ends it.
    Run,
    /// Every sector of a line, up to the first thing on it.
    Sweep,
    /// One sector along a line, over anything, and not the nearest.
    Lob,
    /// Any one within reach. An enemy takes the player's.
    Area,
    /// Any one within the ship's `TranswarpRange`, even when it is held.
    Jump,
    /// The first thing on each of the eight lines.
    EveryLine,
}

impl Shape {
    pub const SHORTEST_LOB: u32 = 2;

    /// Whether it matters which way it points.
    pub fn is_aimed(self) -> bool {
        matches!(self, Self::Line | Self::Run | Self::Sweep | Self::Lob)
    }

    /// Whether it is aimed at no sector but the ship's own.
    pub fn is_on_own_ship(self) -> bool {
        matches!(self, Self::Itself | Self::EveryLine)
    }

    /// Whether an enemy's attack of this shape follows the player wherever it is in reach.
    pub fn locks_on(self) -> bool {
        matches!(self, Self::Area | Self::Jump)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Supply {
    Torpedo,
    Shield,
}
