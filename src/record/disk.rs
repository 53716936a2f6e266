//! Reading within limits, replacing atomically, and listing a folder.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use atomic_write_file::AtomicWriteFile;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Fault, FileError};

/// The version of every format that this build writes, and the newest that it reads.
pub(super) const VERSION: u64 = 1;

/// One kind of stored file.
#[derive(Clone, Copy)]
pub(super) struct Kind {
    pub name: &'static str,
    pub mebibytes: u64,
}

/// What every JSON file says about itself, whatever its version.
#[derive(Serialize, Deserialize)]
pub(super) struct Header {
    #[serde(default)]
    format: String,
    version: Option<u64>,
}

impl Kind {
    pub fn header(self) -> Header {
        Header { format: format!("transwarp-{}", self.name), version: Some(VERSION) }
    }

    pub fn check_length(self, bytes: u64) -> Result<(), Fault> {
        if bytes > self.mebibytes << 20 {
            return Err(Fault::TooLarge { kind: self.name, mebibytes: self.mebibytes });
        }
        Ok(())
    }

    pub fn read_text(self, path: &Path) -> Result<String, Fault> {
        let mut bytes = Vec::new();
        let read = File::open(path).and_then(|file| file.take((self.mebibytes << 20) + 1).read_to_end(&mut bytes));
        self.check_length(read.map_err(Fault::reading)? as u64)?;
        let mut text = String::from_utf8(bytes).map_err(|error| match error.utf8_error().error_len() {
            None => Fault::Cut,
            Some(_) => Fault::Damaged("it is not UTF-8 text".into()),
        })?;
        if text.starts_with('\u{feff}') {
            text.remove(0);
        }
        Ok(text)
    }

    /// The header is read by itself first, so that a newer file is never mistaken for a damaged one.
    pub fn parse_json<T: DeserializeOwned>(self, text: &str) -> Result<T, Fault> {
        if text.trim_start().chars().next().is_some_and(|first| first != '{') {
            return Err(Fault::WrongKind(self.name));
        }
        // The parser takes a number that is cut off for a wrong one.
        let stops_in_number = text.ends_with(['-', '+', '.', 'e']);
        let header: Header =
            serde_json::from_str(text).map_err(|cause| if stops_in_number { Fault::Cut } else { cause.into() })?;
        if header.format != self.header().format {
            return Err(Fault::WrongKind(self.name));
        }
        check_version(header.version)?;
        Ok(serde_json::from_str(text)?)
    }

    pub fn read_json<T: DeserializeOwned>(self, path: &Path) -> Result<T, FileError> {
        self.read_text(path).and_then(|text| self.parse_json(&text)).map_err(|fault| fault.in_file(path))
    }

    pub fn write_json(self, path: &Path, body: &impl Serialize) -> Result<(), FileError> {
        #[derive(Serialize)]
        struct Headed<T> {
            #[serde(flatten)]
            header: Header,
            #[serde(flatten)]
            body: T,
        }
        let text = serde_json::to_vec_pretty(&Headed { header: self.header(), body }).expect("plain data is JSON");
        replace(path, &[&text, b"\n"])
    }
}

pub(super) fn check_version(version: Option<u64>) -> Result<(), Fault> {
    match version {
        Some(VERSION) => Ok(()),
        Some(newer) if newer > VERSION => Err(Fault::Newer(newer)),
        _ => Err(Fault::Damaged(format!("`version` must be {VERSION}"))),
    }
}

/// The file holds either all that it held before or all of `parts`, whenever the process dies.
pub(super) fn replace(path: &Path, parts: &[&[u8]]) -> Result<(), FileError> {
    let write = || {
        let mut file = AtomicWriteFile::open(path)?;
        parts.iter().try_for_each(|part| file.write_all(part))?;
        file.commit()
    };
    write().map_err(|cause| Fault::writing(cause).in_file(path))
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
    match fs::remove_file(path) {
        Err(cause) if cause.kind() != io::ErrorKind::NotFound => Err(Fault::writing(cause).in_file(path)),
        _ => Ok(()),
    }
}

pub(super) fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|metadata| metadata.modified()).ok()
}

/// The files with this extension, newest first. A folder that has not been made yet has none.
pub(super) fn list(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, FileError> {
    let entries = match fs::read_dir(folder).map_err(Fault::reading) {
        Err(Fault::Missing) => return Ok(Vec::new()),
        entries => entries.map_err(|fault| fault.in_file(folder))?,
    };
    let is_wanted =
        |path: &PathBuf| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension)) && path.is_file();
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).filter(is_wanted).collect();
    paths.sort_by_cached_key(|path| std::cmp::Reverse((modified(path), path.clone())));
    Ok(paths)
}

/// Reads a folder's JSON files one at a time, newest first, passing over any that vanish meanwhile.
pub(super) fn read_each<T>(
    folder: &Path,
    read: impl Fn(&Path) -> Result<T, FileError>,
) -> impl Iterator<Item = Result<T, FileError>> {
    let (paths, failure) = match list(folder, "json") {
        Ok(paths) => (paths, None),
        Err(error) => (Vec::new(), Some(Err(error))),
    };
    let files = paths.into_iter().map(move |path| read(&path));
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
