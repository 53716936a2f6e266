//! Which game a record is a copy of, so that it is credited once however often it is saved, loaded and finished.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Record;
use crate::scenario::fingerprint;

/// Sixteen hexadecimal digits in a file, and safe in a file's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct GameId(u64);

impl GameId {
    fn of(parts: impl Serialize) -> Self {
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

impl Record {
    /// For a game that is begun in the home. Another on the same seed is then another game.
    pub fn with_own_identity(self) -> Self {
        Self { identity: Some(GameId(rand::random())), ..self }
    }

    /// The same for every copy of this game, and for every game that is taken over from one.
    pub(super) fn family(&self) -> GameId {
        let scenario = &self.setup.scenario;
        let text = || format!("{:x}", fingerprint(&scenario.source));
        self.identity.unwrap_or_else(|| {
            GameId::of((scenario.id.clone().unwrap_or_else(text), &self.setup.options, self.setup.seed))
        })
    }

    /// The same for every copy of this game. A take-over is a game of its own.
    pub fn game_id(&self) -> GameId {
        self.handover.as_ref().map_or(self.family(), |handover| GameId::of((self.family(), handover.steps)))
    }

    /// The same for every copy of this game that has come to the same end.
    pub(super) fn ending_id(&self) -> GameId {
        GameId::of((self.game_id(), self.exclusions, &self.present))
    }
}
