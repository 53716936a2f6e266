//! What the player has been introduced to. Each is a small file, so two copies of the game never write the same one.

use serde::Serialize;

use super::kinds::INTRODUCED;
use super::{FileError, Home};
use crate::platform::storage;

pub(super) const FOLDER: &str = "introduced";

#[derive(Serialize)]
struct Introduced<'a> {
    subject: &'a str,
}

impl Home {
    pub fn has_introduced(&self, subject: &str) -> bool {
        storage::exists(&self.file_for(FOLDER, subject))
    }

    pub fn keep_introduced(&self, subject: &str) -> Result<(), FileError> {
        INTRODUCED.write_json(&self.file_for(FOLDER, subject), &Introduced { subject })
    }
}
