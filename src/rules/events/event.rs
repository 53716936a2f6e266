//! Everything that can happen. A game's events add up to its state.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use strum::VariantNames;

use super::engagement::EngagementEvent;
use super::patrol::PatrolEvent;
use super::versus::VersusEvent;
use super::war::WarEvent;
use crate::rules::{Cause, Ending, Harm, Phase, Prompt, Quadrant, Sector, Ship, ShipId, Terrain, Weapon};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Switch {
    Debug,
    CovertSensors,
    Invulnerability,
}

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
        quadrant: Option<Quadrant>,
        at: Sector,
        now: Option<Terrain>,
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
        Self::from_json(serde_json::Value::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

impl Event {
    /// Whether it is the inspector's doing, and not the rules'.
    pub fn is_edit(&self) -> bool {
        matches!(self, Self::Edited { .. } | Self::TerrainEdited { .. } | Self::War(WarEvent::MapEdited { .. }))
    }

    pub fn from_json(value: serde_json::Value) -> serde_json::Result<Self> {
        match value["type"].as_str().unwrap_or_default() {
            name if PatrolEvent::VARIANTS.contains(&name) => PatrolEvent::deserialize(value).map(Self::Patrol),
            name if EngagementEvent::VARIANTS.contains(&name) => {
                EngagementEvent::deserialize(value).map(Self::Engagement)
            }
            name if WarEvent::VARIANTS.contains(&name) => WarEvent::deserialize(value).map(Self::War),
            name if VersusEvent::VARIANTS.contains(&name) => VersusEvent::deserialize(value).map(Self::Versus),
            _ => Self::deserialize(value),
        }
    }
}

impl From<PatrolEvent> for Event {
    fn from(event: PatrolEvent) -> Self {
        Self::Patrol(event)
    }
}

impl From<EngagementEvent> for Event {
    fn from(event: EngagementEvent) -> Self {
        Self::Engagement(event)
    }
}

impl From<WarEvent> for Event {
    fn from(event: WarEvent) -> Self {
        Self::War(event)
    }
}
