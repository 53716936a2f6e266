//! The numbers, powers and places in `assets/war.toml`.

use serde::Deserialize;

use super::engagement::TerrainCounts;
use crate::rules::{Class, HazardKind, Item, Objective, data_key};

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
    pub supernova_every: u32,
    pub supernova_warning: u32,
    pub defeats_to_flagship: u32,
    pub fewest_ships: usize,
    pub most_ships: usize,
    /// On the board at once. Any more wait on their marks.
    pub most_enemies: usize,
    pub turns: Turns,
    pub last_stand: LastStand,
    pub hazards: Vec<HazardKind>,
    pub hazard_share: f64,
    pub tested_share: f64,
    /// How many ways to move and aim a fleet weighs, each turn.
    pub enemy_plans: usize,
    /// What a ruthless fleet hopes to cost a careful player, in a turn.
    pub ruthless_loss: u32,
    pub runner_hull: u32,
    pub prize_hull: u32,
    /// What there is to destroy, and to rescue.
    pub station: Class,
    pub escape_pod: Class,
    pub objectives: Vec<Objective>,
    pub stakes: ResolveChanges,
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

/// How long each kind of battle can last.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Turns {
    pub hold_out: u32,
    pub objective: u32,
    pub flagship: u32,
    /// The turn on which a leader comes, or a second station.
    pub latecomer: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LastStand {
    /// The stardates that the player has to prepare.
    pub warning: u32,
    pub turns: u32,
    /// The turn on which the flagship comes.
    pub flagship_turn: u32,
    /// Than a fleet of that stardate has.
    pub more_ships: usize,
    /// What each fleet that is still abroad adds to it.
    pub ships_from_fleet: usize,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ResolveChanges {
    pub world_falls: i32,
    pub starbase_falls: i32,
    pub relief: i32,
    pub failed_objective: i32,
    /// It adds to the full resolve too, so it is never wasted.
    pub optional_goal: u32,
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
    /// From 1.
    pub rank: usize,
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
            /// The player's ship has these.
            #[serde(skip)]
            pub own_items: Vec<Item>,
        }

        #[derive(Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub(super) enum Hardship {
            $($change($kind),)*
            EnemyItem(Item),
            OwnItem(Item),
        }

        impl Difficulty {
            pub(super) fn apply(&mut self, change: Hardship) {
                match change {
                    $(Hardship::$change(value) => self.$field = value,)*
                    Hardship::EnemyItem(item) => self.enemy_items.push(item),
                    Hardship::OwnItem(item) => self.own_items.push(item),
                }
            }
        }
    };
}

difficulty! {
    resolve, Resolve: u32;
    ships, Ships: usize;
    growth, Growth: u32;
    first_wave, FirstWave: usize;
    colonies, Colonies: usize;
    doctrines_from, DoctrinesFrom: u32;
    doctrines, Doctrines: usize;
    elites_from, ElitesFrom: Vec<u32>;
    hazards_from, HazardsFrom: u32;
    ruthless_from, RuthlessFrom: u32;
    launch_every, LaunchEvery: u32;
    build_every, BuildEvery: u32;
    raid_every, RaidEvery: u32;
    siege_time, SiegeTime: u32;
    slots, Slots: usize;
    flagships_at_once, FlagshipsAtOnce: usize;
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StartingShip {
    pub class: Class,
    /// Of a rank's resolve, if not all.
    pub resolve_percent: Option<u32>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InvaderData {
    pub key: String,
    pub name: String,
    pub adjective: String,
    pub colour: [u8; 3],
    pub flagship: Option<Class>,
    /// The ships that fly beside its flagship.
    #[serde(default)]
    pub turrets: Vec<Class>,
    /// Those that its flagship launches on every turn.
    #[serde(default)]
    pub launches: Vec<Class>,
    pub ships: Vec<Class>,
    #[serde(default)]
    pub elites: Vec<Class>,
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
    /// What it lends for the last stand, if it is still ours.
    pub gift: Option<Item>,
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
    /// How hard a War is: one rank of the ladder.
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

impl Tuning {
    /// What a War at that rank begins with.
    pub fn resolve_of(&self, ship: Class, level: Level) -> u32 {
        let percent = self.ships.iter().find(|own| own.class.key() == ship.key()).and_then(|own| own.resolve_percent);
        (level.difficulty().resolve * percent.unwrap_or(100)).div_ceil(100).max(1)
    }
}

impl InvaderData {
    /// Every class that it can bring.
    pub fn classes(&self) -> impl Iterator<Item = Class> {
        [&self.ships, &self.elites, &self.turrets, &self.launches].into_iter().flatten().chain(&self.flagship).copied()
    }
}

impl Level {
    /// How many there are.
    pub const RANKS: usize = 12;
    /// The ranks of the three levels that every game has, which need no earning.
    pub const NAMED: [(usize, &str); 3] = [(1, "cadet"), (4, "captain"), (8, "admiral")];

    pub fn rank(self) -> usize {
        self.data().rank
    }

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
