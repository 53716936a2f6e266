//! The editor between frames, and what its buttons do.

use std::path::{Path, PathBuf};

use bevy::prelude::Resource;
use bevy_egui::egui;

use super::board_changes::Changes;
use super::open_file::OpenFile;
use crate::play::Files;
use crate::record::{Draft, Home};
use crate::rules::{Class, Sector, Terrain};
use crate::words::{self, Line, Tone};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tool {
    #[default]
    Select,
    Erase,
    Ship(Class),
    Terrain(Terrain),
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tab {
    #[default]
    Battle,
    Ship,
    Words,
    Classes,
}

/// What would lose the work, if it were unsaved.
pub enum Departure {
    Close,
    Exit,
    Open(Box<OpenFile>),
}

pub enum Question {
    Open {
        typed: String,
        own_files: Vec<PathBuf>,
    },
    SaveAs {
        typed: String,
        may_replace: Option<PathBuf>,
    },
    Unsaved(Departure),
    /// A battle whose code has been pasted, which may be meant as a surprise.
    Shared(Box<OpenFile>),
    /// With what the file now holds.
    ChangedOutside(String),
}

/// What is being worked on, in one file.
#[derive(Default)]
pub struct Focus {
    pub tool: Tool,
    pub tab: Tab,
    /// These two are places in the file's lists.
    pub ship: Option<usize>,
    pub class: usize,
    pub last_painted: Option<Sector>,
}

#[derive(Resource)]
pub struct Editor {
    pub(super) file: OpenFile,
    pub(super) focus: Focus,
    pub(super) question: Option<Question>,
    pub(super) message: Option<Line>,
    /// It has been decided on, and is carried out at the end of the frame.
    pub(super) departure: Option<Departure>,
    /// The drag or the text field that is in use, and whether it has changed anything yet.
    gesture: Option<(egui::Id, bool)>,
    draft_file: PathBuf,
    kept_draft: Option<Draft>,
    last_outside_change: Option<String>,
}

impl Editor {
    /// Unsaved work on that file comes first, or with no file the newest unsaved work on any.
    pub(super) fn new(file: Option<OpenFile>, files: &mut Files) -> Self {
        let (drafts, errors) = files.home.drafts();
        errors.into_iter().for_each(|error| files.warn(error));
        let is_wanted = |draft: &Draft| file.as_ref().is_none_or(|file| file.path.is_some() && file.path == draft.path);
        let mut wanted = drafts.into_iter().filter(|(_, draft)| is_wanted(draft));
        let recovered = wanted.find_map(|(kept_in, draft)| Some((kept_in, files.or_warn(OpenFile::recovered(draft))?)));
        let (kept_in, recovered) = recovered.unzip();
        Self {
            message: recovered
                .as_ref()
                .map(|_| Tone::Recovery.says("Unsaved work from last time has been brought back.")),
            kept_draft: recovered.as_ref().and_then(OpenFile::draft),
            file: recovered.or(file).unwrap_or_else(OpenFile::blank),
            draft_file: kept_in.unwrap_or_else(|| files.home.unused_draft_file()),
            focus: Focus::default(),
            question: None,
            departure: None,
            gesture: None,
            last_outside_change: None,
        }
    }

    pub(super) fn say(&mut self, text: impl Into<String>) {
        self.message = Some(Tone::Recovery.says(text.into()));
    }

    /// `cause` has no capital and no full stop.
    pub(super) fn refuse(&mut self, cause: impl ToString) {
        self.message = Some(Tone::Danger.says(format!("{}.", words::capitalised(&cause.to_string()))));
    }

    pub(super) fn follow_gesture(&mut self, now: Option<egui::Id>) {
        self.gesture = now.map(|id| (id, self.gesture == Some((id, true))));
    }

    /// Returns whether the file took them.
    pub(super) fn apply(&mut self, changes: Changes) -> bool {
        let joins_last = self.gesture.is_some_and(|(_, has_changed)| has_changed);
        let result = match changes {
            Ok(changes) if changes.is_empty() => return false,
            Ok(changes) => {
                self.file.change(&changes, joins_last).map_err(|error| super::wording::for_forms(&error.cause()))
            }
            Err(cause) => Err(cause.into()),
        };
        self.message = None;
        self.gesture.iter_mut().for_each(|(_, has_changed)| *has_changed |= result.is_ok());
        result.map_err(|cause| self.refuse(cause)).is_ok()
    }

    pub(super) fn step_through_history(&mut self, step: fn(&mut OpenFile)) {
        let ships = |file: &OpenFile| file.battle.document.entries("ship").count();
        let before = ships(&self.file);
        step(&mut self.file);
        (self.message, self.gesture) = (None, None);
        self.focus.ship.take_if(|_| ships(&self.file) != before);
    }

    /// A battle with no file yet goes among the player's own scenarios. Returns whether it was saved.
    pub(super) fn save(&mut self, home: &Home) -> bool {
        if let Some(text) = self.file.changed_outside() {
            self.question = Some(Question::ChangedOutside(text));
            return false;
        }
        self.save_as(&self.usual_path(home), home)
    }

    pub(super) fn usual_path(&self, home: &Home) -> PathBuf {
        self.file.path.clone().unwrap_or_else(|| home.unused_scenario_path(&self.file.battle.scenario.name))
    }

    pub(super) fn save_as(&mut self, path: &Path, home: &Home) -> bool {
        let saved = self.file.save(path.into(), home);
        match &saved {
            Ok(()) => self.say(format!("Saved as {}", path.display())),
            Err(error) => self.refuse(format!("not saved: {error}")),
        }
        saved.is_ok()
    }

    /// Asks first if that would lose anything.
    pub(super) fn depart(&mut self, departure: Departure) {
        (self.question, self.departure) =
            if self.file.is_unsaved() { (Some(Question::Unsaved(departure)), None) } else { (None, Some(departure)) };
    }

    pub(super) fn open(&mut self, file: Result<OpenFile, impl ToString>) {
        match file {
            Ok(file) => self.depart(Departure::Open(Box::new(file))),
            Err(error) => self.refuse(format!("not opened: {}", error.to_string())),
        }
    }

    pub(super) fn notice_outside_change(&mut self) {
        let changed = self.file.changed_outside();
        if self.question.is_some() || std::mem::replace(&mut self.last_outside_change, changed.clone()) == changed {
            return;
        }
        match changed {
            Some(text) if self.file.is_unsaved() => self.question = Some(Question::ChangedOutside(text)),
            Some(text) => self.take_outside_change(text),
            None => {}
        }
    }

    pub(super) fn take_outside_change(&mut self, text: String) {
        match self.file.take_outside_change(text) {
            Ok(()) => self.say("The file was changed outside, and has been read again."),
            Err(error) => self.refuse(format!("the file was changed outside, and cannot be read: {}", error.cause())),
        }
    }

    pub(super) fn keep_draft(&mut self, files: &mut Files) {
        self.write_draft(self.file.draft(), files);
    }

    pub(super) fn write_draft(&mut self, draft: Option<Draft>, files: &mut Files) {
        if draft != self.kept_draft {
            let (home, file) = (&files.home, &self.draft_file);
            let written = draft.as_ref().map_or_else(|| home.forget_draft(file), |draft| home.keep_draft(file, draft));
            files.or_warn(written.map_err(|error| format!("Unsaved work would not outlast a crash. {error}")));
            self.kept_draft = draft;
        }
    }
}
