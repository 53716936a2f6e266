//! Keeping a file that the player named up to date with a game.

use std::fs;
use std::path::{Path, PathBuf};

use super::record_text::{ChangeTracker, RecordText};
use super::{Fault, FileError, Record};

pub struct Recorder {
    path: PathBuf,
    /// Where `path` leads, once it is known to hold nothing that must be kept.
    target: Option<PathBuf>,
    tracker: ChangeTracker,
    record_text: RecordText,
    is_saved: bool,
    has_warned: bool,
}

impl Recorder {
    pub fn new(path: PathBuf) -> Self {
        let (tracker, record_text) = Default::default();
        Self { path, target: None, tracker, record_text, is_saved: false, has_warned: false }
    }

    /// Writes before it returns. Every call tries again, but only the first failure gives a warning.
    pub fn save(&mut self, record: &Record) -> Option<FileError> {
        let changes = self.tracker.catch_up(record).filter(|changes| !self.is_saved || !changes.steps.is_empty())?;
        self.record_text.add(changes);
        let failure = self.write().err();
        self.is_saved = failure.is_none();
        let warning = failure.filter(|_| !self.has_warned)?;
        self.has_warned = true;
        Some(warning.fault.in_file(&self.path))
    }

    fn write(&mut self) -> Result<(), FileError> {
        let target = match &self.target {
            Some(target) => target,
            None => self.target.insert(replaceable(&self.path)?),
        };
        self.record_text.write(target, None)
    }
}

/// Only an empty file or a record that loads may be recorded over.
fn replaceable(path: &Path) -> Result<PathBuf, FileError> {
    let Ok(existing) = fs::metadata(path) else { return Ok(path.into()) };
    if !existing.is_file() {
        return Err(Fault::Unwritable("it is not an ordinary file".into()).in_file(path));
    }
    if existing.len() > 0 {
        Record::read(path).map_err(FileError::kept)?;
    }
    // Replacing a link would leave the file behind it out of date.
    fs::canonicalize(path).map_err(|cause| Fault::writing(cause).in_file(path))
}
