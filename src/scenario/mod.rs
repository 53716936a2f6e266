//! Scenario files: read, validated, and turned into the opening position of a game.

mod builtin;
mod campaign;
mod custom;
mod file;
mod galaxy;
mod layout;
mod muster;
mod read;
mod start;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use builtin::{Builtin, builtins, fingerprint};
pub use campaign::{Par, Tip};
pub use custom::CustomBattle;
pub use read::ScenarioError;

use crate::rules::patrol::{Level, Stardates};
use crate::rules::{Class, Galaxy, Objective, Parts, Quadrant, Rules, Sector, Seed, Side, Terrain};

pub const ENEMY_HULLS: std::ops::RangeInclusive<u32> = 1..=9999;

/// A valid scenario. Every one can be started with any seed.
#[derive(Debug)]
pub struct Scenario {
    /// Which built-in scenario this is, if any.
    pub id: Option<String>,
    /// The file's text, which a record keeps in full.
    pub source: String,
    pub name: String,
    pub briefing: String,
    pub galaxy: Galaxy,
    pub objective: Objective,
    pub last_turn: Option<u32>,
    pub par: Option<Par>,
    pub tips: Vec<Tip>,
    level: Option<&'static Level>,
    stardates: Option<Stardates>,
    ships: Vec<ShipPlan>,
    terrain: Vec<TerrainPlan>,
}

impl Scenario {
    pub fn rules(&self) -> Rules {
        self.galaxy.rules
    }
}

/// Where something starts. What is left open is drawn at random.
#[derive(Clone, Copy, Debug)]
struct Place {
    quadrant: Option<Quadrant>,
    at: Option<Sector>,
}

#[derive(Clone, Debug)]
struct ShipPlan {
    class: Class,
    side: Side,
    place: Place,
    parts: Parts,
    /// The turn on which it joins the battle, if not there from the start.
    arrives: Option<u32>,
    energy_from_level: bool,
}

#[derive(Clone, Copy, Debug)]
struct TerrainPlan {
    kind: Terrain,
    place: Place,
}

/// What the player chooses before a game, over and above the scenario.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub enemy_hull: Option<u32>,
    pub level: Option<String>,
}

/// Everything that decides how a game begins.
#[derive(Clone, Debug)]
pub struct Setup {
    pub scenario: Arc<Scenario>,
    pub options: Options,
    pub seed: Seed,
}

impl Setup {
    pub fn level(&self) -> &'static Level {
        self.options.level.as_deref().and_then(Level::named).or(self.scenario.level).unwrap_or_else(Level::standard)
    }
}

/// A seed short enough to read out to a friend.
pub fn random_seed() -> Seed {
    rand::random_range(1..1_000_000)
}
