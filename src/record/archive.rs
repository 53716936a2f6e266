//! A whole home as one file, to move it between computers and browsers.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::error::printable;
use super::kinds::ARCHIVE;
use super::{
    Fault, FileError, Home, deeds, disk, introduced, medals, missed_turns, past_wars, progress, puzzle_log, revealed,
    saves, scenarios, scores, settings,
};
use crate::platform::storage;
use crate::words::count;

pub const ARCHIVE_EXTENSION: &str = "twhome";

/// The index is only a cache, the kiosk's files are its visitors', and a draft is for a path on one computer.
const FOLDERS: [&str; 14] = [
    saves::NAMED,
    saves::AUTOSAVES,
    saves::FINISHED,
    scores::FOLDER,
    progress::FOLDER,
    past_wars::FOLDER,
    medals::FOLDER,
    deeds::FOLDER,
    revealed::FOLDER,
    introduced::FOLDER,
    puzzle_log::FOLDER,
    missed_turns::FOLDER,
    scenarios::SCENARIOS,
    scenarios::MODS,
];

/// Each file's text, by its path within the home.
#[derive(Serialize, Deserialize)]
struct Archive {
    files: BTreeMap<String, String>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Imported {
    pub added: usize,
    /// Those of which the home had its own, and kept it.
    pub kept: usize,
}

impl fmt::Display for Imported {
    fn fmt(&self, output: &mut fmt::Formatter) -> fmt::Result {
        write!(output, "Added {}.", count(self.added, "file"))?;
        if self.kept > 0 { write!(output, " You had {} already, and yours stay.", self.kept) } else { Ok(()) }
    }
}

/// Whether it is a file of the game's, in a folder of the game's, on any system.
fn is_in_home(name: &str) -> bool {
    let is_plain = |part: &str| !part.is_empty() && !part.starts_with('.') && !part.contains(['\\', ':', '\0']);
    let is_text = |extension: &str| ["json", "toml", "svg"].iter().any(|own| own.eq_ignore_ascii_case(extension));
    name == settings::FILE
        || name.split_once('/').is_some_and(|(folder, _)| FOLDERS.contains(&folder))
            && name.split('/').all(is_plain)
            && name.rsplit_once('.').is_some_and(|(_, extension)| is_text(extension))
}

impl Home {
    fn path_of(&self, name: &str) -> PathBuf {
        if name == settings::FILE { self.config_folder().join(name) } else { self.folder(name) }
    }

    /// The archive's text, and what could not be read into it.
    pub fn export(&self) -> (String, Vec<FileError>) {
        let (mut names, mut left_out) = (vec![settings::FILE.to_owned()], Vec::new());
        for folder in FOLDERS {
            let name = |path: PathBuf| {
                let parts = path.strip_prefix(self.folder(folder)).ok()?.iter().map(|part| part.to_string_lossy());
                Some(parts.fold(folder.to_owned(), |name, part| format!("{name}/{part}")))
            };
            match storage::files_under(&self.folder(folder)).map_err(Fault::reading) {
                Ok(paths) => names.extend(paths.into_iter().filter_map(name).filter(|name| is_in_home(name))),
                Err(Fault::Missing) => {}
                Err(fault) => left_out.push(fault.in_file(&self.folder(folder))),
            }
        }
        let mut files = BTreeMap::new();
        for name in names {
            match ARCHIVE.read_text(&self.path_of(&name)) {
                Ok(text) => files.extend([(name, text)]),
                Err(Fault::Missing) => {}
                Err(fault) => left_out.push(fault.in_file(&self.path_of(&name))),
            }
        }
        (ARCHIVE.to_json(&Archive { files }), left_out)
    }

    /// It replaces nothing, so it can be done again after any failure. Each file is checked when it is used, like any other.
    pub fn import(&self, archive: &Path) -> Result<Imported, FileError> {
        let Archive { files } = ARCHIVE.read_json(archive)?;
        if let Some(name) = files.keys().find(|name| !is_in_home(name)) {
            return Err(Fault::Damaged(format!("`{}` is no file of a home", printable(name, 100))).in_file(archive));
        }
        let mut imported = Imported::default();
        for (name, text) in files {
            let Some(path) = self.place_for(&name, &text) else {
                imported.kept += 1;
                continue;
            };
            disk::make_folder_for(&path)?;
            disk::replace(&path, &[text.as_bytes()])?;
            imported.added += 1;
        }
        Ok(imported)
    }

    /// Two scenarios can share a name by chance, and then both are kept. Any other name says what the file is.
    fn place_for(&self, name: &str, text: &str) -> Option<PathBuf> {
        let path = self.path_of(name);
        if !storage::exists(&path) {
            return Some(path);
        }
        let own = self.scenario_paths().ok().filter(|own| own.contains(&path))?;
        let is_new = !own.iter().any(|path| ARCHIVE.read_text(path).is_ok_and(|kept| kept == text));
        is_new.then(|| self.unused_scenario_path(&path.file_stem().unwrap_or_default().to_string_lossy()))
    }
}
