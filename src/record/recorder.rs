//! Keeping a file that the player named up to date with a game.

use std::fs;
use std::path::{Path, PathBuf};

use super::disk::{self, Stamp};
use super::label::Label;
use super::record_text::{ChangeTracker, RecordText};
use super::{Fault, FileError, Record};

pub struct Recorder {
    path: PathBuf,
    /// The file as this last wrote it. Any other must be looked at before it is replaced.
    written: Option<Stamp>,
    tracker: ChangeTracker,
    record_text: RecordText,
    is_saved: bool,
    has_warned: bool,
}

impl Recorder {
    /// Refuses a file that holds another unfinished game, since whoever names one has most likely meant to resume it.
    pub fn new(path: PathBuf, record: &Record) -> Result<Self, FileError> {
        if let Err(error @ FileError { fault: Fault::InProgress, .. }) = check_replaceable(&path, record) {
            return Err(error);
        }
        let (tracker, record_text) = Default::default();
        Ok(Self { path, written: None, tracker, record_text, is_saved: false, has_warned: false })
    }

    /// Writes before it returns. Every call tries again, but only the first failure gives a warning.
    pub fn save(&mut self, record: &Record) -> Option<FileError> {
        let changes = self.tracker.catch_up(record).filter(|changes| !self.is_saved || !changes.steps.is_empty())?;
        self.record_text.add(changes);
        let failure = self.write(record).err();
        self.is_saved = failure.is_none();
        let warning = failure.filter(|_| !self.has_warned)?;
        self.has_warned = true;
        Some(warning)
    }

    fn write(&mut self, record: &Record) -> Result<(), FileError> {
        if self.written.is_none() || self.written != disk::stamp(&self.path) {
            check_replaceable(&self.path, record)?;
        }
        // A game from the home keeps its name and its identity.
        let label = record.label.as_ref().map(|label| Label::now(&label.name, record.identity));
        self.record_text.write(&self.path, label.as_ref())?;
        self.written = disk::stamp(&self.path);
        Ok(())
    }
}

/// Only an empty file, a finished game or an earlier part of this one may be recorded over.
fn check_replaceable(path: &Path, record: &Record) -> Result<(), FileError> {
    let Ok(existing) = fs::metadata(path) else { return Ok(()) };
    if !existing.is_file() {
        return Err(Fault::Unwritable("it is not an ordinary file".into()).in_file(path));
    }
    if existing.len() == 0 {
        return Ok(());
    }
    let kept = Record::read(path).map_err(FileError::kept)?;
    let is_earlier_part = kept.game_id() == record.game_id() && record.steps.starts_with(&kept.steps);
    if kept.outcome().is_some() || is_earlier_part { Ok(()) } else { Err(Fault::InProgress.in_file(path)) }
}
