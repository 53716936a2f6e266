//! Folders of records: named saves, games in progress and finished games.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::error::printable;
use super::label::{Label, MAX_NAME_CHARS};
use super::shelf::{Shelf, Summary};
use super::{FileError, GameId, Home, PastWar, Record, disk};
use crate::platform::storage;
use crate::rules::{Outcome, Seed};

pub(super) const NAMED: &str = "saves";
pub(super) const AUTOSAVES: &str = "autosaves";
pub(super) const FINISHED: &str = "recent";

/// A line in a list of games. [`Record::read`] opens its `path`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    pub name: String,
    #[serde(skip)]
    pub path: PathBuf,
    pub saved_at: Timestamp,
    /// The scenario's name, and any mod's.
    pub title: String,
    pub seed: Seed,
    pub turn: u32,
    pub outcome: Option<Outcome>,
    pub is_war: bool,
    /// What it counts for, which with a mod is nothing.
    pub war: Option<PastWar>,
    pub(super) is_labelled: bool,
    pub(super) ending_id: Option<GameId>,
}

/// One folder's games, newest first, and the files that could not be read.
#[derive(Debug, Default)]
pub struct Games {
    pub games: Vec<Arc<Saved>>,
    pub errors: Vec<FileError>,
}

impl Summary for Saved {
    fn read(path: &Path) -> Result<Self, FileError> {
        let record = Record::read_outline(path)?;
        // A record made with `--record` and copied into the folder has no label.
        let label = record.label.clone().unwrap_or_else(|| Label {
            name: path.file_stem().unwrap_or_default().to_string_lossy().into(),
            saved_at: disk::modified(path).and_then(|time| time.try_into().ok()).unwrap_or_default(),
            game: None,
        });
        let name = &record.setup.scenario.name;
        Ok(Self {
            name: printable(&label.name, MAX_NAME_CHARS),
            path: path.into(),
            saved_at: label.saved_at,
            title: record.modded().map_or_else(|| name.clone(), |modded| format!("{name}, with {}", modded.name)),
            seed: record.setup.seed,
            turn: record.scene().game_turn(),
            outcome: record.outcome(),
            is_war: record.scene().war.is_some(),
            war: PastWar::of(&record, label.saved_at),
            is_labelled: record.label.is_some(),
            ending_id: record.outcome().map(|_| record.ending_id()),
        })
    }

    fn found_at(self, path: &Path) -> Self {
        Self { path: path.into(), ..self }
    }
}

impl Shelf<Saved> {
    pub(super) fn games(&self) -> Games {
        Games { games: self.newest_first(|saved| saved.saved_at), errors: self.errors() }
    }
}

impl Home {
    /// The name goes inside the file, never into its path. An earlier save of the same name stays.
    pub fn save_as(&self, name: &str, record: &Record) -> Result<(), FileError> {
        let name = if name.trim().is_empty() { &record.setup.scenario.name } else { name };
        record.keep(&disk::fresh_path(&self.folder(NAMED)), &Label::now(name, record.identity))
    }

    pub fn delete(&self, saved: &Saved) -> Result<(), FileError> {
        disk::remove(&saved.path)
    }

    pub(super) fn keep_as_finished(&self, record: &Record, finished_at: Timestamp) -> Result<(), FileError> {
        let ending = record.ending_id();
        let path = self.folder(FINISHED).join(ending.file_name());
        // Before games had identities, these files had other names.
        let is_kept_under_other_name =
            || Shelf::<Saved>::read_whole(self, FINISHED).summaries().any(|saved| saved.ending_id == Some(ending));
        if storage::exists(&path) || record.identity.is_none() && is_kept_under_other_name() {
            return Ok(());
        }
        let label = Label { saved_at: finished_at, ..Label::now(&record.setup.scenario.name, record.identity) };
        record.keep(&path, &label)
    }
}
