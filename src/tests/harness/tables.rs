//! Short ways to the built-in rows. The game itself must always ask the tables that it is played with.

use crate::rules::war::{Doctrine, Invader, Level, Site};
use crate::rules::{Class, Content, Encounter, Item, Rules, row_named};
use crate::scenario::{Setup, example_of};

macro_rules! rows {
    ($($key:ty: $($table:ident).+;)*) => {$(
        #[allow(dead_code, reason = "not every kind of row is asked for both ways")]
        impl $key {
            pub fn all() -> impl Iterator<Item = Self> + Clone {
                Content::built_in()$(.$table)+.iter().copied()
            }

            pub fn named(key: &str) -> Option<Self> {
                row_named(&Content::built_in()$(.$table)+, key)
            }
        }
    )*};
}

rows! {
    Item: items;
    Class: classes;
    Encounter: encounters;
    Level: war.levels;
    Site: war.sites;
    Invader: war.invaders;
    Doctrine: war.doctrines;
}

impl Class {
    pub fn of_game(rules: Rules) -> impl Iterator<Item = Self> + Clone {
        Content::built_in().classes_of(rules)
    }
}

pub fn example(item: Item) -> Setup {
    example_of(item, Content::built_in()).unwrap().unwrap()
}
