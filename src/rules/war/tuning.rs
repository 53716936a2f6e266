//! The numbers, powers and places in `assets/war.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::rules::data_key::data_key;
use crate::rules::engagement::{TerrainCounts, WeakPoint};
use crate::rules::{Class, Objective, Parts};

pub static TUNING: LazyLock<Tuning> =
    LazyLock::new(|| toml::from_str(include_str!("../../../assets/war.toml")).expect("assets/war.toml is valid"));

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub warp_range: u32,
    pub worlds: usize,
    pub signals: usize,
    pub probes: u32,
    pub decoy_range: u32,
    pub decoy_time: u32,
    pub siege_time: u32,
    pub supernova_every: u32,
    pub supernova_warning: u32,
    pub defeats_to_flagship: u32,
    pub fewest_ships: usize,
    pub most_ships: usize,
    pub most_waves: usize,
    pub leader_sections: u32,
    pub objectives: Vec<Objective>,
    pub stakes: Stakes,
    pub supplies: Supplies,
    level: Vec<LevelData>,
    #[serde(rename = "ship")]
    pub ships: Vec<StartingShip>,
    invader: Vec<InvaderData>,
    doctrine: Vec<DoctrineData>,
    region: Vec<RegionData>,
    site: Vec<SiteData>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stakes {
    pub world_falls: i32,
    pub starbase_falls: i32,
    pub relief: i32,
    pub failed_objective: i32,
    pub optional_goal: i32,
    pub flagship_destroyed: i32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Supplies {
    pub repair: i32,
    pub torpedoes: i32,
    pub resolve: i32,
    pub plating: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LevelData {
    #[serde(rename = "name")]
    pub key: String,
    pub text: String,
    pub resolve: u32,
    pub ships: usize,
    pub growth: u32,
    pub wave: usize,
    pub doctrines_from: u32,
    pub shields: Vec<u32>,
    pub launch_every: u32,
    pub build_every: u32,
    pub raid_every: u32,
    pub runner_hull: u32,
    pub prize_hull: u32,
    pub flagship_hull: u32,
    pub flagship_bulkheads: [u32; 3],
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StartingShip {
    pub class: Class,
    pub needs: Option<Feat>,
}

/// Something to be done in one War.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Feat {
    Captures(u32),
    Flagships(u32),
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InvaderData {
    pub key: String,
    pub name: String,
    pub adjective: String,
    pub colour: [u8; 3],
    pub flagship: Option<Class>,
    /// The flagship's.
    pub weak_point: Option<WeakPoint>,
    pub ships: Vec<Class>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DoctrineData {
    pub key: String,
    pub name: String,
    pub art: String,
    pub text: String,
    pub parts: Parts,
    /// One ship in this many has the parts.
    pub every: usize,
    /// Whether they are only for ships that fire along a line.
    #[serde(default)]
    pub needs_line: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RegionData {
    pub key: String,
    pub text: String,
    pub terrain: TerrainCounts,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SiteData {
    pub key: String,
    pub name: String,
    pub kind: SiteKind,
    pub art: String,
    /// A key, since the table of regions is still being read.
    region: Option<String>,
    pub held: String,
    pub lost: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum SiteKind {
    Earth,
    World,
    Starbase,
}

data_key! {
    /// How hard a War is.
    Level, for LevelData, in TUNING.level
}

data_key! {
    /// One of the three powers, or a raider.
    Invader, for InvaderData, in TUNING.invader
}

data_key! {
    /// Which world or starbase a place is.
    Site, for SiteData, in TUNING.site
}

data_key! {
    /// What some ships of a later fleet carry.
    Doctrine, for DoctrineData, in TUNING.doctrine
}

impl Invader {
    pub fn is_raider(self) -> bool {
        self.data().flagship.is_none()
    }
}

impl Site {
    pub fn kind(self) -> SiteKind {
        self.data().kind
    }

    /// What a battle for it is fought among, if that is not the usual.
    pub fn region(self) -> Option<&'static RegionData> {
        TUNING.region.iter().find(|region| Some(&region.key) == self.data().region.as_ref())
    }

    pub fn name(self) -> &'static str {
        &self.data().name
    }
}
