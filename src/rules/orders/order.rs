//! Everything that a captain can ask for.

use serde::{Deserialize, Serialize};

use super::engagement::{Action, EngagementOrder, Manoeuvre};
use super::patrol::PatrolOrder;
use super::war::WarOrder;
use crate::rules::{Direction, Prompt, Sector, ShipId};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    Move(Sector),
    Torpedo(Sector),
    /// Fires the ship's beam, whatever kind it is.
    Phasers(Sector),
    /// Duel's shot, which may go into empty space.
    Fire(Direction),
    Pass,
    Patrol(PatrolOrder),
    Engagement(EngagementOrder),
    War(WarOrder),
    /// For a ship that a player commands in the computer's place.
    Manoeuvre(Manoeuvre),
    Cheat(Cheat),
    OpenHiddenMenu,
    LeaveHiddenMenu,
    Debug,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cheat {
    Invulnerable,
    Slipstream(Sector),
    Cannon(Aim),
    Sensors,
    /// In Duel, debug mode is one of the hidden menu's switches.
    Debug,
}

/// The cannon can be given a ship by name, since a cloaked one has no sector to point at.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    Sector(Sector),
    Ship(ShipId),
}

impl Order {
    /// What a keypad direction means at this prompt.
    pub fn toward(direction: Direction, from: Sector, prompt: Option<Prompt>) -> Self {
        let at = from.toward(direction);
        match prompt {
            Some(Prompt::Torpedo) => Self::Torpedo(at),
            Some(Prompt::Phasers) => Self::Phasers(at),
            Some(Prompt::Fire) => Self::Fire(direction),
            _ => Self::Move(at),
        }
    }
}

impl From<EngagementOrder> for Order {
    fn from(order: EngagementOrder) -> Self {
        Self::Engagement(order)
    }
}

impl From<Action> for Order {
    fn from(action: Action) -> Self {
        EngagementOrder::Act(action).into()
    }
}

impl From<WarOrder> for Order {
    fn from(order: WarOrder) -> Self {
        Self::War(order)
    }
}
