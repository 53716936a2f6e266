//! The medals in `assets/medals.toml`, and what they open.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::rules::{Class, Item, Pack, data_key};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MedalData {
    pub key: String,
    pub name: String,
    pub art: String,
    pub within: Span,
    #[serde(default)]
    pub at_least: BTreeMap<Stunt, u32>,
    /// What must not happen meanwhile.
    #[serde(default)]
    pub without: Vec<Stunt>,
}

data_key! {
    /// A stunt to be done in a War.
    Medal, for MedalData, called "medal"
}

/// The stretch of a War in which a medal's stunts are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::EnumCount)]
#[serde(rename_all = "snake_case")]
pub enum Span {
    Action,
    /// Up to the enemy's next move.
    Turn,
    WonBattle,
    War,
    WonWar,
}

/// Something that is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::EnumCount)]
#[serde(rename_all = "snake_case")]
pub enum Stunt {
    Kills,
    CrossfireKills,
    NovaKills,
    FlareKills,
    Swallowed,
    Captures,
    EliteCaptures,
    Shots,
    Moves,
    Jumps,
    Collisions,
    Crossfire,
    Novas,
    /// The player's items that act.
    Links,
    ShieldHits,
    HullHits,
    ColonyHits,
    HeldBack,
    Jams,
    Rescues,
    EnemiesThroughWormholes,
    Flagships,
    Reliefs,
    FleetsBurnt,
    MarkTwos,
    WorldsFallen,
    Dockings,
}

/// What so many medals open.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Unlock {
    pub medals: usize,
    pub opens: Locked,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Locked {
    Ship(Class),
    Pack(Pack),
    RuleBreaker(Item),
}

/// What a War is not to deal, since the player has yet to earn it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Withheld {
    pub packs: Vec<Pack>,
    pub items: Vec<Item>,
}

impl Withheld {
    pub fn is_nothing(&self) -> bool {
        *self == Self::default()
    }
}
