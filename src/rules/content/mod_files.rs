//! A mod, as the text of its files.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

/// A record holds it whole.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mod {
    pub name: String,
    /// By path within its folder, with `/` between the parts.
    pub files: BTreeMap<String, String>,
}

impl Mod {
    /// The tables that it can add to.
    pub const TABLES: [&str; 5] = ["items.toml", "attacks.toml", "classes.toml", "encounters.toml", "war.toml"];
    pub const MOST_FILES: usize = 100;
    pub const MOST_KIB: usize = 512;

    /// Each picture's name, its file's path, and its text.
    pub fn pictures(&self) -> impl Iterator<Item = (&str, &str, &str)> {
        self.files.iter().filter_map(|(path, svg)| {
            Some((path.strip_suffix(".svg")?.rsplit('/').next()?, path.as_str(), svg.as_str()))
        })
    }
}

/// What is wrong with a table, and where.
#[derive(Clone, Debug, PartialEq)]
pub struct TableFault {
    pub file: &'static str,
    /// Of the mod's text. It is empty if the fault is in no one place.
    pub span: Range<usize>,
    pub cause: String,
}
