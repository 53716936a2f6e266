//! An item as one ship has it.

use bevy_ecs::prelude::*;
use bevy_reflect::Reflect;
use serde::{Deserialize, Serialize};

use super::{Item, MarkTwo};
use crate::rules::{Modifier, Quality, Trigger};

/// An item on one ship. It is an entity of its own, related to that ship.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[reflect(Component)]
#[serde(from = "StoredFitting", into = "StoredFitting")]
pub struct Fitting {
    pub item: Item,
    /// In place of the item's own rating.
    pub rated: Option<u32>,
    pub is_mark_ii: bool,
}

impl Fitting {
    pub fn mark_ii(item: Item) -> Self {
        Self { is_mark_ii: true, ..item.into() }
    }

    fn gains(self) -> Option<&'static MarkTwo> {
        self.item.data().mark_ii.as_ref().filter(|_| self.is_mark_ii)
    }

    pub fn name(self) -> String {
        format!("{}{}", self.item.data().name, if self.is_mark_ii { " II" } else { "" })
    }

    pub fn rating(self) -> u32 {
        self.rated.or(self.gains().and_then(|gains| gains.rating)).or(self.item.data().rating).unwrap_or(0)
    }

    pub fn modifiers(self) -> impl Iterator<Item = &'static Modifier> {
        self.item.data().modifiers.iter().chain(self.gains().into_iter().flat_map(|gains| &gains.modifiers))
    }

    pub fn qualities(self) -> impl Iterator<Item = Quality> {
        self.item.data().qualities.iter().chain(self.gains().into_iter().flat_map(|gains| &gains.qualities)).copied()
    }

    pub fn triggers(self) -> impl Iterator<Item = &'static Trigger> {
        self.item.data().triggers.iter().chain(self.gains().into_iter().flat_map(|gains| &gains.triggers))
    }
}

impl From<Item> for Fitting {
    fn from(item: Item) -> Self {
        Self { item, rated: None, is_mark_ii: false }
    }
}

/// Nearly always just the key.
#[derive(Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields, expecting = "unknown item: write the key of one, or { item, rating, mark_ii }")]
enum StoredFitting {
    Usual(Item),
    Changed {
        item: Item,
        #[serde(skip_serializing_if = "Option::is_none")]
        rating: Option<u32>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        mark_ii: bool,
    },
}

impl From<StoredFitting> for Fitting {
    fn from(stored: StoredFitting) -> Self {
        match stored {
            StoredFitting::Usual(item) => item.into(),
            StoredFitting::Changed { item, rating, mark_ii } => Self { item, rated: rating, is_mark_ii: mark_ii },
        }
    }
}

impl From<Fitting> for StoredFitting {
    fn from(fitting: Fitting) -> Self {
        match fitting {
            Fitting { item, rated: None, is_mark_ii: false } => Self::Usual(item),
            Fitting { item, rated, is_mark_ii } => Self::Changed { item, rating: rated, mark_ii: is_mark_ii },
        }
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
