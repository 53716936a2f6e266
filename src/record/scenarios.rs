//! The player's own scenario files and mods.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{FileError, Home, disk};
use crate::platform::storage;
use crate::rules::Content;
use crate::scenario::{Scenario, ScenarioError, load_mod};

pub(super) const SCENARIOS: &str = "scenarios";
pub(super) const MODS: &str = "mods";

impl Home {
    pub fn scenario_folder(&self) -> PathBuf {
        self.folder(SCENARIOS)
    }

    pub fn mod_folder(&self) -> PathBuf {
        self.folder(MODS)
    }

    /// The folders in it, in order of name.
    pub fn mods(&self) -> Vec<PathBuf> {
        let entries = std::fs::read_dir(self.mod_folder()).into_iter().flatten().flatten();
        let mut folders: Vec<_> = entries.map(|entry| entry.path()).filter(|path| path.is_dir()).collect();
        folders.sort();
        folders
    }

    /// By its path, or else by its name among [`Self::mods`].
    pub fn find_mod(&self, name: &Path) -> Result<&'static Content, ScenarioError> {
        let own = Some(self.mod_folder().join(name)).filter(|own| !name.exists() && own.is_dir());
        load_mod(own.as_deref().unwrap_or(name))
    }

    /// In order of file name.
    pub fn scenario_paths(&self) -> Result<Vec<PathBuf>, FileError> {
        let mut paths: Vec<_> =
            disk::list(&self.scenario_folder(), "toml")?.into_iter().map(|(path, _)| path).collect();
        paths.sort();
        Ok(paths)
    }

    pub fn scenarios(&self) -> Vec<Result<Scenario, ScenarioError>> {
        match self.scenario_paths() {
            Ok(paths) => paths.iter().map(|path| Scenario::read(path)).collect(),
            Err(error) => {
                let cause = std::io::Error::other(error.fault);
                vec![Err(ScenarioError::Unreadable { file: error.file.display().to_string(), cause })]
            }
        }
    }

    /// A built-in scenario by name, or else a file by path, or else one of these by its file's name.
    pub fn find_scenario(&self, name: &Path) -> Result<Arc<Scenario>, ScenarioError> {
        match (Scenario::find(name), self.own_scenario_path(name)) {
            (Err(ScenarioError::NotFound { .. }), Some(path)) => Scenario::read(&path).map(Arc::new),
            (found, _) => found,
        }
    }

    /// In any letter case, with or without its extension.
    pub fn own_scenario_path(&self, name: &Path) -> Option<PathBuf> {
        let is_named = |path: &PathBuf| {
            [path.file_name(), path.file_stem()].into_iter().flatten().any(|own| own.eq_ignore_ascii_case(name))
        };
        self.scenario_paths().ok()?.into_iter().find(is_named)
    }

    /// A path among them that no file has, as near to this name as a file's can be.
    pub fn unused_scenario_path(&self, name: &str) -> PathBuf {
        let options = sanitize_filename::Options { windows: true, truncate: true, replacement: "_" };
        let stem = sanitize_filename::sanitize_with_options(format!("{:.56}", name.trim()), options);
        let numbered = |number| {
            self.scenario_folder().join(if number == 1 {
                format!("{stem}.toml")
            } else {
                format!("{stem} {number}.toml")
            })
        };
        (1..).map(numbered).find(|path| !storage::exists(path)).expect("there is no last number")
    }

    /// Returns the new file's path.
    pub fn add_scenario(&self, scenario: &Scenario) -> Result<PathBuf, FileError> {
        let path = self.unused_scenario_path(&scenario.name);
        self.write_scenario(&path, &scenario.source).map(|()| path)
    }

    /// Atomically. The path can be anywhere.
    pub fn write_scenario(&self, path: &Path, text: &str) -> Result<(), FileError> {
        if path.starts_with(self.scenario_folder()) {
            disk::make_folder(&self.scenario_folder())?;
        }
        disk::replace(path, &[text.as_bytes()])
    }
}
