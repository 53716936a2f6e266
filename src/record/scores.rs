//! The score tables.
//!
//! Each entry is a file of its own that is never rewritten, so two copies of the game need no lock. One that has been
//! outranked is no longer shown, and stays on disk.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, Zoned};
use serde::{Deserialize, Serialize};

use super::error::printable;
use super::kinds::SCORE;
use super::label::MAX_NAME_CHARS;
use super::shelf::{Shelf, Summary};
use super::{FileError, Home, Record, disk};
use crate::platform::storage;
use crate::rules::{Content, Outcome, Seed, row_named};
use crate::scenario::{Builtin, builtins, fingerprint};

pub(super) const FOLDER: &str = "scores";
const REPLAYS: &str = "replays";
pub(super) const ROWS: usize = 10;
const MAX_INITIALS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub title: String,
    /// Best first.
    pub entries: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub points: f64,
    #[serde(with = "super::seed")]
    pub seed: Seed,
    pub initials: Option<String>,
    pub date: Date,
    pub outcome: Outcome,
    pub turns: u32,
    #[serde(skip)]
    path: PathBuf,
}

#[derive(Serialize, Deserialize)]
pub(super) struct ScoreFile {
    table: String,
    title: String,
    /// Of the rules that the game was begun under. Each has a table of its own.
    revision: u32,
    finished_at: Timestamp,
    #[serde(flatten)]
    entry: Entry,
}

impl Entry {
    /// An entry holds no path, so no file can point the game at another to open or delete.
    pub fn replay(&self) -> PathBuf {
        self.path.with_file_name(REPLAYS).join(self.path.file_name().unwrap_or_default())
    }
}

impl Summary for ScoreFile {
    fn read(path: &Path) -> Result<Self, FileError> {
        let mut file: Self = SCORE.read_json(path)?;
        file.title = printable(&file.title, 2 * MAX_NAME_CHARS);
        file.entry.initials = tidy_initials(file.entry.initials.as_deref());
        Ok(file.found_at(path))
    }

    fn found_at(self, path: &Path) -> Self {
        Self { entry: Entry { path: path.into(), ..self.entry }, ..self }
    }
}

impl Home {
    /// The place that this game has on its table, or would be given, counting from 1.
    pub fn rank(&self, record: &Record) -> Option<usize> {
        // A match is between its two players, and a puzzle is only solved or not.
        if !record.exclusions.is_clean() || record.scene().versus.is_some() || record.scene().puzzle_goal().is_some() {
            return None;
        }
        let ((table, _), points, path) = (table_of(record), record.points(), self.entry_path(record));
        let shelf = Shelf::read_whole(self, FOLDER);
        let rows = self.rows_by_table(&shelf).remove(&(table.as_str(), record.revision())).unwrap_or_default();
        let ahead: Vec<_> =
            rows.iter().take_while(|row| row.entry.path != path && row.entry.points >= points).collect();
        let is_beaten = !self.is_daily && ahead.iter().any(|row| row.entry.seed == record.setup.seed);
        (ahead.len() < ROWS && !is_beaten).then_some(ahead.len() + 1)
    }

    /// With the files that could not be read.
    pub fn scores(&self) -> (Vec<Table>, Vec<FileError>) {
        let shelf = Shelf::read_whole(self, FOLDER);
        (self.tables(&shelf), shelf.errors())
    }

    /// In the order of the built-in scenarios, and then by title.
    pub(super) fn tables(&self, shelf: &Shelf<ScoreFile>) -> Vec<Table> {
        let by_table = self.rows_by_table(shelf);
        let latest: BTreeMap<_, _> = by_table.keys().copied().collect();
        let table = |rows: Vec<&ScoreFile>| Table {
            title: with_revision(
                &rows[0].title,
                rows[0].revision,
                rows[0].current_revision().max(latest[rows[0].table.as_str()]),
            ),
            entries: rows.into_iter().take(ROWS).map(|file| file.entry.clone()).collect(),
        };
        let mut tables: Vec<_> = by_table.into_values().collect();
        tables.sort_by_cached_key(|rows| rows[0].place_among_tables());
        tables.into_iter().map(table).collect()
    }

    /// Removes one entry, with its replay.
    pub fn strike_score(&self, entry: &Entry) -> Result<(), FileError> {
        disk::remove(&entry.path).and_then(|()| disk::remove(&entry.replay()))
    }

    /// Empties the tables. In the kiosk those are today's, and other days' scores stay.
    pub fn clear_scores(&self) -> Result<(), FileError> {
        self.current(&Shelf::read_whole(self, FOLDER)).try_for_each(|file| self.strike_score(&file.entry))
    }

    pub(super) fn enter(
        &self,
        record: &Record,
        outcome: Outcome,
        initials: Option<&str>,
        finished_at: Timestamp,
    ) -> Result<(), FileError> {
        let ((table, title), path) = (table_of(record), self.entry_path(record));
        if storage::exists(&path) {
            return Ok(());
        }
        let day_of_war = record.day_of_war(finished_at).filter(|_| !self.is_daily);
        let entry = Entry {
            points: record.points(),
            seed: record.setup.seed,
            initials: tidy_initials(initials),
            date: day_of_war.unwrap_or_else(|| finished_at.to_zoned(TimeZone::system()).date()),
            outcome,
            turns: record.scene().game_turn(),
            path: path.clone(),
        };
        // The replay goes first, so that no entry is ever without one.
        disk::make_folder(&self.folder(FOLDER).join(REPLAYS))?;
        record.write(&entry.replay())?;
        SCORE.write_json(&path, &ScoreFile { table, title, revision: record.revision(), finished_at, entry })
    }

    fn entry_path(&self, record: &Record) -> PathBuf {
        self.folder(FOLDER).join(record.ending_id().file_name())
    }

    fn current<'a>(&self, shelf: &'a Shelf<ScoreFile>) -> impl Iterator<Item = &'a ScoreFile> {
        let today = self.is_daily.then(|| Zoned::now().date());
        shelf.summaries().map(AsRef::as_ref).filter(move |file| today.is_none_or(|today| file.entry.date == today))
    }

    /// Each table best first, and the earlier of two equal scores ahead.
    fn rows_by_table<'a>(&self, shelf: &'a Shelf<ScoreFile>) -> BTreeMap<(&'a str, u32), Vec<&'a ScoreFile>> {
        let mut files: Vec<_> = self.current(shelf).collect();
        files.sort_by(|a, b| {
            let by_points = b.entry.points.partial_cmp(&a.entry.points).expect("JSON has no NaN");
            by_points.then_with(|| (a.finished_at, &a.entry.path).cmp(&(b.finished_at, &b.entry.path)))
        });
        // A seed has one row, however often it is reloaded or retried. In the kiosk each game is another visitor's.
        let mut seeds = HashSet::new();
        files.retain(|&file| self.is_daily || seeds.insert((&file.table, file.revision, file.entry.seed)));
        let mut tables = BTreeMap::<_, Vec<_>>::new();
        for file in files {
            tables.entry((file.table.as_str(), file.revision)).or_default().push(file);
        }
        tables
    }
}

impl ScoreFile {
    /// A table's key is its scenario's id, and then its level or its enemy's hull.
    fn place_among_tables(&self) -> impl Ord + use<> {
        let mut words = self.table.split(", ");
        let (id, difficulty) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
        let builtin = builtins().iter().position(|builtin| builtin.id == id);
        let level = row_named(&Content::built_in().war.levels, difficulty).map(|level| level.rank());
        let is_old = self.revision < self.current_revision();
        (is_old, builtin.unwrap_or(usize::MAX), level, difficulty.len(), self.title.clone(), Reverse(self.revision))
    }

    /// A file's table does not say which game it is of, so for that this is the score's own.
    fn current_revision(&self) -> u32 {
        let builtin = Builtin::named(self.table.split(", ").next().unwrap_or_default());
        builtin.map_or(self.revision, |builtin| builtin.scenario.rules().rule_set().revision)
    }
}

fn with_revision(title: &str, revision: u32, current: u32) -> String {
    if revision < current { format!("{title} (earlier rules, {revision})") } else { title.into() }
}

fn tidy_initials(initials: Option<&str>) -> Option<String> {
    initials.map(|text| printable(text, MAX_INITIALS)).filter(|text| !text.is_empty())
}

impl Record {
    /// The title of the score table that it belongs on.
    pub fn table_title(&self) -> String {
        with_revision(&table_of(self).1, self.revision(), self.setup.scenario.rules().rule_set().revision)
    }
}

/// The key and the title of a game's table.
fn table_of(record: &Record) -> (String, String) {
    let scenario = &record.setup.scenario;
    let difficulty = record.setup.difficulty(&record.opening).map_or_else(String::new, |words| format!(", {words}"));
    let (key, title) = match Builtin::of(scenario) {
        Some(builtin) => (format!("{}{difficulty}", builtin.id), format!("{}{difficulty}", builtin.scenario.name)),
        None => {
            let print = format!("{:016x}", fingerprint(&scenario.source));
            (format!("file {print}{difficulty}"), format!("{} (file {print:.4}){difficulty}", scenario.name))
        }
    };
    let Some(modded) = record.modded() else { return (key, title) };
    let print = format!("{:016x}", fingerprint(&serde_json::json!(modded.files).to_string()));
    (format!("{key}, mod {print}"), format!("{title} (mod {} {print:.4})", modded.name))
}
