//! What a patrol keeps besides its ships and terrain.

use bevy_ecs::prelude::*;
use bevy_reflect::Reflect;
use serde::{Deserialize, Serialize};

use crate::rules::Quadrant;
use crate::rules::basics::patrol::{Stardates, Survey};

/// The state of a patrol that belongs to no one ship.
#[derive(Resource, Reflect, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[reflect(Resource)]
#[serde(deny_unknown_fields)]
pub struct Voyage {
    /// The quadrant on the board, which outlasts the Enterprise.
    pub quadrant: Quadrant,
    pub allowed: Stardates,
    pub used: Stardates,
    pub tally: Tally,
    /// What the computer has recorded, sorted by quadrant.
    pub surveys: Vec<(Quadrant, Survey)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub intelligence: Option<Intelligence>,
}

impl Voyage {
    pub fn time_left(&self) -> Stardates {
        self.allowed - self.used
    }
}

#[derive(Reflect, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    pub klingons_left: u32,
    pub klingons_gone: u32,
    pub self_destructs: u32,
    pub surrenders: u32,
    pub starbases_destroyed: u32,
    /// Kept as it goes, since a surrender after a lost base is worth more than one before.
    pub multiplier: f64,
}

#[derive(Reflect, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Intelligence {
    /// Arrivals in a row that have met no Klingon, since the last report.
    pub empty_warps: u32,
}

impl Intelligence {
    pub const EMPTY_WARPS_FOR_REPORT: u32 = 2;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ChartEntry {
    pub survey: Option<Survey>,
    pub starbases: u32,
}

/// What the player can read about each quadrant now.
#[derive(Clone, Debug, PartialEq)]
pub struct Chart(pub(in crate::rules) Vec<ChartEntry>);
