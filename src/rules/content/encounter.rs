//! What a signal can turn out to be, from `assets/encounters.toml`, and the gains that encounters and rewards are made of.

use serde::{Deserialize, Serialize};

use crate::rules::{Class, Fitting, Happening, Item, data_key};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EncounterData {
    pub key: String,
    pub name: String,
    pub art: String,
    pub text: String,
    #[serde(rename = "choice")]
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub text: String,
    pub effects: Vec<Gain>,
    pub needs: Option<Need>,
    pub later: Option<Later>,
}

/// What a ship must be or have, to give an answer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Need {
    Item(Item),
    Ship(Class),
    /// Any fitted item that causes this.
    Causes(Happening),
}

/// How an answer comes back.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Later {
    /// In stardates.
    pub after: u32,
    pub text: String,
    pub effects: Vec<Gain>,
}

data_key! {
    /// What is found at a signal.
    Encounter, for EncounterData, called "signal"
}

/// A gain or a cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gain {
    Module(Item),
    /// A choice among this many.
    Modules(u32),
    Hull(i32),
    /// A module that is owned becomes its Mark II.
    MarkTwo(Item),
    /// A change to the full hull, for good.
    Plating(i32),
    Torpedoes(i32),
    Resolve(i32),
    /// Resolve, and room for it.
    FullResolve(u32),
    Probes(i32),
    /// Every siege takes this many stardates longer.
    Sieges(i32),
    /// The nearest fleet loses this many ships.
    Sabotage(u32),
    /// Raiders set out.
    Raid,
}

impl Gain {
    /// The item that it gives, if it gives one.
    pub fn fitting(self) -> Option<Fitting> {
        match self {
            Self::Module(item) => Some(item.into()),
            Self::MarkTwo(item) => Some(Fitting::mark_ii(item)),
            _ => None,
        }
    }

    /// Whether it is an item, or a choice of them.
    pub fn is_item(self) -> bool {
        matches!(self, Self::Module(_) | Self::Modules(_) | Self::MarkTwo(_))
    }

    pub fn is_cost(self) -> bool {
        match self {
            Self::Hull(change)
            | Self::Plating(change)
            | Self::Torpedoes(change)
            | Self::Resolve(change)
            | Self::Probes(change)
            | Self::Sieges(change) => change < 0,
            Self::Raid => true,
            Self::Module(_) | Self::Modules(_) | Self::MarkTwo(_) | Self::Sabotage(_) | Self::FullResolve(_) => false,
        }
    }
}
