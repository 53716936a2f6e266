//! The games whose hidden ships have been shown. What is seen in one copy of a game is known in every other.

use serde::Serialize;

use super::kinds::REVEALED;
use super::{FileError, GameId, Home, Record};
use crate::platform::storage;

pub(super) const FOLDER: &str = "revealed";

#[derive(Serialize)]
struct Revealed {
    game: GameId,
}

impl Home {
    /// Tells the home what has been shown in this copy, and marks this copy with what has been shown in another.
    pub fn share_what_was_shown(&self, record: &mut Record) -> Result<(), FileError> {
        let game = record.family();
        let path = self.folder(FOLDER).join(game.file_name());
        if storage::exists(&path) {
            record.exclusions.revealed = true;
        } else if record.exclusions.revealed || record.scene().switches.covert_sensors {
            REVEALED.write_json(&path, &Revealed { game })?;
        }
        Ok(())
    }
}
