//! Where a game has got to: its turn, its phase, and what it asks.

use bevy_ecs::prelude::*;
use bevy_reflect::Reflect;
use serde::{Deserialize, Serialize};

use super::Ending;

#[derive(SystemSet, Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    EnemyMovement,
    PlayerMovement,
    Decloak,
    FirstStrike,
    PlayerTorpedo,
    PlayerBeam,
    ReturnFire,
    Exchange,
    Command,
    PartingShots,
    Warp,
    Repairs,
    KlingonAttack,
    Regeneration,
    EndCheck,
    Arrivals,
    PlayerAction,
    EnemyFire,
    Course,
    Contact,
    Aftermath,
    Salvage,
    Signal,
    Reward,
    Docking,
    Sieges,
    FleetMovement,
    Supernovas,
    NewThreats,
    Manoeuvres,
}

impl Phase {
    /// Whether a player acts in it with every aim on show, and can undo.
    pub fn is_open_play(self) -> bool {
        matches!(self, Self::PlayerAction | Self::Manoeuvres)
    }
}

/// Where the game has got to.
#[derive(Resource, Reflect, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[reflect(Resource)]
#[serde(deny_unknown_fields)]
pub struct Turn {
    pub number: u32,
    pub phase: Phase,
    pub awaiting: Option<Prompt>,
    pub ending: Option<Ending>,
}

impl Turn {
    /// Whether there are phases to run before the next prompt or the end.
    pub fn is_running(&self) -> bool {
        self.awaiting.is_none() && self.ending.is_none()
    }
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
