//! The editor's unsaved work, kept so that it outlasts a crash.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::kinds::DRAFT;
use super::{FileError, Home, disk};

const FOLDER: &str = "drafts";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    /// The scenario file that it is meant for, once it has one.
    pub path: Option<PathBuf>,
    /// The text as it was opened or last saved.
    pub saved: String,
    pub text: String,
}

impl Home {
    /// Each with the file that it is kept in, newest first, and the files that could not be read.
    pub fn drafts(&self) -> (Vec<(PathBuf, Draft)>, Vec<FileError>) {
        disk::sift(disk::read_each(&self.folder(FOLDER), |file| Ok((file.to_owned(), DRAFT.read_json(file)?))))
    }

    pub fn unused_draft_file(&self) -> PathBuf {
        disk::fresh_path(&self.folder(FOLDER))
    }

    pub fn keep_draft(&self, file: &Path, draft: &Draft) -> Result<(), FileError> {
        // JSON cannot hold a path that is not Unicode, and the text matters more.
        DRAFT.write_json(
            file,
            &Draft { path: draft.path.clone().filter(|path| path.to_str().is_some()), ..draft.clone() },
        )
    }

    pub fn forget_draft(&self, file: &Path) -> Result<(), FileError> {
        disk::remove(file)
    }
}
