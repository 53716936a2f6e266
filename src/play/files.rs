//! The window's use of the player's folder.

use std::sync::{Arc, Mutex};

use bevy::prelude::*;

use super::librarian::Librarian;
use crate::platform::shell;
use crate::record::{
    ARCHIVE_EXTENSION, Autosaver, Fault, FileError, Finished, Home, Listing, PuzzleLog, Record, Settings,
};
use crate::rules::Medal;

/// Of the files that one look at the home finds unreadable. The lists of games name the rest.
const MOST_FILES_NAMED: usize = 3;

#[derive(Resource)]
pub struct Files {
    pub home: Home,
    /// Absent in the kiosk, where nothing of a visitor's is kept but the score.
    autosaver: Option<Mutex<Autosaver>>,
    librarian: Librarian,
    kept_settings: Option<Settings>,
    /// A game that is tried from the editor is neither saved nor scored, and leads back there.
    pub is_trial: bool,
    /// Nor is a puzzle, or a turn that is tried again.
    pub(super) is_practice: bool,
    /// Trouble that the player has yet to dismiss.
    pub notices: Vec<String>,
    /// What came of the last import or export.
    pub news: Option<String>,
    already_told: Vec<String>,
}

#[derive(Resource, Deref, DerefMut)]
pub struct Prefs(pub Settings);

impl Files {
    pub fn for_owner(home: Home) -> (Self, Prefs) {
        let (mut files, _) = Self::for_visitors(home.clone());
        let settings = files.or_warn(home.settings()).unwrap_or_default();
        files.librarian = Librarian::new(home.clone());
        files.autosaver = Some(Mutex::new(Autosaver::new(home)));
        files.kept_settings = Some(settings.clone());
        (files, Prefs(settings))
    }

    pub fn for_visitors(home: Home) -> (Self, Prefs) {
        let files = Self {
            home,
            autosaver: None,
            librarian: Librarian::default(),
            kept_settings: None,
            is_trial: false,
            is_practice: false,
            notices: Vec::new(),
            news: None,
            already_told: Vec::new(),
        };
        (files, Prefs(Settings::default()))
    }

    pub fn is_kiosk(&self) -> bool {
        self.autosaver.is_none()
    }

    pub fn keeps_games(&self) -> bool {
        !self.is_kiosk() && !self.is_trial && !self.is_practice
    }

    /// Gives the player the whole home as one file.
    pub fn export(&mut self) {
        self.look_again();
        let (archive, left_out) = self.home.export();
        left_out.iter().take(MOST_FILES_NAMED).for_each(|error| self.warn(format!("The export leaves out {error}")));
        let name = format!("transwarp-{}.{ARCHIVE_EXTENSION}", jiff::Zoned::now().strftime("%Y-%m-%d-%H%M%S"));
        self.news = self.or_tell(shell::hand_over(&name, &archive)).map(|place| format!("Exported to {place}."));
    }

    pub fn puzzle_log(&mut self) -> PuzzleLog {
        let (log, errors) = self.home.puzzle_log();
        errors.into_iter().take(MOST_FILES_NAMED).for_each(|error| self.warn(error));
        log
    }

    fn autosaver(&mut self) -> Option<&mut Autosaver> {
        self.autosaver.as_mut()?.get_mut().ok()
    }

    /// Saves the game as it stands, with all that it has earned so far. Returns the medals that are new.
    pub fn keep(&mut self, record: &mut Record) -> Vec<Medal> {
        if !self.keeps_games() {
            return Vec::new();
        }
        let shared = self.home.share_what_was_shown(record);
        self.or_warn(shared);
        if let Some(autosaver) = self.autosaver() {
            autosaver.save(record);
        }
        let medals = self.home.keep_honours(record, jiff::Timestamp::now());
        self.or_warn(medals).unwrap_or_default()
    }

    /// For a game that is over, after [`Self::keep`]. If this fails or is cut short, the next start sees to it.
    pub(super) fn finish(&mut self, record: &Record) -> Option<Finished> {
        self.autosaver()?.flush();
        let finished = self.home.finish(record, None);
        let finished = self.or_warn(finished)?;
        self.autosaver()?.discard();
        Some(finished)
    }

    /// The home as it was last seen, which is `None` for the first moments.
    pub fn listing(&self) -> Option<Arc<Listing>> {
        self.librarian.listing.clone()
    }

    /// The listing catches up in this frame if it can, and otherwise soon.
    pub fn look_again(&mut self) {
        if let Some(autosaver) = self.autosaver() {
            autosaver.flush();
        }
        self.librarian.look_again();
        self.follow_listing();
    }

    /// Whether a newer listing is on its way.
    pub fn is_looking(&self) -> bool {
        self.librarian.is_busy()
    }

    /// Takes in a look that is over, and starts any that is wanted.
    pub fn follow_listing(&mut self) {
        let Some(listing) = self.librarian.work().filter(|listing| listing.unread == 0) else { return };
        for error in listing.errors.iter().take(MOST_FILES_NAMED) {
            self.warn(error);
        }
        if let Some(more @ 1..) = listing.errors.len().checked_sub(MOST_FILES_NAMED) {
            self.warn(format!("{} could not be read either.", crate::words::count(more, "more file")));
        }
    }

    /// Shows a failure that would otherwise repeat with every order, once.
    pub fn warn(&mut self, trouble: impl ToString) {
        let text = trouble.to_string();
        if !self.already_told.contains(&text) {
            self.already_told.push(text.clone());
            self.notices.push(text);
        }
    }

    /// Why one thing could not be opened is of no use once another has been.
    pub(super) fn keep_only_warnings(&mut self) {
        self.notices.retain(|notice| self.already_told.contains(notice));
    }

    pub fn or_warn<T>(&mut self, result: Result<T, impl ToString>) -> Option<T> {
        result.map_err(|error| self.warn(error)).ok()
    }

    /// Shows the failure of something that the player has just asked for, every time.
    pub fn or_tell<T>(&mut self, result: Result<T, impl ToString>) -> Option<T> {
        let failure = |error: String| {
            self.notices.retain(|shown| *shown != error);
            self.notices.push(error);
        };
        result.map_err(|error| error.to_string()).map_err(failure).ok()
    }
}

pub(super) fn keep_settings(mut files: ResMut<Files>, prefs: Res<Prefs>, mouse: Res<ButtonInput<MouseButton>>) {
    // A slider is saved when it is let go, not at every frame of the drag.
    if files.kept_settings.as_ref().is_some_and(|kept| *kept != prefs.0) && !mouse.pressed(MouseButton::Left) {
        files.kept_settings = Some(prefs.0.clone());
        let saved = files.home.save_settings(&prefs);
        files.or_warn(saved);
    }
}

pub(super) fn follow_listing(mut files: ResMut<Files>) {
    files.follow_listing();
}

pub(super) fn relay_warnings(mut files: ResMut<Files>) {
    let warning = files.autosaver().and_then(|autosaver| autosaver.warning());
    match warning {
        Some(error @ FileError { fault: Fault::NoStorage(_), .. }) => files.warn(error),
        Some(error) => files.warn(format!("The game is not being saved, but you can play on. {error}")),
        None => {}
    }
}
