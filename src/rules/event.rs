//! Everything that can happen. A game's events add up to its state.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::patrol::{Flight, Obstacle, Stardates, Survey, System};
use super::{Ending, Phase, Prompt, Quadrant, Sector, Ship, ShipId, Switch};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Turn {
        turn: u32,
    },
    Phase {
        phase: Phase,
    },
    Prompt {
        awaiting: Prompt,
    },
    Ended {
        ending: Ending,
    },
    Switched {
        switch: Switch,
        on: bool,
    },

    Moved {
        ship: ShipId,
        from: Sector,
        to: Sector,
    },
    Slipstreamed {
        ship: ShipId,
    },
    Reinforced {
        ship: ShipId,
        at: Sector,
    },
    Decloaked {
        ship: ShipId,
    },
    Cloaked {
        ship: ShipId,
    },
    /// A ship that can hide is in plain sight of the other side.
    Sighted {
        ship: ShipId,
        at: Sector,
    },
    Hit {
        attacker: Option<ShipId>,
        target: ShipId,
        at: Sector,
        weapon: Weapon,
        #[serde(flatten)]
        harm: Harm,
    },
    Missed {
        attacker: ShipId,
        weapon: Weapon,
        toward: Sector,
    },
    Regenerated {
        ship: ShipId,
        shields: u32,
        hull: u32,
    },
    Destroyed {
        ship: ShipId,
        at: Sector,
        cause: Cause,
    },
    /// The inspector changed or added a ship, or with no `now` removed it.
    Edited {
        ship: ShipId,
        now: Option<Box<Ship>>,
    },

    Torpedo(Box<Flight>),
    Volley {
        energy: f64,
        best_guess: bool,
    },
    EnergySpent {
        ship: ShipId,
        amount: f64,
    },
    ShieldsSet {
        from: f64,
        to: f64,
    },
    Stopped {
        by: Obstacle,
        at: Sector,
    },
    Warped {
        from: Quadrant,
        to: Quadrant,
        at: Sector,
    },
    Recharged {
        ship: ShipId,
    },
    Docked {
        base: Sector,
    },
    Undocked,
    StarbaseDestroyed {
        quadrant: Quadrant,
        at: Sector,
        left: u32,
    },
    SystemDamaged {
        system: System,
        stardates: Stardates,
    },
    /// `repairs` is how much repair work was done meanwhile.
    TimePassed {
        stardates: Stardates,
        repairs: Stardates,
    },
    SystemRepaired {
        system: System,
    },
    Charted {
        surveys: Vec<(Quadrant, Survey)>,
    },
    Stranded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Weapon {
    Phasers,
    Disruptors,
    Antiproton,
    QuantumTorpedo,
    PhotonicCannon,
    Torpedo,
    Mine,
}

impl Weapon {
    pub fn name(self) -> &'static str {
        match self {
            Self::Phasers => "phasers",
            Self::Disruptors => "disruptors",
            Self::Antiproton => "antiproton beam",
            Self::QuantumTorpedo => "quantum torpedo",
            Self::PhotonicCannon => "photonic cannon",
            Self::Torpedo => "torpedo",
            Self::Mine => "mine",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Harm {
    /// What a ship with a hull really lost.
    Layers { rolled: Option<u32>, to_shields: u32, to_hull: u32 },
    /// Patrol's whole hit, even past what the target had.
    Energy { amount: f64 },
    /// What damaged sensors make of a hit. The rules never emit it, so no file holds it.
    #[serde(skip_deserializing)]
    Unmeasured {},
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Weapon,
    SelfDestruct,
    Surrender,
}

/// The events since they were last collected.
#[derive(Resource, Default)]
pub(super) struct Journal(pub Vec<Event>);

impl Journal {
    pub fn tell(&mut self, event: Event) {
        self.0.push(event);
    }
}
