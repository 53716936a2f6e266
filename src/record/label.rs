//! What a record in the home is called, and which game it is a copy of.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::error::printable;
use crate::scenario::fingerprint;

/// Sixteen hexadecimal digits in a file, and safe in a file's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct GameId(pub(super) u64);

impl GameId {
    pub(super) fn of(parts: impl Serialize) -> Self {
        Self(fingerprint(&serde_json::to_string(&parts).expect("plain data is JSON")))
    }

    pub(super) fn file_name(self) -> String {
        format!("{self}.json")
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for GameId {
    type Error = &'static str;

    fn try_from(digits: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&digits, 16).map(Self).or(Err("`game` must be 16 hexadecimal digits"))
    }
}

pub(super) const MAX_NAME_CHARS: usize = 100;

/// How a record from the game's own folders shows in a list, and which game it is.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Label {
    pub name: String,
    pub saved_at: jiff::Timestamp,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<GameId>,
}

impl Label {
    pub fn now(name: &str, game: Option<GameId>) -> Self {
        Self { name: printable(name, MAX_NAME_CHARS), saved_at: jiff::Timestamp::now(), game }
    }
}
