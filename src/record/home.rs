//! Where the game keeps its files.

use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use super::disk;
use crate::scenario::{Scenario, ScenarioError};

/// Only paths: no folder is made until something is written to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Home {
    config: PathBuf,
    data: PathBuf,
    /// Whether the score tables start afresh every day.
    pub(super) is_daily: bool,
}

impl Home {
    pub fn locate() -> Self {
        match (
            std::env::var_os("TRANSWARP_HOME").filter(|path| !path.is_empty()),
            ProjectDirs::from("", "", "Transwarp"),
        ) {
            (Some(path), _) => Self::at(path),
            (None, Some(usual)) => {
                Self { config: usual.config_dir().into(), data: usual.data_dir().into(), is_daily: false }
            }
            // An account with no home folder at all.
            (None, None) => Self::at(".transwarp"),
        }
    }

    pub fn at(path: impl AsRef<Path>) -> Self {
        Self { config: path.as_ref().into(), data: path.as_ref().into(), is_daily: false }
    }

    /// A home for visitors that shares no file with the owner's, and shows only today's scores.
    pub fn kiosk(&self) -> Self {
        Self { is_daily: true, ..Self::at(self.folder("kiosk")) }
    }

    pub fn scenario_folder(&self) -> PathBuf {
        self.folder("scenarios")
    }

    /// The player's own scenario files, in order of file name.
    pub fn scenarios(&self) -> Vec<Result<Scenario, ScenarioError>> {
        match disk::list(&self.scenario_folder(), "toml") {
            Ok(mut paths) => {
                paths.sort();
                paths.iter().map(|path| Scenario::read(path)).collect()
            }
            Err(error) => {
                let cause = std::io::Error::other(error.fault);
                vec![Err(ScenarioError::Unreadable { file: error.file.display().to_string(), cause })]
            }
        }
    }

    pub(super) fn config_folder(&self) -> &Path {
        &self.config
    }

    pub(super) fn folder(&self, name: &str) -> PathBuf {
        self.data.join(name)
    }
}
