//! Ship classes: rows of `assets/classes.toml`, or a scenario's own, that list components.

use std::collections::HashMap;
use std::sync::Mutex;

use bevy_ecs::prelude::*;
use serde::Deserialize;

use super::{Item, Parts, Side};
use crate::rules::{Rules, data_key};

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClassData {
    pub key: String,
    pub name: String,
    /// What the log calls it.
    pub short_name: String,
    pub letter: char,
    /// The letter when the computer flies it, if that differs.
    pub enemy_letter: Option<char>,
    /// Its built-in picture, if that is not `key`.
    pub art: Option<String>,
    /// Likewise, when the computer flies it.
    pub enemy_art: Option<String>,
    #[serde(skip)]
    pub own_picture: Option<OwnPicture>,
    /// Whether its picture keeps its way up instead of turning.
    #[serde(default)]
    pub upright: bool,
    /// Whether the map warns of it in a fleet.
    #[serde(default)]
    pub elite: bool,
    pub games: Vec<Rules>,
    pub summary: String,
    pub advice: String,
    /// What changes when it is a War's flagship, and cornered.
    pub when_cornered: Option<String>,
    pub parts: Parts,
    /// The module that it gives up when it is boarded in a War. Such a module is never salvage.
    pub prize: Option<Item>,
    /// What it is in a game whose ships are built on another scale.
    #[serde(default)]
    pub variant: HashMap<Rules, Variant>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Variant {
    summary: String,
    advice: String,
    pub parts: Parts,
}

/// A picture that a scenario brings.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnPicture {
    /// No picture that looks different has the same.
    pub name: String,
    /// In place of the built-in picture.
    pub svg: Option<String>,
    pub tint: Option<[u8; 3]>,
}

data_key! {
    /// Gives a ship its name and picture. No rule looks at it.
    #[derive(Component)]
    #[reflect(Component)]
    Class, for ClassData, called "class"
}

impl Class {
    /// A scenario's own class. Each is kept for the rest of the run, once, so that a class stays cheap to copy.
    pub fn define(data: ClassData) -> Self {
        static DEFINED: Mutex<Vec<Class>> = Mutex::new(Vec::new());
        let mut defined = DEFINED.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        defined.iter().copied().find(|class| *class.0 == data).unwrap_or_else(|| {
            let class = Self::keep(data);
            defined.push(class);
            class
        })
    }

    pub fn parts(self, rules: Rules) -> &'static Parts {
        self.variant(rules).map_or(&self.0.parts, |variant| &variant.parts)
    }

    pub fn summary(self, rules: Rules) -> &'static str {
        self.variant(rules).map_or(&self.0.summary, |variant| &variant.summary)
    }

    pub fn advice(self, rules: Rules) -> &'static str {
        self.variant(rules).map_or(&self.0.advice, |variant| &variant.advice)
    }

    fn variant(self, rules: Rules) -> Option<&'static Variant> {
        self.0.variant.get(&rules).or(self.0.variant.get(&rules.of_ships()))
    }

    pub fn letter(self, side: Side) -> char {
        self.0.enemy_letter.filter(|_| side != Side::Player).unwrap_or(self.0.letter)
    }

    /// The name of its built-in picture.
    pub fn art(self, side: Side) -> &'static str {
        self.0.enemy_art.as_deref().filter(|_| side == Side::Enemy).or(self.0.art.as_deref()).unwrap_or(self.key())
    }
}
