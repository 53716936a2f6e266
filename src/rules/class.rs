//! Ship classes: rows of `assets/classes.toml` that list components.

use std::collections::HashMap;
use std::sync::LazyLock;

use bevy::ecs::prelude::*;
use bevy::reflect::Reflect;
use serde::{Deserialize, Deserializer, Serialize, de};

use super::{Parts, Rules, Side};

static CLASSES: LazyLock<Vec<ClassData>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct File {
        class: Vec<ClassData>,
    }
    let file: File = toml::from_str(include_str!("../../assets/classes.toml")).expect("assets/classes.toml is valid");
    file.class
});

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClassData {
    pub key: String,
    pub name: String,
    /// What the log calls it.
    pub short_name: String,
    pub letter: char,
    /// The letter when the computer flies it, if that differs.
    pub enemy_letter: Option<char>,
    /// The picture when the computer flies it, if that is not `key`.
    pub enemy_art: Option<String>,
    /// Whether its picture keeps its way up instead of turning.
    #[serde(default)]
    pub upright: bool,
    pub games: Vec<Rules>,
    pub summary: String,
    pub advice: String,
    pub parts: Parts,
    /// What it is in a game whose ships are built on another scale.
    #[serde(default)]
    variant: HashMap<Rules, Variant>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Variant {
    summary: String,
    advice: String,
    parts: Parts,
}

/// Gives a ship its name and picture. No rule looks at it.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[reflect(Component)]
pub struct Class(&'static str);

impl Class {
    pub fn all() -> impl Iterator<Item = Self> {
        CLASSES.iter().map(|data| Self(&data.key))
    }

    pub fn of_game(rules: Rules) -> impl Iterator<Item = Self> {
        Self::all().filter(move |class| class.data().games.contains(&rules))
    }

    pub fn named(key: &str) -> Option<Self> {
        Self::all().find(|class| class.0.eq_ignore_ascii_case(key))
    }

    pub fn key(self) -> &'static str {
        self.0
    }

    pub fn data(self) -> &'static ClassData {
        CLASSES.iter().find(|data| data.key == self.0).expect("a Class is only made from a sheet's key")
    }

    pub fn parts(self, rules: Rules) -> &'static Parts {
        self.variant(rules).map_or(&self.data().parts, |variant| &variant.parts)
    }

    pub fn summary(self, rules: Rules) -> &'static str {
        self.variant(rules).map_or(&self.data().summary, |variant| &variant.summary)
    }

    pub fn advice(self, rules: Rules) -> &'static str {
        self.variant(rules).map_or(&self.data().advice, |variant| &variant.advice)
    }

    fn variant(self, rules: Rules) -> Option<&'static Variant> {
        self.data().variant.get(&rules)
    }

    pub fn letter(self, side: Side) -> char {
        let data = self.data();
        data.enemy_letter.filter(|_| side != Side::Player).unwrap_or(data.letter)
    }
}

impl<'de> Deserialize<'de> for Class {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let key = String::deserialize(deserializer)?;
        Self::named(&key).ok_or_else(|| de::Error::custom(format!("unknown class {key:?}")))
    }
}
