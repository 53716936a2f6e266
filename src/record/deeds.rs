//! The ships that have been earned. A deed counts when it is done, whatever becomes of its War.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::kinds::DEED;
use super::{FileError, GameId, Home, PastWar, disk};
use crate::rules::{Class, Content};

const FOLDER: &str = "deeds";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deed {
    /// The one that it earned.
    pub ship: Class,
    pub game: Option<GameId>,
    pub done_at: Timestamp,
}

impl PastWar {
    pub fn ships_earned(&self) -> impl Iterator<Item = Class> {
        Content::built_in()
            .war
            .ships
            .iter()
            .filter(|ship| ship.needs.is_some_and(|feat| self.achieves(feat)))
            .map(|ship| ship.class)
    }
}

impl Home {
    /// With the files that could not be read.
    pub fn deeds(&self) -> (Vec<Deed>, Vec<FileError>) {
        disk::sift(disk::read_each(&self.folder(FOLDER), |path| DEED.read_json(path)))
    }

    /// Returns the ships that no War had earned before.
    pub fn keep_deeds(&self, war: &PastWar) -> Result<Vec<Class>, FileError> {
        let path = |ship: Class| self.folder(FOLDER).join(ship.key()).with_extension("json");
        let new: Vec<_> = war.ships_earned().filter(|&ship| !path(ship).exists()).collect();
        for &ship in &new {
            DEED.write_json(&path(ship), &Deed { ship, game: war.game, done_at: war.finished_at })?;
        }
        Ok(new)
    }
}
