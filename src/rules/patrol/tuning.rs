//! The numbers in `assets/patrol.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{ShipSystem, Stardates};

pub static TUNING: LazyLock<Tuning> =
    LazyLock::new(|| toml::from_str(include_str!("../../../assets/patrol.toml")).expect("assets/patrol.toml is valid"));

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub default_level: String,
    #[serde(rename = "level")]
    pub levels: Vec<Level>,
    pub galaxy: GalaxyShape,
    pub travel: Travel,
    pub time: Times,
    pub klingon: KlingonFire,
    pub mine: Mines,
    pub score: Points,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    pub name: String,
    pub klingons: usize,
    pub klingon_energy: f64,
    pub stardates: Stardates,
    pub starbases: usize,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GalaxyShape {
    pub stars: [i32; 2],
    pub group_sizes: Vec<usize>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Travel {
    pub impulse_energy: f64,
    pub impulse_time: Stardates,
    pub warp_energy: f64,
    pub warp_time: f64,
    pub warp_start_time: f64,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Times {
    pub firing: Stardates,
    pub docking: Stardates,
    pub listed_damage: Stardates,
    pub repair_rate_when_stopped: f64,
    pub longest_stop: f64,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KlingonFire {
    pub phaser_chance: f64,
    pub phaser_share: [f64; 2],
    pub torpedo_miss_chance: f64,
    pub torpedo_damage: f64,
    pub repair_time: [f64; 2],
    pub system_by_course: [ShipSystem; 8],
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mines {
    pub chance: f64,
    pub damage: [f64; 2],
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Points {
    pub klingon: f64,
    pub self_destruct: f64,
    pub victory: f64,
    pub stardate: f64,
    pub surrender_gain: f64,
    pub starbase_factor: f64,
}

impl Level {
    pub fn named(name: &str) -> Option<&'static Self> {
        TUNING.levels.iter().find(|level| level.name.eq_ignore_ascii_case(name))
    }

    pub fn standard() -> &'static Self {
        Self::named(&TUNING.default_level).expect("the default level is one of the levels")
    }
}
