//! The ships that were earned before there were medals. They stay earned, and a War from that time still earns them.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::kinds::DEED;
use super::{FileError, GameId, Home, PastWar};
use crate::platform::storage;
use crate::rules::{Class, Content};

pub(super) const FOLDER: &str = "deeds";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deed {
    /// The one that it earned.
    pub ship: Class,
    pub game: Option<GameId>,
    pub done_at: Timestamp,
}

/// Each ship's key, with the captures and the flagships that it took in one War. It describes the past, so it never changes.
const FEATS: [(&str, u32, u32); 4] = [("escort", 3, 0), ("tug", 0, 2), ("tender", 0, 3), ("corsair", 6, 0)];

impl PastWar {
    pub fn ships_earned(&self) -> impl Iterator<Item = Class> {
        let is_done = |&(_, captures, flagships): &(_, u32, u32)| {
            self.is_clean && self.earns_by_deeds && self.captures >= captures && self.flagships >= flagships
        };
        FEATS.into_iter().filter(is_done).filter_map(|(key, ..)| Content::built_in().class(key))
    }
}

impl Home {
    /// With the files that could not be read.
    pub fn deeds(&self) -> (Vec<Deed>, Vec<FileError>) {
        DEED.read_folder(&self.folder(FOLDER))
    }

    pub(super) fn keep_deeds(&self, war: &PastWar) -> Result<(), FileError> {
        let path = |ship: Class| self.file_for(FOLDER, ship.key());
        let mut new = war.ships_earned().filter(|&ship| !storage::exists(&path(ship)));
        new.try_for_each(|ship| DEED.write_json(&path(ship), &Deed { ship, game: war.game, done_at: war.finished_at }))
    }
}
