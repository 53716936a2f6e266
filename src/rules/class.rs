//! Ship classes: rows of `assets/classes.toml`, or a scenario's own, that list components.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::{LazyLock, Mutex};

use bevy_ecs::prelude::*;
use bevy_reflect::Reflect;
use serde::{Deserialize, Serialize};

use super::{Parts, Rules, Side};

static BUILT_IN: LazyLock<Vec<ClassData>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct File {
        class: Vec<ClassData>,
    }
    let file: File = toml::from_str(include_str!("../../assets/classes.toml")).expect("assets/classes.toml is valid");
    file.class
});

thread_local! {
    /// See [`Class::reading_with`].
    static BEING_READ: RefCell<Vec<Class>> = const { RefCell::new(Vec::new()) };
}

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
    pub games: Vec<Rules>,
    pub summary: String,
    pub advice: String,
    pub parts: Parts,
    /// What it is in a game whose ships are built on another scale.
    #[serde(default)]
    pub variant: HashMap<Rules, Variant>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Variant {
    summary: String,
    advice: String,
    parts: Parts,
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

/// Gives a ship its name and picture. No rule looks at it.
#[derive(Component, Reflect, Clone, Copy)]
#[reflect(opaque)]
#[reflect(Component, Clone, Debug)]
pub struct Class(&'static ClassData);

impl Class {
    /// The built-in ones.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        BUILT_IN.iter().map(Self)
    }

    /// A built-in one, in any letter case.
    pub fn named(key: &str) -> Option<Self> {
        Self::all().find(|class| class.key().eq_ignore_ascii_case(key))
    }

    pub fn of_game(rules: Rules) -> impl Iterator<Item = Self> + Clone {
        Self::all().filter(move |class| class.data().games.contains(&rules.of_ships()))
    }

    /// A scenario's own class. Each is kept for the rest of the run, once, so that a class stays cheap to copy.
    pub fn define(data: ClassData) -> Self {
        static DEFINED: Mutex<Vec<Class>> = Mutex::new(Vec::new());
        let mut defined = DEFINED.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        defined.iter().copied().find(|class| *class.0 == data).unwrap_or_else(|| {
            let class = Self(Box::leak(Box::new(data)));
            defined.push(class);
            class
        })
    }

    /// A class is stored as its key. While `read` runs, a key means one of `own` before it means a built-in class.
    pub fn reading_with<T>(own: &[Self], read: impl FnOnce() -> T) -> T {
        let outer = BEING_READ.replace(own.to_vec());
        let result = read();
        BEING_READ.set(outer);
        result
    }

    pub fn key(self) -> &'static str {
        &self.0.key
    }

    pub fn data(self) -> &'static ClassData {
        self.0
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
        self.0.variant.get(&rules.of_ships())
    }

    pub fn letter(self, side: Side) -> char {
        self.0.enemy_letter.filter(|_| side != Side::Player).unwrap_or(self.0.letter)
    }

    /// The name of its built-in picture.
    pub fn art(self, side: Side) -> &'static str {
        self.0.enemy_art.as_deref().filter(|_| side == Side::Enemy).or(self.0.art.as_deref()).unwrap_or(self.key())
    }
}

impl PartialEq for Class {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Class {}

impl Ord for Class {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        (self.key(), std::ptr::from_ref(self.0)).cmp(&(other.key(), std::ptr::from_ref(other.0)))
    }
}

impl PartialOrd for Class {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl std::hash::Hash for Class {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

impl std::fmt::Debug for Class {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.key())
    }
}

impl Serialize for Class {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.key())
    }
}

impl<'de> Deserialize<'de> for Class {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let key = String::deserialize(deserializer)?;
        let own = BEING_READ.with_borrow(|own| own.iter().copied().find(|class| class.key() == key));
        own.or_else(|| Self::named(&key)).ok_or_else(|| serde::de::Error::custom(format!("unknown class {key:?}")))
    }
}
