//! Items: the modules and upgrades of the player's ship, and the traits of the enemy's.

use bevy_ecs::prelude::*;
use bevy_reflect::Reflect;
use serde::{Deserialize, Serialize};

use super::Side;
use crate::rules::{ActionRule, Modifier, Quality, Trigger, data_key};

/// A row of `assets/items.toml`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemData {
    pub key: String,
    pub name: String,
    /// For a button, if the name is too long.
    pub short_name: Option<String>,
    /// What a scenario and JSON call it, if that is not `key`.
    pub ability: Option<String>,
    pub art: String,
    #[serde(default)]
    pub kind: ItemKind,
    pub pack: Option<Pack>,
    /// What an upgrade costs.
    pub price: Option<Price>,
    /// Whether a scenario can give this module to a ship that is not the player's.
    #[serde(default)]
    pub any_ship: bool,
    /// What `"rating"` stands for in its rules.
    pub rating: Option<u32>,
    pub lends: Option<Lent>,
    pub action: Option<ActionRule>,
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    #[serde(default)]
    pub qualities: Vec<Quality>,
    #[serde(default)]
    pub triggers: Vec<Trigger>,
    /// Advice for the end of its card. The rest of the card is made from its rules.
    pub note: Option<String>,
    /// How much the autopilot wants it, from 1 to 100.
    #[serde(default)]
    pub worth: u8,
    pub example: Option<Example>,
    /// Its place in the table. A ship's items act in this order, however they were fitted.
    #[serde(skip)]
    pub order: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ItemKind {
    /// It takes a slot.
    #[default]
    Module,
    /// It takes none, and stays for good.
    Upgrade,
    /// It comes with a class or a doctrine, and is never a reward.
    Trait,
}

/// The kind of play that an item belongs with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
pub enum Pack {
    Collision,
    Crossfire,
    Nova,
    Shields,
    Jump,
    Capture,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Price {
    Hull(u8),
    Resolve(u8),
    Torpedoes(u8),
    Probes(u8),
}

/// A component that a ship has for as long as it has the item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lent {
    Cloak,
    TranswarpRange(u32),
    /// As if the phasers had already hit it this many times.
    BorgAdaptation(u32),
}

/// A small board that shows an item at work.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Example {
    /// The ships other than the player's and the terrain, as a scenario lists them.
    #[serde(default)]
    pub ships: String,
    #[serde(default)]
    pub terrain: String,
    pub at: [i32; 2],
    /// Typed orders.
    pub orders: Vec<String>,
}

data_key! {
    /// A module, an upgrade or a trait.
    Item, for ItemData, called "item"
}

impl Item {
    /// How many modules a ship has room for.
    pub const SLOTS: usize = 4;

    pub fn is_upgrade(self) -> bool {
        self.data().kind == ItemKind::Upgrade
    }

    pub fn takes_slot(self) -> bool {
        self.data().kind == ItemKind::Module
    }

    pub fn is_trait(self) -> bool {
        self.data().kind == ItemKind::Trait
    }

    pub fn suits(self, side: Side) -> bool {
        side == Side::Player || self.is_trait() || self.data().any_ship
    }

    pub fn short_name(self) -> &'static str {
        self.data().short_name.as_ref().unwrap_or(&self.data().name)
    }

    pub fn ability(self) -> &'static str {
        self.data().ability.as_deref().unwrap_or(self.key())
    }
}

/// An item on one ship. It is an entity of its own, related to that ship.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[reflect(Component)]
#[serde(from = "StoredFitting", into = "StoredFitting")]
pub struct Fitting {
    pub item: Item,
    /// In place of the item's own rating.
    pub rated: Option<u32>,
}

impl Fitting {
    pub fn rating(self) -> u32 {
        self.rated.or(self.item.data().rating).unwrap_or(0)
    }
}

impl From<Item> for Fitting {
    fn from(item: Item) -> Self {
        Self { item, rated: None }
    }
}

/// Nearly always just the key.
#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "unknown item: write the key of one, or { item, rating }")]
enum StoredFitting {
    Usual(Item),
    Rated { item: Item, rating: u32 },
}

impl From<StoredFitting> for Fitting {
    fn from(stored: StoredFitting) -> Self {
        match stored {
            StoredFitting::Usual(item) => item.into(),
            StoredFitting::Rated { item, rating } => Self { item, rated: Some(rating) },
        }
    }
}

impl From<Fitting> for StoredFitting {
    fn from(Fitting { item, rated }: Fitting) -> Self {
        rated.map_or(Self::Usual(item), |rating| Self::Rated { item, rating })
    }
}

/// The ship that an item is on.
#[derive(Component, Reflect)]
#[reflect(Component)]
#[relationship(relationship_target = Fittings)]
pub struct FittedTo(pub Entity);

/// The entities of a ship's items. They go when it does.
#[derive(Component)]
#[relationship_target(relationship = FittedTo, linked_spawn)]
pub struct Fittings(Vec<Entity>);
