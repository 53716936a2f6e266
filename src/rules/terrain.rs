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
}

impl Terrain {
    pub fn blocks(self) -> bool {
        matches!(self, Self::Star | Self::Starbase | Self::Colony | Self::Asteroid | Self::Web | Self::Mine)
    }

    pub fn can_hold_ship(self) -> bool {
        !self.blocks() && self != Self::BlackHole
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

impl Feature {
    pub(super) fn spawn(&self, world: &mut World) {
        let name: &'static str = self.kind.into();
        let mut entity = world.spawn((Name::new(name), self.kind, self.at));
        if let Some(quadrant) = self.quadrant {
            entity.insert(quadrant);
        }
    }
}

/// Where each piece of terrain is, for the systems of the one-board games.
#[derive(bevy_ecs::system::SystemParam)]
pub(super) struct TerrainQuery<'w, 's> {
    // A ship has a `Sector` too, and systems that move ships also read the map.
    features: Query<'w, 's, (&'static Terrain, &'static Sector), Without<super::ShipId>>,
}

impl TerrainQuery<'_, '_> {
    pub fn all(&self, kind: Terrain) -> impl Iterator<Item = Sector> {
        self.features.iter().filter(move |(terrain, _)| **terrain == kind).map(|(_, at)| *at)
    }

    pub fn has(&self, kind: Terrain, at: Sector) -> bool {
        self.all(kind).any(|sector| sector == at)
    }

    pub fn obstacles(&self) -> impl Iterator<Item = Sector> {
        self.features.iter().filter(|(terrain, _)| terrain.blocks()).map(|(_, at)| *at)
    }
}
