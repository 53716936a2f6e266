//! A scenario file as it is written, with the position of every value.

use serde::Deserialize;
use toml::Spanned;

use super::{Par, Tip};

pub(super) type Maybe<T> = Option<Spanned<T>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct File {
    pub name: Maybe<String>,
    pub rules: Spanned<String>,
    pub size: Maybe<i64>,
    pub briefing: Maybe<String>,
    pub objective: Maybe<String>,
    pub turns: Maybe<i64>,
    pub level: Maybe<String>,
    pub stardates: Maybe<f64>,
    pub par: Maybe<Par>,
    #[serde(default)]
    pub tip: Vec<Spanned<Tip>>,
    #[serde(default)]
    pub ship: Vec<Spanned<ShipEntry>>,
    #[serde(default)]
    pub star: Vec<Spanned<TerrainEntry>>,
    #[serde(default)]
    pub starbase: Vec<Spanned<TerrainEntry>>,
    #[serde(default)]
    pub nebula: Vec<Spanned<TerrainEntry>>,
    #[serde(default)]
    pub beacon: Vec<Spanned<TerrainEntry>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ShipEntry {
    pub class: Spanned<String>,
    pub player: Maybe<bool>,
    pub ally: Maybe<bool>,
    pub quadrant: Maybe<Vec<i64>>,
    pub at: Maybe<Vec<i64>>,
    pub count: Maybe<i64>,
    pub tactic: Maybe<String>,
    pub hull: Maybe<i64>,
    pub shields: Maybe<f64>,
    pub damage: Maybe<toml::Value>,
    pub range: Maybe<i64>,
    pub add: Maybe<Vec<Spanned<String>>>,
    pub remove: Maybe<Vec<Spanned<String>>>,
    pub arrives: Maybe<i64>,
    pub energy: Maybe<f64>,
    pub torpedoes: Maybe<i64>,
    pub damaged: Maybe<Vec<Spanned<String>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TerrainEntry {
    pub quadrant: Maybe<Vec<i64>>,
    pub at: Maybe<Vec<i64>>,
    pub to: Maybe<Vec<i64>>,
    pub count: Maybe<i64>,
}
