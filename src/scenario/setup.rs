//! A valid scenario, and the choices that a game of it begins with.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::campaign::{Par, Tip};
use crate::rules::patrol::{Level, Stardates};
use crate::rules::{
    Bonus, Class, Content, Galaxy, Hazard, Objective, Parts, Quadrant, Rules, Sector, Seed, Ship, ShipId, Side,
    Terrain, View, Withheld,
};

pub const ENEMY_HULLS: std::ops::RangeInclusive<u32> = 1..=9999;

/// Every game that has levels has these, easiest first.
pub const LEVELS: [&str; 3] = ["cadet", "captain", "admiral"];

/// A valid scenario. Every one can be started with any seed.
#[derive(Clone, Debug)]
pub struct Scenario {
    pub content: &'static Content,
    /// Which built-in scenario this is, if any.
    pub id: Option<String>,
    /// The file's text, which a record keeps in full.
    pub source: String,
    /// The file that it was read from, which may have been changed since.
    pub path: Option<std::path::PathBuf>,
    pub name: String,
    pub briefing: String,
    /// Told after a win.
    pub debrief: String,
    /// Told after anything else.
    pub advice: String,
    pub scenery: Scenery,
    pub galaxy: Galaxy,
    pub objective: Objective,
    pub last_turn: Option<u32>,
    pub par: Option<Par>,
    pub tips: Vec<Tip>,
    pub own_classes: Vec<Class>,
    /// Whether the file puts everything on one board, and leaves nothing to a generator.
    pub lists_board: bool,
    pub(super) level: Option<&'static str>,
    pub(super) resolve: Option<u32>,
    pub(super) bonus: Option<Bonus>,
    /// How many ships a puzzle asks for.
    pub(super) to_destroy: u32,
    pub(super) to_capture: u32,
    pub(super) hazard: Option<Hazard>,
    pub(super) stardates: Option<Stardates>,
    pub(super) ships: Vec<ShipPlan>,
    pub(super) terrain: Vec<TerrainPlan>,
}

impl Scenario {
    pub fn rules(&self) -> Rules {
        self.galaxy.rules
    }

    /// That of the player's ship.
    pub fn own_class(&self) -> Class {
        self.ships.iter().find(|ship| ship.side == Side::Player).expect("a valid scenario has a player").class
    }

    /// Those that its ships can be of.
    pub fn classes(&self) -> impl Iterator<Item = Class> {
        usable_classes(&self.own_classes, self.rules(), self.content)
    }

    /// One for the win, and one for each goal of its par.
    pub fn most_stars(&self) -> u32 {
        1 + self.par.map_or(0, |par| par.goals().count() as u32)
    }
}

/// How the window shows a scenario. No rule reads it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Scenery {
    pub sky: Option<u32>,
    /// Whether stars that touch are shown as asteroids, which block a sector in the same way.
    pub asteroid_rows: bool,
}

impl Scenery {
    pub fn dress(self, view: View) -> View {
        if self.asteroid_rows { view.with_star_rows_as_asteroids() } else { view }
    }
}

/// A file's own classes, and then the built-in ones whose keys they have not taken.
pub(super) fn usable_classes(own: &[Class], rules: Rules, content: &'static Content) -> impl Iterator<Item = Class> {
    own.iter()
        .copied()
        .chain(content.classes_of(rules).filter(|class| own.iter().all(|other| other.key() != class.key())))
}

/// Where something starts. What is left open is drawn at random.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub(super) quadrant: Option<Quadrant>,
    pub(super) at: Option<Sector>,
}

#[derive(Clone, Debug)]
pub(super) struct ShipPlan {
    pub(super) class: Class,
    pub(super) side: Side,
    pub(super) place: Place,
    pub(super) parts: Parts,
    /// The turn on which it joins the battle, if not there from the start.
    pub(super) arrives: Option<u32>,
    pub(super) energy_from_level: bool,
}

impl ShipPlan {
    pub fn launch(&self, id: u32, at: Sector) -> Ship {
        Ship { id: ShipId(id), class: self.class, side: self.side, at, parts: self.parts.clone() }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct TerrainPlan {
    pub(super) kind: Terrain,
    pub(super) place: Place,
}

/// What the player chooses before a game, over and above the scenario.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub enemy_hull: Option<u32>,
    /// For a War, the key of any rank.
    pub level: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ship: Option<Class>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub intelligence: bool,
    #[serde(skip_serializing_if = "Withheld::is_nothing")]
    pub withheld: Withheld,
}

impl Options {
    /// The first level, if the scenario has levels.
    pub fn easiest(scenario: &Scenario) -> Self {
        Self { level: scenario.refusal_of(OptionKind::Level).is_none().then(|| LEVELS[0].into()), ..Self::default() }
    }
}

/// A field of [`Options`]. Each means something in some games only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionKind {
    EnemyHull,
    Level,
    Rank,
    Ship,
    Intelligence,
}

/// Everything that decides how a game begins.
#[derive(Clone, Debug)]
pub struct Setup {
    pub scenario: Arc<Scenario>,
    pub options: Options,
    pub seed: Seed,
}

impl Setup {
    /// With no option chosen.
    pub fn new(scenario: impl Into<Arc<Scenario>>, seed: Seed) -> Self {
        Self { scenario: scenario.into(), options: Options::default(), seed }
    }

    /// The one chosen, or else the scenario's own.
    pub fn level_name(&self) -> Option<&str> {
        self.options.level.as_deref().or(self.scenario.level)
    }

    /// Patrol's level.
    pub fn level(&self) -> &'static Level {
        self.level_name().and_then(Level::named).unwrap_or_else(Level::standard)
    }
}

/// A seed short enough to read out to a friend.
pub fn random_seed() -> Seed {
    rand::random_range(1..1_000_000)
}
