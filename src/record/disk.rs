//! Replacing a file atomically, and listing a folder.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use atomic_write_file::AtomicWriteFile;
use serde::{Deserialize, Serialize};

use super::{Fault, FileError};

/// Enough of a file to tell that it has changed. They are in order of time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Stamp {
    nanoseconds: u64,
    length: u64,
}

/// The file holds either all that it held before or all of `parts`, whenever the process dies.
pub(super) fn replace(path: &Path, parts: &[&[u8]]) -> Result<(), FileError> {
    let write = || {
        #[cfg(test)]
        super::tests::power_cut::before_change(path)?;
        // Renaming over a file asks leave of the folder alone, so the file's own is asked here.
        if is_write_protected(path) {
            return Err(io::Error::other("it is read-only"));
        }
        // Renaming over a symbolic link would replace the link, and not what it names.
        let mut file = AtomicWriteFile::open(fs::canonicalize(path).unwrap_or_else(|_| path.into()))?;
        parts.iter().try_for_each(|part| file.write_all(part))?;
        file.commit()
    };
    write().map_err(|cause| Fault::writing(cause).in_file(path))
}

fn is_write_protected(path: &Path) -> bool {
    let is_denied =
        || File::options().write(true).open(path).is_err_and(|cause| cause.kind() == io::ErrorKind::PermissionDenied);
    fs::metadata(path).is_ok_and(|file| file.is_file() && (file.permissions().readonly() || is_denied()))
}

pub(super) fn make_folder(folder: &Path) -> Result<(), FileError> {
    fs::create_dir_all(folder).map_err(|cause| Fault::writing(cause).in_file(folder))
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
    match fs::remove_file(path) {
        Err(cause) if cause.kind() != io::ErrorKind::NotFound => Err(Fault::writing(cause).in_file(path)),
        _ => Ok(()),
    }
}

pub(super) fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|metadata| metadata.modified()).ok()
}

/// `None` for anything but an ordinary file, or a link to one.
pub(super) fn stamp(path: &Path) -> Option<Stamp> {
    let file = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    let age = file.modified().ok().and_then(|time| time.duration_since(SystemTime::UNIX_EPOCH).ok());
    Some(Stamp { nanoseconds: age.unwrap_or_default().as_nanos() as u64, length: file.len() })
}

/// The files with this extension, in no order. A folder that has not been made yet has none.
pub(super) fn list(folder: &Path, extension: &str) -> Result<Vec<(PathBuf, Stamp)>, FileError> {
    let entries = match fs::read_dir(folder).map_err(Fault::reading) {
        Err(Fault::Missing) => return Ok(Vec::new()),
        entries => entries.map_err(|fault| fault.in_file(folder))?,
    };
    let is_wanted = |path: &PathBuf| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension));
    let paths = entries.flatten().map(|entry| entry.path()).filter(is_wanted);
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
