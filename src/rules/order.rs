//! Everything that a captain can ask for.

use super::war::WarOrder;
use bevy_reflect::Reflect;
use serde::{Deserialize, Serialize};

use super::engagement::EngagementOrder;
use super::engagement::Manoeuvre;
use super::patrol::PatrolOrder;
use super::{Direction, Sector, ShipId};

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

/// The question that the game is waiting to have answered.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Prompt {
    Move,
    Torpedo,
    Phasers,
    Fire,
    Cheat,
    Command,
    Action,
    Course,
    Signal,
    Reward,
    Refit,
    Manoeuvre,
}

impl Prompt {
    pub fn expects(self) -> &'static str {
        match self {
            Self::Move => "move or pass",
            Self::Torpedo => "fire the torpedo or pass",
            Self::Phasers => "fire the beam or pass",
            Self::Fire => "fire in a direction or pass",
            Self::Cheat => "choose i, d or x",
            Self::Command => "give a command",
            Self::Action => "act, undo or end the turn",
            Self::Manoeuvre => "move and aim a raider, undo or end",
            Self::Course => "warp, wait or send a probe",
            Self::Signal => "choose an answer",
            Self::Reward => "take a reward",
            Self::Refit => "fit or stow a module, or undock",
        }
    }

    pub fn is_attack(self) -> bool {
        matches!(self, Self::Torpedo | Self::Phasers | Self::Fire)
    }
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
