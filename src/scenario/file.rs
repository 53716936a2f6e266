//! A scenario file's values: read with the position of each, or set in code and written out.

use std::collections::HashMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use toml::Spanned;
use toml::de::DeTable;

use super::campaign::{Par, Tip};
use super::fields::Maybe;
use crate::rules::{Class, Hazard, Loadout, Rules, Sector, Tactic, Terrain};
use crate::version::Migrations;

pub(super) const MIGRATIONS: Migrations<fn(&mut DeTable)> = Migrations(&[]);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScenarioFile {
    pub(super) version: Option<u64>,
    pub(super) name: Maybe<String>,
    pub(super) rules: Spanned<String>,
    pub(super) size: Maybe<i64>,
    pub(super) briefing: Maybe<String>,
    pub(super) debrief: Maybe<String>,
    pub(super) advice: Maybe<String>,
    pub(super) sky: Maybe<i64>,
    pub(super) asteroid_rows: Maybe<bool>,
    pub(super) objective: Maybe<String>,
    pub(super) turns: Maybe<i64>,
    pub(super) level: Maybe<String>,
    pub(super) stardates: Maybe<f64>,
    pub(super) resolve: Maybe<i64>,
    pub(super) bonus: Maybe<String>,
    pub(super) destroy: Maybe<i64>,
    pub(super) capture: Maybe<i64>,
    pub(super) hazard: Maybe<Hazard>,
    pub(super) par: Maybe<Par>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) tip: Vec<Spanned<Tip>>,
    #[serde(default, skip_serializing)]
    pub(super) class: Vec<Spanned<ClassEntry>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) ship: Vec<Spanned<ShipEntry>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) star: Vec<Spanned<TerrainEntry>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) starbase: Vec<Spanned<TerrainEntry>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) nebula: Vec<Spanned<TerrainEntry>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) beacon: Vec<Spanned<TerrainEntry>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) colony: Vec<Spanned<TerrainEntry>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) asteroid: Vec<Spanned<TerrainEntry>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) black_hole: Vec<Spanned<TerrainEntry>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) web: Vec<Spanned<TerrainEntry>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) mine: Vec<Spanned<TerrainEntry>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) sentry: Vec<Spanned<TerrainEntry>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) buoy: Vec<Spanned<TerrainEntry>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) wormhole: Vec<Spanned<TerrainEntry>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShipEntry {
    pub(super) class: Spanned<String>,
    pub(super) name: Maybe<String>,
    pub(super) player: Maybe<bool>,
    pub(super) ally: Maybe<bool>,
    pub(super) quadrant: Maybe<Vec<i64>>,
    pub(super) at: Maybe<Vec<i64>>,
    pub(super) count: Maybe<i64>,
    pub(super) tactic: Maybe<String>,
    pub(super) hull: Maybe<i64>,
    pub(super) shields: Maybe<f64>,
    pub(super) damage: Maybe<toml::Value>,
    pub(super) range: Maybe<i64>,
    pub(super) add: Maybe<Vec<Spanned<String>>>,
    pub(super) remove: Maybe<Vec<Spanned<String>>>,
    pub(super) arrives: Maybe<i64>,
    pub(super) energy: Maybe<f64>,
    pub(super) torpedoes: Maybe<i64>,
    pub(super) damaged: Maybe<Vec<Spanned<String>>>,
    pub(super) aim: Maybe<String>,
    pub(super) marked: Maybe<bool>,
    pub(super) faction: Maybe<i64>,
    /// In place of the class's own.
    pub(super) parts: Maybe<toml::Table>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TerrainEntry {
    pub(super) quadrant: Maybe<Vec<i64>>,
    pub(super) at: Maybe<Vec<i64>>,
    pub(super) to: Maybe<Vec<i64>>,
    pub(super) count: Maybe<i64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ClassEntry {
    pub(super) key: Spanned<String>,
    pub(super) like: Maybe<String>,
    pub(super) name: Maybe<String>,
    pub(super) short_name: Maybe<String>,
    pub(super) letter: Maybe<String>,
    pub(super) enemy_letter: Maybe<String>,
    #[serde(alias = "description")]
    pub(super) summary: Maybe<String>,
    pub(super) advice: Maybe<String>,
    pub(super) games: Maybe<Vec<String>>,
    pub(super) art: Maybe<String>,
    pub(super) enemy_art: Maybe<String>,
    pub(super) tint: Maybe<String>,
    pub(super) svg: Maybe<String>,
    pub(super) upright: Option<bool>,
    /// Only a War has prizes, elites and flagships, but a row of `assets/classes.toml` can be pasted in whole.
    #[serde(rename = "prize")]
    _prize: Option<String>,
    #[serde(rename = "elite")]
    _elite: Option<bool>,
    #[serde(rename = "when_cornered")]
    _when_cornered: Option<String>,
    /// Each in place of the one that it has from `like`.
    pub(super) parts: Maybe<toml::Table>,
    #[serde(default)]
    pub(super) variant: HashMap<Rules, VariantEntry>,
    pub(super) hull: Maybe<i64>,
    pub(super) shields: Maybe<f64>,
    pub(super) damage: Maybe<toml::Value>,
    pub(super) range: Maybe<i64>,
    pub(super) torpedoes: Maybe<i64>,
    pub(super) add: Maybe<Vec<Spanned<String>>>,
    pub(super) remove: Maybe<Vec<Spanned<String>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct VariantEntry {
    pub(super) summary: Maybe<String>,
    pub(super) advice: Maybe<String>,
    pub(super) parts: Maybe<toml::Table>,
}

impl ClassEntry {
    /// The keys that mean what they do in a `[[ship]]`.
    pub(super) fn as_ship(&self) -> ShipEntry {
        ShipEntry {
            class: self.key.clone(),
            hull: self.hull.clone(),
            shields: self.shields.clone(),
            damage: self.damage.clone(),
            range: self.range.clone(),
            torpedoes: self.torpedoes.clone(),
            add: self.add.clone(),
            remove: self.remove.clone(),
            ..with_only("class", "")
        }
    }
}

/// A value that was set in code is on no line.
fn given<T>(value: impl Into<T>) -> Spanned<T> {
    Spanned::new(0..0, value.into())
}

/// An entry with only the one key that it cannot do without.
fn with_only<T: DeserializeOwned>(key: &str, value: &str) -> T {
    toml::from_str(&format!("{key} = {}", toml::Value::from(value))).expect("every other key can be left out")
}

impl ScenarioFile {
    pub fn new(rules: Rules, name: &str) -> Self {
        let version = Some(MIGRATIONS.current()).filter(|&version| version > 1);
        Self { version, name: Some(given(name)), ..with_only("rules", &rules.to_string()) }
    }

    pub fn size(self, size: u32) -> Self {
        Self { size: Some(given(size)), ..self }
    }

    pub fn briefing(self, text: &str) -> Self {
        Self { briefing: Some(given(text)), ..self }
    }

    pub fn ships(mut self, entries: impl IntoIterator<Item = ShipEntry>) -> Self {
        self.ship.extend(entries.into_iter().map(given));
        self
    }

    pub(super) fn terrain(&self) -> impl Iterator<Item = (Terrain, &[Spanned<TerrainEntry>])> {
        let lists = [
            (Terrain::Star, &self.star),
            (Terrain::Starbase, &self.starbase),
            (Terrain::Nebula, &self.nebula),
            (Terrain::Beacon, &self.beacon),
            (Terrain::Colony, &self.colony),
            (Terrain::Asteroid, &self.asteroid),
            (Terrain::BlackHole, &self.black_hole),
            (Terrain::Web, &self.web),
            (Terrain::Mine, &self.mine),
            (Terrain::Sentry, &self.sentry),
            (Terrain::Buoy, &self.buoy),
            (Terrain::Wormhole, &self.wormhole),
        ];
        lists.into_iter().map(|(kind, entries)| (kind, entries.as_slice()))
    }

    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("plain data is TOML")
    }
}

impl ShipEntry {
    pub fn enemy(class: Class, tactic: Tactic) -> Self {
        Self { tactic: Some(given(tactic.to_string())), ..with_only("class", class.key()) }
    }

    /// A fresh ship of a class, or one that has come from an earlier battle.
    pub fn player(ship: impl Into<Loadout>) -> Self {
        let Loadout { class, parts } = ship.into();
        let parts =
            (parts != class.data().parts).then(|| given(toml::Table::try_from(parts).expect("plain data is TOML")));
        Self { player: Some(given(true)), parts, ..with_only("class", class.key()) }
    }

    pub fn at(self, at: Sector) -> Self {
        Self { at: Some(given([at.row, at.col].map(i64::from))), ..self }
    }

    pub fn count(self, count: u32) -> Self {
        Self { count: Some(given(count)), ..self }
    }
}
