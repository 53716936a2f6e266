//! Replacing a file atomically, and listing a folder.

use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::{Fault, FileError};
use crate::platform::{FileFacts, storage};

/// Enough of a file to tell that it has changed. They are in order of time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Stamp {
    nanoseconds: u64,
    length: u64,
}

/// The file holds either all that it held before or all of `parts`, whenever the process dies.
pub(super) fn replace(path: &Path, parts: &[&[u8]]) -> Result<(), FileError> {
    #[cfg(test)]
    super::tests::power_cut::before_change(path).map_err(|cause| Fault::writing(cause).in_file(path))?;
    storage::replace(path, parts).map_err(|cause| Fault::writing(cause).in_file(path))
}

pub(super) fn make_folder(folder: &Path) -> Result<(), FileError> {
    storage::make_folder(folder).map_err(|cause| Fault::writing(cause).in_file(folder))
}

pub(super) fn make_folder_for(file: &Path) -> Result<(), FileError> {
    file.parent().map_or(Ok(()), make_folder)
}

/// A path in `folder` that no other file has, even with two copies of the game running.
pub(super) fn fresh_path(folder: &Path) -> PathBuf {
    let now = jiff::Timestamp::now().strftime("%Y%m%d-%H%M%S-%9f");
    folder.join(format!("{now}-{:08x}.json", rand::random::<u32>()))
}

/// Another copy of the game may have removed it first, which is as good.
pub(super) fn remove(path: &Path) -> Result<(), FileError> {
    #[cfg(test)]
    super::tests::power_cut::before_change(path).map_err(|cause| Fault::writing(cause).in_file(path))?;
    match storage::remove(path) {
        Err(cause) if cause.kind() != io::ErrorKind::NotFound => Err(Fault::writing(cause).in_file(path)),
        _ => Ok(()),
    }
}

pub(super) fn modified(path: &Path) -> Option<SystemTime> {
    storage::facts(path).map(|file| file.modified)
}

/// `None` for anything but an ordinary file, or a link to one.
pub(super) fn stamp(path: &Path) -> Option<Stamp> {
    let FileFacts { modified, length } = storage::facts(path)?;
    let age = modified.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
    Some(Stamp { nanoseconds: age.as_nanos() as u64, length })
}

/// The files with this extension, in no order. A folder that has not been made yet has none.
pub(super) fn list(folder: &Path, extension: &str) -> Result<Vec<(PathBuf, Stamp)>, FileError> {
    let entries = match storage::entries(folder).map_err(Fault::reading) {
        Err(Fault::Missing) => return Ok(Vec::new()),
        entries => entries.map_err(|fault| fault.in_file(folder))?,
    };
    let is_wanted = |path: &PathBuf| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension));
    let paths = entries.into_iter().filter(is_wanted);
    Ok(paths.filter_map(|path| stamp(&path).map(|stamp| (path, stamp))).collect())
}

/// Reads a folder's JSON files one at a time, newest first, passing over any that vanish meanwhile.
pub(super) fn read_each<T>(
    folder: &Path,
    read: impl Fn(&Path) -> Result<T, FileError>,
) -> impl Iterator<Item = Result<T, FileError>> {
    let (mut paths, failure) = match list(folder, "json") {
        Ok(paths) => (paths, None),
        Err(error) => (Vec::new(), Some(Err(error))),
    };
    paths.sort_by(|(a, then), (b, later)| (later, b).cmp(&(then, a)));
    let files = paths.into_iter().map(move |(path, _)| read(&path));
    files.filter(|file| !matches!(file, Err(FileError { fault: Fault::Missing, .. }))).chain(failure)
}

/// What could be read, and what could not.
pub(super) fn sift<T>(files: impl Iterator<Item = Result<T, FileError>>) -> (Vec<T>, Vec<FileError>) {
    let (mut good, mut bad) = (Vec::new(), Vec::new());
    for file in files {
        match file {
            Ok(value) => good.push(value),
            Err(error) => bad.push(error),
        }
    }
    (good, bad)
}
