//! The score tables.
//!
//! Each entry is a file of its own that is never rewritten, so two copies of the game need no lock:
//! an entry that one of them finds to be off its table is off it for the other too.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use jiff::{Timestamp, Zoned};
use serde::{Deserialize, Serialize};

use super::error::printable;
use super::format::MAX_NAME_CHARS;
use super::kinds::SCORE;
use super::{Fault, FileError, Home, Record, disk};
use crate::rules::{Outcome, Seed};
use crate::scenario::{Builtin, CustomBattle, LEVELS, Scenario, builtins, fingerprint};

const FOLDER: &str = "scores";
const REPLAYS: &str = "replays";
pub(super) const ENTRIES_KEPT: usize = 10;
/// Every change to a scenario file starts a table, so those tables need a limit. The game's own have none.
pub(super) const FILE_TABLES_KEPT: usize = 200;
const FILE_TABLE_PREFIX: &str = "file ";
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
    pub replay: PathBuf,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finished {
    /// The game's place on its table, counting from 1, if it has one.
    pub rank: Option<usize>,
    pub points: f64,
    /// For a clean game of a scenario that has a par.
    pub stars: Option<u32>,
}

#[derive(Serialize, Deserialize)]
struct ScoreFile {
    table: String,
    title: String,
    finished_at: Timestamp,
    #[serde(flatten)]
    entry: Entry,
    #[serde(skip)]
    path: PathBuf,
}

impl Home {
    /// Keeps all that a finished game has earned. A part that cannot be written does not stop the others.
    pub fn finish(&self, record: &Record, initials: Option<&str>) -> Result<Finished, FileError> {
        let outcome = record.outcome().ok_or_else(|| record.error(Fault::Unfinished))?;
        let scenario = &record.setup.scenario;
        let stars = scenario.par.filter(|_| record.exclusions.is_clean()).map(|par| par.stars(&record.result()));
        let mission = Builtin::of(scenario).filter(|builtin| builtin.series.is_some());
        // A battle with no par has one star, for the win.
        let earned = stars.or((record.exclusions.is_clean() && outcome == Outcome::Won).then_some(1));
        let progress = mission.zip(earned).map_or(Ok(()), |(mission, stars)| self.raise_progress(mission.id, stars));
        let rank = self.rank(record);
        let entered = rank.map_or(Ok(()), |_| self.enter(record, outcome, initials));
        progress.and(entered).and(self.keep_war(record)).and(self.keep_as_recent(record))?;
        Ok(Finished { rank, points: record.points(), stars })
    }

    /// The place that [`Self::finish`] would give this game, for deciding whether to ask for initials.
    pub fn rank(&self, record: &Record) -> Option<usize> {
        // A match is between its two players.
        if !record.exclusions.is_clean() || record.scene().versus.is_some() {
            return None;
        }
        let ((table, _), points) = (table_of(record), record.points());
        let mut ahead = self.score_files().0;
        ahead.retain(|file| file.table == table && self.shows(file) && file.entry.points >= points);
        let is_beaten = ahead.iter().any(|file| self.shares_row(file, &table, record.setup.seed));
        (ahead.len() < ENTRIES_KEPT && !is_beaten).then_some(ahead.len() + 1)
    }

    /// A seed has one row, however often it is reloaded or retried. In the kiosk each game is another visitor's.
    fn shares_row(&self, file: &ScoreFile, table: &str, seed: Seed) -> bool {
        !self.is_daily && file.table == table && file.entry.seed == seed
    }

    /// The tables in the order of the built-in scenarios and then by title, and the files that could not be read.
    pub fn scores(&self) -> (Vec<Table>, Vec<FileError>) {
        let (mut files, errors) = self.score_files();
        files.retain(|file| self.shows(file));
        let table = |files: Vec<ScoreFile>| Table {
            title: files[0].title.clone(),
            entries: files.into_iter().take(ENTRIES_KEPT).map(|file| file.entry).collect(),
        };
        let mut tables = by_table(files);
        tables.sort_by_cached_key(|files| files[0].place_among_tables());
        (tables.into_iter().map(table).collect(), errors)
    }

    /// Removes one entry, with its replay.
    pub fn strike_score(&self, entry: &Entry) -> Result<(), FileError> {
        self.score_files().0.iter().filter(|file| file.entry.replay == entry.replay).try_for_each(ScoreFile::remove)
    }

    pub fn clear_scores(&self) -> Result<(), FileError> {
        self.score_files().0.iter().try_for_each(ScoreFile::remove)
    }

    fn enter(&self, record: &Record, outcome: Outcome, initials: Option<&str>) -> Result<(), FileError> {
        let path = disk::fresh_path(&self.folder(FOLDER));
        let ((table, title), now) = (table_of(record), Zoned::now());
        let entry = Entry {
            points: record.points(),
            seed: record.setup.seed,
            initials: tidy_initials(initials),
            date: now.date(),
            outcome,
            turns: record.scene().game_turn(),
            replay: self.replay_of(&path),
        };
        // The replay goes first, so that no entry is ever without one.
        disk::make_folder(&self.folder(FOLDER).join(REPLAYS))?;
        record.write(&entry.replay)?;
        let file = ScoreFile { table, title, finished_at: now.timestamp(), entry, path };
        SCORE.write_json(&file.path, &file).inspect_err(|_| drop(file.remove()))?;
        let is_bettered = |old: &&ScoreFile| {
            self.shares_row(old, &file.table, file.entry.seed) && old.entry.points < file.entry.points
        };
        self.score_files().0.iter().filter(is_bettered).try_for_each(ScoreFile::remove)?;
        self.remove_outranked()
    }

    fn remove_outranked(&self) -> Result<(), FileError> {
        let (shown, past): (Vec<_>, Vec<_>) = self.score_files().0.into_iter().partition(|file| self.shows(file));
        let mut tables = by_table(shown);
        tables.sort_by_key(|table| Reverse(table.iter().map(|file| file.finished_at).max()));
        // Hunted is offered beside the built-in scenarios, but is written out like any custom battle.
        let hunted = CustomBattle::classic(true).scenario().ok().map(|scenario| file_table(&scenario));
        let is_from_file = |key: &String| key.starts_with(FILE_TABLE_PREFIX) && Some(key) != hunted.as_ref();
        let evicted = tables.iter().filter(|table| is_from_file(&table[0].table)).skip(FILE_TABLES_KEPT).flatten();
        let outranked = tables.iter().flat_map(|table| table.iter().skip(ENTRIES_KEPT));
        outranked.chain(evicted).chain(&past).try_for_each(ScoreFile::remove)
    }

    fn shows(&self, file: &ScoreFile) -> bool {
        !self.is_daily || file.entry.date == Zoned::now().date()
    }

    fn score_files(&self) -> (Vec<ScoreFile>, Vec<FileError>) {
        disk::sift(disk::read_each(&self.folder(FOLDER), |path| {
            let mut file: ScoreFile = SCORE.read_json(path)?;
            file.title = printable(&file.title, 2 * MAX_NAME_CHARS);
            file.entry.initials = tidy_initials(file.entry.initials.as_deref());
            file.entry.replay = self.replay_of(path);
            Ok(ScoreFile { path: path.into(), ..file })
        }))
    }

    /// An entry holds no path, so no file can point the game at another to open or delete.
    fn replay_of(&self, entry: &Path) -> PathBuf {
        self.folder(FOLDER).join(REPLAYS).join(entry.file_name().unwrap_or_default())
    }
}

impl ScoreFile {
    /// A table's key is its scenario's id, and then its level or its enemy's hull.
    fn place_among_tables(&self) -> impl Ord + use<> {
        let mut words = self.table.split(", ");
        let (id, difficulty) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
        let builtin = builtins().iter().position(|builtin| builtin.id == id);
        let level = LEVELS.iter().position(|&level| level == difficulty);
        (builtin.unwrap_or(usize::MAX), level, difficulty.len(), self.title.clone())
    }
    fn remove(&self) -> Result<(), FileError> {
        disk::remove(&self.path).and_then(|()| disk::remove(&self.entry.replay))
    }
}

/// Each table best first, and the earlier of two equal scores ahead.
fn by_table(mut files: Vec<ScoreFile>) -> Vec<Vec<ScoreFile>> {
    files.sort_by(|a, b| {
        b.entry.points.total_cmp(&a.entry.points).then_with(|| (a.finished_at, &a.path).cmp(&(b.finished_at, &b.path)))
    });
    let mut tables = BTreeMap::<_, Vec<_>>::new();
    for file in files {
        tables.entry(file.table.clone()).or_default().push(file);
    }
    tables.into_values().collect()
}

fn tidy_initials(initials: Option<&str>) -> Option<String> {
    initials.map(|text| printable(text, MAX_INITIALS)).filter(|text| !text.is_empty())
}

impl Record {
    /// The title of the score table that it belongs on.
    pub fn table_title(&self) -> String {
        table_of(self).1
    }
}

/// The key and the title of a game's table.
fn table_of(record: &Record) -> (String, String) {
    let scenario = &record.setup.scenario;
    let difficulty = record.setup.difficulty(&record.opening).map_or_else(String::new, |words| format!(", {words}"));
    match Builtin::of(scenario) {
        Some(builtin) => (format!("{}{difficulty}", builtin.id), format!("{}{difficulty}", builtin.scenario.name)),
        None => {
            let print = format!("{:016x}", fingerprint(&scenario.source));
            (file_table(scenario) + &difficulty, format!("{} (file {print:.4}){difficulty}", scenario.name))
        }
    }
}

fn file_table(scenario: &Scenario) -> String {
    format!("{FILE_TABLE_PREFIX}{:016x}", fingerprint(&scenario.source))
}
