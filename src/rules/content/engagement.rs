//! The numbers in `assets/engagement.toml`.

use serde::Deserialize;

use crate::rules::{Bonus, Class, Objective};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub turns: u32,
    pub objectives: Vec<Objective>,
    pub rivals: f64,
    pub bonuses: Vec<Bonus>,
    pub hunters: f64,
    pub terrain: TerrainCounts,
    #[serde(rename = "level")]
    pub levels: Vec<Level>,
    #[serde(rename = "fleet")]
    pub fleets: Vec<FleetList>,
    pub visitor: ShortBattle,
    pub versus: ShortBattle,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TerrainCounts {
    pub colonies: usize,
    pub stars: usize,
    pub asteroids: usize,
    pub black_holes: usize,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    pub name: String,
    pub resolve: u32,
    /// How many enemies are there on turn 1.
    pub at_start: usize,
    /// The turn of each later one.
    pub arrivals: Vec<u32>,
    /// The chance that a flagship leads them.
    pub flagship: f64,
    /// Of the ship to intercept, and of the ship to capture. One that adapts has two thirds as much.
    pub runner_hull: u32,
    pub prize_hull: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FleetList {
    pub flagship: Class,
    pub ships: Vec<Class>,
}

/// A battle to survive, on the same terms every time. Only its board is dealt.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShortBattle {
    pub turns: u32,
    pub resolve: u32,
    /// The turn on which each enemy comes.
    pub arrivals: Vec<u32>,
    /// The first always leads, and the others are drawn.
    pub ships: Vec<Class>,
    pub opening: Opening,
}

impl Tuning {
    pub fn level(&self, name: &str) -> Option<&Level> {
        self.levels.iter().find(|level| level.name.eq_ignore_ascii_case(name))
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opening {
    /// Doing nothing would cost a colony or an ally something, and doing the right thing would cost nothing.
    Puzzle,
    /// One push answers it, by making one enemy destroy another. Doing nothing at all loses the battle.
    Crossfire,
    /// As a puzzle, for the ship as it is fitted: the ace loses nothing.
    Fair,
    /// That, and `greedy` loses something.
    Testing,
}
