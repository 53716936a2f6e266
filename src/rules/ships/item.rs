//! Items: the modules and upgrades of the player's ship, and the traits of the enemy's.

use serde::{Deserialize, Serialize};

use super::Side;
use crate::rules::{ActionRule, Happening, Modifier, Quality, Trigger, data_key};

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
    /// It is never salvage, and its owners give it up whichever packs are dealt.
    #[serde(default)]
    pub boarding_only: bool,
    /// The keys of the items that a War never gives together with it.
    #[serde(default)]
    pub excludes: Vec<String>,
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
    pub mark_ii: Option<MarkTwo>,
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

/// What a module gains when a second of its kind is taken from a ship.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct MarkTwo {
    /// In place of the item's own.
    pub rating: Option<u32>,
    pub modifiers: Vec<Modifier>,
    pub qualities: Vec<Quality>,
    pub triggers: Vec<Trigger>,
    /// What a scenario calls it.
    #[serde(skip)]
    pub ability: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ItemKind {
    /// It takes a slot.
    #[default]
    Module,
    /// It takes none, and stays for good.
    Upgrade,
    /// An upgrade whose price is a drawback.
    RuleBreaker,
    /// It comes with a class or a doctrine, and is never a reward.
    Trait,
    /// A trait of one of the player's ships.
    Fixture,
    /// An action that a world lends for the last stand. It works once.
    Gift,
}

/// The kind of play that an item belongs with.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display, strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
pub enum Pack {
    Collision,
    Crossfire,
    Nova,
    Shields,
    Jump,
    Capture,
}

impl Pack {
    pub fn happening(self) -> Happening {
        match self {
            Self::Collision => Happening::Collision,
            Self::Crossfire => Happening::Crossfire,
            Self::Nova => Happening::Nova,
            Self::Shields => Happening::ShieldHit,
            Self::Jump => Happening::Jump,
            Self::Capture => Happening::Capture,
        }
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Price {
    /// Off the full hull, since a starbase would give back anything less.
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
    /// The abilities of other items that it needs.
    #[serde(default)]
    pub with: Vec<String>,
    /// Typed orders.
    pub orders: Vec<String>,
}

data_key! {
    /// A module, an upgrade or a trait.
    Item, for ItemData, called "item"
}

impl Item {
    /// The most modules that a ship has room for.
    pub const SLOTS: usize = 4;

    pub fn is_upgrade(self) -> bool {
        matches!(self.data().kind, ItemKind::Upgrade | ItemKind::RuleBreaker)
    }

    pub fn breaks_rules(self) -> bool {
        self.data().kind == ItemKind::RuleBreaker
    }

    pub fn excludes(self, other: Self) -> bool {
        let names = |one: Self, other: Self| one.data().excludes.iter().any(|key| key == other.key());
        names(self, other) || names(other, self)
    }

    pub fn takes_slot(self) -> bool {
        self.data().kind == ItemKind::Module
    }

    pub fn is_trait(self) -> bool {
        matches!(self.data().kind, ItemKind::Trait | ItemKind::Fixture | ItemKind::Gift)
    }

    pub fn is_gift(self) -> bool {
        self.data().kind == ItemKind::Gift
    }

    pub fn suits(self, side: Side) -> bool {
        side == Side::Player || self.data().kind == ItemKind::Trait || self.data().any_ship
    }

    pub fn short_name(self) -> &'static str {
        self.data().short_name.as_ref().unwrap_or(&self.data().name)
    }

    pub fn ability(self) -> &'static str {
        self.data().ability.as_deref().unwrap_or(self.key())
    }
}
