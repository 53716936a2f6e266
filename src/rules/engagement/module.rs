//! Modules: rows of `assets/modules.toml` that list components for the player's ship.

use std::sync::LazyLock;

use serde::Deserialize;

use super::Device;
use crate::rules::data_key::data_key;
use crate::rules::{Class, PartRow, Parts};

static MODULES: LazyLock<Vec<ModuleData>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct File {
        module: Vec<ModuleData>,
    }
    toml::from_str::<File>(include_str!("../../../assets/modules.toml")).expect("assets/modules.toml is valid").module
});

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ModuleData {
    pub key: String,
    pub name: String,
    /// For the action bar, if the name is too long.
    pub button: Option<String>,
    pub art: String,
    pub text: String,
    /// The basic actions, as they are typed, whose usual help it makes untrue.
    #[serde(default)]
    pub changes: Vec<String>,
    parts: Parts,
    /// The classes that give it up when boarded. Such a module is never salvage.
    #[serde(default)]
    pub from: Vec<Class>,
    /// A module with a price is an upgrade: it takes no slot, and stays for good.
    pub price: Option<Price>,
    /// How much the autopilot wants it, from 1 to 100.
    pub worth: i64,
    pub example: Example,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Price {
    Hull(u8),
    Resolve(u8),
    Torpedoes(u8),
    Probes(u8),
}

/// A small board that shows a module at work.
#[derive(Debug, Deserialize)]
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
    /// Something that takes one of the player's slots, or an upgrade, which takes none.
    Module, for ModuleData, in MODULES
}

impl Module {
    pub const SLOTS: usize = 4;

    /// A module is fitted when the ship has its components.
    pub fn all_in(parts: &Parts) -> impl Iterator<Item = Self> {
        Self::all().filter(|module| module.is_in(parts))
    }

    pub fn in_slots(parts: &Parts) -> impl Iterator<Item = Self> {
        Self::all_in(parts).filter(|module| !module.is_upgrade())
    }

    pub fn is_upgrade(self) -> bool {
        self.data().price.is_some()
    }

    pub fn is_in(self, parts: &Parts) -> bool {
        parts.includes(&self.data().parts)
    }

    pub fn fit(self, parts: &mut Parts) {
        parts.take_from(&self.data().parts);
    }

    pub fn remove(self, parts: &mut Parts) {
        let own = &self.data().parts;
        PartRow::all().filter(|row| (row.is_in)(own)).for_each(|row| (row.set)(parts, false));
    }

    pub fn signature_of(class: Class) -> Option<Self> {
        Self::all().find(|module| module.data().from.contains(&class))
    }

    /// The action that it adds, if it adds one.
    pub fn device(self) -> Option<Device> {
        Device::all_in(&self.data().parts).next()
    }
}
