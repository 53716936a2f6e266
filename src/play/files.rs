//! The window's use of the player's folder.

use std::sync::Mutex;

use bevy::prelude::*;

use crate::record::{Autosaver, Home, Record, Settings};

#[derive(Resource)]
pub struct Files {
    pub home: Home,
    /// Absent in the kiosk, where nothing of a visitor's is kept but the score.
    autosaver: Option<Mutex<Autosaver>>,
    kept_settings: Option<Settings>,
    /// A game that is tried from the editor is neither saved nor scored, and leads back there.
    pub is_trial: bool,
    /// Trouble that the player has yet to dismiss.
    pub notices: Vec<String>,
    already_told: Vec<String>,
}

#[derive(Resource, Deref, DerefMut)]
pub struct Prefs(pub Settings);

impl Files {
    pub fn for_owner(home: Home) -> (Self, Prefs) {
        let (mut files, _) = Self::for_visitors(home.clone());
        let settings = files.or_warn(home.settings()).unwrap_or_default();
        files.autosaver = Some(Mutex::new(Autosaver::new(home)));
        files.kept_settings = Some(settings.clone());
        (files, Prefs(settings))
    }

    pub fn for_visitors(home: Home) -> (Self, Prefs) {
        let files = Self {
            home,
            autosaver: None,
            kept_settings: None,
            is_trial: false,
            notices: Vec::new(),
            already_told: Vec::new(),
        };
        (files, Prefs(Settings::default()))
    }

    pub fn is_kiosk(&self) -> bool {
        self.autosaver.is_none()
    }

    pub fn autosave(&mut self, record: &Record) {
        if let Some(Ok(autosaver)) = self.autosaver.as_mut().map(Mutex::get_mut).filter(|_| !self.is_trial) {
            autosaver.save(record);
        }
    }

    /// Waits for the autosave to be written, before anything reads it.
    pub fn flush(&mut self) {
        if let Some(Ok(autosaver)) = self.autosaver.as_mut().map(Mutex::get_mut) {
            autosaver.flush();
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

pub(super) fn relay_warnings(mut files: ResMut<Files>) {
    let warning = files.autosaver.as_mut().and_then(|autosaver| autosaver.get_mut().ok()?.warning());
    if let Some(error) = warning {
        files.warn(format!("The game is not being saved, but you can play on. {error}"));
    }
}
