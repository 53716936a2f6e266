//! Where the game keeps its files.

use std::path::{Path, PathBuf};

use crate::platform::storage;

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
        match (std::env::var_os("TRANSWARP_HOME").filter(|path| !path.is_empty()), storage::usual_folders()) {
            (Some(path), _) => Self::at(path),
            (None, Some([config, data])) => Self { config, data, is_daily: false },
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

    pub(super) fn config_folder(&self) -> &Path {
        &self.config
    }

    pub(super) fn folder(&self, name: &str) -> PathBuf {
        self.data.join(name)
    }

    /// The JSON file that is named after a key.
    pub(super) fn file_for(&self, folder: &str, key: &str) -> PathBuf {
        self.folder(folder).join(key).with_extension("json")
    }
}
