//! What is on the board besides ships.

use bevy_ecs::prelude::*;
use bevy_reflect::Reflect;
use serde::{Deserialize, Serialize};

use super::{Quadrant, Sector};

/// What is on a sector, other than a ship.
#[derive(
    Component,
    Reflect,
    Serialize,
    Deserialize,
    strum::Display,
    strum::IntoStaticStr,
    strum::VariantArray,
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
)]
#[reflect(Component)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Terrain {
    Star,
    Starbase,
    /// Hides a ship from all but its neighbours, and stops shields regenerating.
    Nebula,
    /// The goal of a `reach` mission or a convoy.
    Beacon,
    /// Each hit on it costs resolve.
    Colony,
    /// Cover, until something damages it.
    Asteroid,
    /// Destroys a ship that is moved into it.
    BlackHole,
    /// Like an asteroid, but spun by an enemy.
    Web,
    /// Laid by the player. Any damage sets it off, at the enemies beside it.
    Mine,
    /// Placed by the player for one turn. It fires before the enemy does.
    Sentry,
    /// Placed by the player. It turns a beam a quarter round, once.
    Buoy,
    /// A ship that is moved onto one comes out of the next, if that is free.
    Wormhole,
}

/// What a kind of terrain is to every rule.
#[derive(Clone, Copy)]
pub struct TerrainProperties {
    /// It stops ships and lines.
    pub is_solid: bool,
    /// A ship that is moved into it is destroyed.
    pub swallows: bool,
    pub when_hit: WhenHit,
    /// Whether an action or a trigger can put one on the board.
    pub can_be_laid: bool,
    /// It goes off when the turn ends and not when it breaks, and is gone once the enemy has fired.
    pub keeps_watch: bool,
    /// A beam that breaks it goes on, a quarter turn to the right.
    pub deflects: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WhenHit {
    Nothing,
    Breaks,
    CostsResolve,
}

impl Terrain {
    pub const COUNT: usize = <Self as strum::VariantArray>::VARIANTS.len();

    pub const fn properties(self) -> TerrainProperties {
        const OPEN: TerrainProperties = TerrainProperties {
            is_solid: false,
            swallows: false,
            when_hit: WhenHit::Nothing,
            can_be_laid: false,
            keeps_watch: false,
            deflects: false,
        };
        const SOLID: TerrainProperties = TerrainProperties { is_solid: true, ..OPEN };
        const LOOSE: TerrainProperties = TerrainProperties { when_hit: WhenHit::Breaks, can_be_laid: true, ..SOLID };
        match self {
            Self::Nebula | Self::Beacon | Self::Wormhole => OPEN,
            Self::BlackHole => TerrainProperties { swallows: true, can_be_laid: true, ..OPEN },
            Self::Starbase => SOLID,
            Self::Star => TerrainProperties { can_be_laid: true, ..SOLID },
            Self::Colony => TerrainProperties { when_hit: WhenHit::CostsResolve, ..SOLID },
            Self::Asteroid | Self::Web | Self::Mine => LOOSE,
            Self::Sentry => TerrainProperties { keeps_watch: true, ..LOOSE },
            Self::Buoy => TerrainProperties { deflects: true, ..LOOSE },
        }
    }

    /// Whether a hit breaks it, and a tug can tow it.
    pub fn is_loose(self) -> bool {
        self.properties().when_hit == WhenHit::Breaks
    }

    pub fn blocks(self) -> bool {
        self.properties().is_solid
    }

    pub fn can_hold_ship(self) -> bool {
        !self.blocks() && !self.properties().swallows
    }

    /// Whether it is in a ship's way, and no hit takes it away.
    pub fn is_lasting_obstacle(self) -> bool {
        !self.can_hold_ship() && !self.is_loose()
    }

    pub fn with_article(self) -> String {
        format!("{} {}", if self == Self::Asteroid { "an" } else { "a" }, self.name())
    }

    pub fn name(self) -> String {
        self.to_string().replace('_', " ")
    }
}

/// One terrain entity, copied out of the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Feature {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub quadrant: Option<Quadrant>,
    pub at: Sector,
    pub kind: Terrain,
}
