//! Everything that can happen. A game's events add up to its state.

use super::war::WarEvent;
use bevy_ecs::prelude::*;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use strum::VariantNames;

use super::engagement::EngagementEvent;
use super::patrol::PatrolEvent;
use super::versus::VersusEvent;
use super::{Ending, Phase, Prompt, Sector, Ship, ShipId, Switch};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self", tag = "type", rename_all = "snake_case")]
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

    /// The inspector laid terrain on a sector, or with no `now` cleared it.
    TerrainEdited {
        quadrant: Option<super::Quadrant>,
        at: Sector,
        now: Option<super::Terrain>,
    },
    #[serde(skip)]
    Patrol(PatrolEvent),
    #[serde(skip)]
    Engagement(EngagementEvent),
    #[serde(skip)]
    War(WarEvent),
    #[serde(skip)]
    Versus(VersusEvent),
}

// In JSON a rule set's own events stand beside the shared ones, and are told apart by their `type`.
impl Serialize for Event {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Patrol(event) => event.serialize(serializer),
            Self::Engagement(event) => event.serialize(serializer),
            Self::War(event) => event.serialize(serializer),
            Self::Versus(event) => event.serialize(serializer),
            shared => Self::serialize(shared, serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Event {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = serde_json::Value::deserialize(deserializer)?;
        let event = match value["type"].as_str().unwrap_or_default() {
            name if PatrolEvent::VARIANTS.contains(&name) => PatrolEvent::deserialize(value).map(Self::Patrol),
            name if EngagementEvent::VARIANTS.contains(&name) => {
                EngagementEvent::deserialize(value).map(Self::Engagement)
            }
            name if WarEvent::VARIANTS.contains(&name) => WarEvent::deserialize(value).map(Self::War),
            name if VersusEvent::VARIANTS.contains(&name) => VersusEvent::deserialize(value).map(Self::Versus),
            _ => Self::deserialize(value),
        };
        event.map_err(de::Error::custom)
    }
}

impl From<PatrolEvent> for Event {
    fn from(event: PatrolEvent) -> Self {
        Self::Patrol(event)
    }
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
    Tractor,
    Plasma,
    Ram,
    Web,
    Collision,
    Nova,
    Reflection,
    CoreBreach,
    Arc,
    Overload,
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
            Self::Tractor => "tractor beam",
            Self::Plasma => "plasma",
            Self::Ram => "ram",
            Self::Web => "web",
            Self::Collision => "collision",
            Self::Nova => "nova",
            Self::Reflection => "reflector",
            Self::CoreBreach => "core breach",
            Self::Arc => "arc",
            Self::Overload => "overload",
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
    /// An enemy, by another enemy's attack.
    Crossfire,
    Collision,
    Nova,
    BlackHole,
    Captured,
}

/// The events since they were last collected.
#[derive(Resource, Default)]
pub(super) struct EventBuffer(pub Vec<Event>);

impl EventBuffer {
    pub fn push(&mut self, event: impl Into<Event>) {
        self.0.push(event.into());
    }
}
