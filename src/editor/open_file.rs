//! The file being edited: its versions for undo, and how it stands against the disk.

use std::path::{Path, PathBuf};

use super::battle::EditedBattle;
use super::document::Change;
use crate::platform::shell;
use crate::record::{Draft, FileError, Home};
use crate::scenario::{Builtin, ScenarioError, read_text, unwrap_text};

/// Each with what it is called in a list.
pub const BLANKS: [(&str, &str); 2] = [
    ("Blank Engagement", include_str!("../../assets/editor/engagement.toml")),
    ("Blank Skirmish mission", include_str!("../../assets/editor/skirmish.toml")),
];
const UNTITLED: &str = "Untitled";

pub struct OpenFile {
    pub(super) path: Option<PathBuf>,
    pub(super) battle: EditedBattle,
    /// The text as it was opened or last saved.
    saved: String,
    earlier: Vec<String>,
    undone: Vec<String>,
}

impl OpenFile {
    /// A copy of a built-in scenario, a file, one of the player's own by name, or else a new file.
    pub fn find(name: &Path, home: &Home) -> Result<Self, ScenarioError> {
        if let Some(builtin) = name.to_str().and_then(Builtin::named) {
            return Self::new(None, &builtin.scenario.source);
        }
        let path = home.own_scenario_path(name).filter(|_| !name.exists()).unwrap_or_else(|| name.into());
        match Self::read(&path) {
            Err(ScenarioError::NotFound { .. }) => Self::new(Some(&path), BLANKS[0].1),
            read => read,
        }
    }

    pub(super) fn read(path: &Path) -> Result<Self, ScenarioError> {
        Self::new(Some(path), &read_text(path)?)
    }

    /// A page is given a copy, and has no way back to the file.
    pub(super) fn dropped(path: &Path) -> Result<Self, ScenarioError> {
        Self::new(Some(path).filter(|_| !shell::IS_PAGE), &read_text(path)?)
    }

    pub(super) fn new(path: Option<&Path>, text: &str) -> Result<Self, ScenarioError> {
        let path = path.map(|path| std::path::absolute(path).unwrap_or_else(|_| path.into()));
        Ok(Self {
            battle: parse(path.as_deref(), text)?,
            path,
            saved: text.into(),
            earlier: Vec::new(),
            undone: Vec::new(),
        })
    }

    pub(super) fn blank() -> Self {
        Self::new(None, BLANKS[0].1).expect("the blank battle is valid")
    }

    pub(super) fn pasted(text: &str) -> Result<Self, ScenarioError> {
        let file = Self::new(None, &unwrap_text(UNTITLED, text)?)?;
        Ok(Self { saved: String::new(), ..file })
    }

    pub(super) fn recovered(Draft { path, saved, text }: Draft) -> Result<Self, ScenarioError> {
        let earlier = Some(saved.clone()).filter(|saved| parse(None, saved).is_ok()).into_iter().collect();
        Ok(Self { saved, earlier, ..Self::new(path.as_deref(), &text)? })
    }

    /// `None` if there is nothing to lose.
    pub(super) fn draft(&self) -> Option<Draft> {
        self.is_unsaved().then(|| Draft {
            path: self.path.clone(),
            saved: self.saved.clone(),
            text: self.battle.text().into(),
        })
    }

    pub(super) fn is_unsaved(&self) -> bool {
        self.battle.text() != self.saved
    }

    /// All of them or none. With `joins_last`, one undo takes back these and the last together.
    pub(super) fn change(&mut self, changes: &[Change], joins_last: bool) -> Result<(), ScenarioError> {
        self.rewrite(&self.battle.document.with(changes), joins_last)
    }

    pub(super) fn rewrite(&mut self, text: &str, joins_last: bool) -> Result<(), ScenarioError> {
        if text != self.battle.text() {
            let before = self.show(text)?;
            self.earlier.extend((!joins_last).then_some(before));
            self.undone.clear();
        }
        Ok(())
    }

    /// Returns the text that it replaces.
    fn show(&mut self, text: &str) -> Result<String, ScenarioError> {
        Ok(std::mem::replace(&mut self.battle, parse(self.path.as_deref(), text)?).text().into())
    }

    pub(super) fn can_undo_and_redo(&self) -> [bool; 2] {
        [!self.earlier.is_empty(), !self.undone.is_empty()]
    }

    pub(super) fn undo(&mut self) {
        let replaced = self.earlier.pop().and_then(|text| self.show(&text).ok());
        self.undone.extend(replaced);
    }

    pub(super) fn redo(&mut self) {
        let replaced = self.undone.pop().and_then(|text| self.show(&text).ok());
        self.earlier.extend(replaced);
    }

    pub(super) fn save(&mut self, path: PathBuf, home: &Home) -> Result<(), FileError> {
        home.write_scenario(&path, self.battle.text())?;
        (self.path, self.saved) = (Some(path), self.battle.text().into());
        Ok(())
    }

    /// What the file holds, if something else has changed it.
    pub(super) fn changed_outside(&self) -> Option<String> {
        read_text(self.path.as_deref()?).ok().filter(|text| *text != self.saved)
    }

    /// Undo brings back what was here.
    pub(super) fn take_outside_change(&mut self, text: String) -> Result<(), ScenarioError> {
        self.rewrite(&text, false).map(|()| self.saved = text)
    }

    /// The next save writes over it.
    pub(super) fn pass_over_outside_change(&mut self, text: String) {
        self.saved = text;
    }
}

fn parse(path: Option<&Path>, text: &str) -> Result<EditedBattle, ScenarioError> {
    EditedBattle::parse(&path.map_or(UNTITLED.into(), |path| path.display().to_string()), text)
}
