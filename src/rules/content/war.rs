//! The numbers, powers and places in `assets/war.toml`.

use serde::Deserialize;

use super::engagement::TerrainCounts;
use crate::rules::ships::engagement::WeakPoint;
use crate::rules::{Class, Item, Objective, data_key};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub warp_range: u32,
    pub worlds: usize,
    pub signals: usize,
    /// How many of the packs of items are dealt.
    pub packs: usize,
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
    /// What the first level starts from.
    pub(super) difficulty: Difficulty,
    #[serde(skip)]
    pub levels: Vec<Level>,
    #[serde(skip)]
    pub ships: Vec<StartingShip>,
    #[serde(skip)]
    pub invaders: Vec<Invader>,
    #[serde(skip)]
    pub doctrines: Vec<Doctrine>,
    #[serde(skip)]
    pub regions: Vec<Region>,
    #[serde(skip)]
    pub sites: Vec<Site>,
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
    pub plating: i32,
}

/// A level as it is written: what it changes in the one before.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LevelStep {
    pub name: String,
    pub text: String,
    pub changes: Vec<Hardship>,
}

#[derive(Debug)]
pub struct LevelData {
    pub key: String,
    pub text: String,
    pub difficulty: Difficulty,
}

/// Declares the numbers that make a War hard, and the change to each.
macro_rules! difficulty {
    ($($field:ident, $change:ident: $kind:ty;)*) => {
        #[derive(Clone, Debug, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct Difficulty {
            $(pub $field: $kind,)*
            /// Every enemy has these.
            #[serde(skip)]
            pub enemy_items: Vec<Item>,
        }

        #[derive(Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub(super) enum Hardship {
            $($change($kind),)*
            EnemyItem(Item),
        }

        impl Difficulty {
            pub(super) fn apply(&mut self, change: Hardship) {
                match change {
                    $(Hardship::$change(value) => self.$field = value,)*
                    Hardship::EnemyItem(item) => self.enemy_items.push(item),
                }
            }
        }
    };
}

difficulty! {
    resolve, Resolve: u32;
    ships, Ships: usize;
    growth, Growth: u32;
    wave, Wave: usize;
    doctrines_from, DoctrinesFrom: u32;
    shields, Shields: Vec<u32>;
    launch_every, LaunchEvery: u32;
    build_every, BuildEvery: u32;
    raid_every, RaidEvery: u32;
    runner_hull, RunnerHull: u32;
    prize_hull, PrizeHull: u32;
    flagship_hull, FlagshipHull: u32;
    flagship_bulkheads, FlagshipBulkheads: [u32; 3];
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

#[derive(Clone, Debug, Deserialize)]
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
    pub gives: Item,
    /// One ship in this many is given it.
    pub every: usize,
    /// Whether it is only for ships that fire along a line.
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
    /// What a battle for it is fought among, if that is not the usual.
    pub region: Option<Region>,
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
    Level, for LevelData, called "level"
}

data_key! {
    /// One of the three powers, or a raider.
    Invader, for InvaderData, called "invader"
}

data_key! {
    /// Which world or starbase a place is.
    Site, for SiteData, called "site"
}

data_key! {
    /// What some ships of a later fleet carry.
    Doctrine, for DoctrineData, called "doctrine"
}

data_key! {
    /// A mix of terrain.
    Region, for RegionData, called "region"
}

impl Level {
    pub fn difficulty(self) -> &'static Difficulty {
        &self.data().difficulty
    }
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

    pub fn name(self) -> &'static str {
        &self.data().name
    }
}
