//! Folders of records: named saves, and the replays of recent games.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::Deserialize;

use super::error::printable;
use super::format::{Label, MAX_NAME_CHARS, parse_with_scenario};
use super::kinds::RECORD;
use super::{FileError, Home, Record, disk};
use crate::rules::{Ending, Outcome, Seed, Snapshot};

/// How many finished games are kept.
pub(super) const GAMES_KEPT: usize = 20;

/// A line in a list of games. [`Record::read`] opens its `path`.
#[derive(Clone, Debug, PartialEq)]
pub struct Saved {
    pub name: String,
    pub path: PathBuf,
    /// Local time, ready to show.
    pub saved_at: String,
    /// The scenario's name.
    pub title: String,
    pub seed: Seed,
    pub turn: u32,
    pub outcome: Option<Outcome>,
    pub(super) is_labelled: bool,
    moment: Timestamp,
}

impl Saved {
    /// Skips over the steps, which are most of a file.
    pub(super) fn read(path: &Path) -> Result<Self, FileError> {
        #[derive(Deserialize)]
        struct Summary {
            #[serde(with = "super::seed")]
            seed: Seed,
            present: Snapshot,
            label: Option<Label>,
        }
        let read = RECORD.read_text(path).and_then(|text| parse_with_scenario(&text));
        let (scenario, Summary { seed, present, label }) = read.map_err(|fault| fault.in_file(path))?;
        let is_labelled = label.is_some();
        // A record made with `--record` and copied into the folder has no label.
        let label = label.unwrap_or_else(|| Label {
            name: path.file_stem().unwrap_or_default().to_string_lossy().into(),
            saved_at: disk::modified(path).and_then(|time| time.try_into().ok()).unwrap_or_default(),
        });
        Ok(Self {
            name: printable(&label.name, MAX_NAME_CHARS),
            path: path.into(),
            saved_at: label.saved_at.to_zoned(TimeZone::system()).strftime("%-d %b %Y, %H:%M").to_string(),
            title: scenario.name,
            seed,
            turn: present.scene.game_turn(),
            outcome: present.scene.turn.ending.map(Ending::outcome),
            is_labelled,
            moment: label.saved_at,
        })
    }
}

impl Home {
    /// The name goes inside the file, never into its path. An earlier save of the same name stays.
    pub fn save_as(&self, name: &str, record: &Record) -> Result<(), FileError> {
        add(&self.folder("saves"), if name.trim().is_empty() { &record.setup.scenario.name } else { name }, record)
    }

    /// Newest first, with any that cannot be read at the end.
    pub fn saves(&self) -> Vec<Result<Saved, FileError>> {
        summaries(&self.folder("saves"))
    }

    pub fn delete(&self, saved: &Saved) -> Result<(), FileError> {
        disk::remove(&saved.path)
    }

    /// The last finished games, newest first, whether or not they made a score table.
    pub fn recent(&self) -> Vec<Result<Saved, FileError>> {
        summaries(&self.folder("recent"))
    }

    pub(super) fn keep_as_recent(&self, record: &Record) -> Result<(), FileError> {
        let folder = self.folder("recent");
        add(&folder, &record.setup.scenario.name, record)?;
        remove_oldest(&folder, GAMES_KEPT)
    }
}

fn add(folder: &Path, name: &str, record: &Record) -> Result<(), FileError> {
    disk::make_folder(folder)?;
    record.write_labelled(&disk::fresh_path(folder), Some(&Label::now(name)))
}

pub(super) fn summaries(folder: &Path) -> Vec<Result<Saved, FileError>> {
    let mut games: Vec<_> = disk::read_each(folder, Saved::read).collect();
    games.sort_by_key(|game| Reverse(game.as_ref().ok().map(|saved| saved.moment)));
    games
}

/// A file that does not load is not the game's to throw away.
fn remove_oldest(folder: &Path, kept: usize) -> Result<(), FileError> {
    let paths = disk::list(folder, "json")?;
    paths.iter().skip(kept).filter(|path| Record::read(path).is_ok()).try_for_each(|path| disk::remove(path))
}
