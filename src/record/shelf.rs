//! What the files in one folder hold, in brief, without reading any of them twice.
//!
//! A large folder has an index, which is only a cache: a file that differs from it in length or time is read again.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::disk::{self, Stamp};
use super::kinds::INDEX;
use super::{Fault, FileError, Home};
use crate::platform::storage;

/// Fewer files than this are read faster than an index is written.
const WORTH_INDEXING: usize = 50;

pub(super) trait Summary: Serialize + DeserializeOwned {
    fn read(path: &Path) -> Result<Self, FileError>;

    /// An index holds no paths, so that a home can be moved.
    fn found_at(self, path: &Path) -> Self;
}

pub(super) struct Shelf<T> {
    folder: PathBuf,
    index_file: PathBuf,
    files: HashMap<PathBuf, (Stamp, Result<Arc<T>, FileError>)>,
    /// Newest last.
    unread: Vec<(Stamp, PathBuf)>,
    failure: Option<FileError>,
    /// When the folder last changed, if that was well before it was listed.
    listed_as_of: Option<SystemTime>,
    read_since_indexing: usize,
}

#[derive(Serialize, Deserialize)]
struct Index<T> {
    files: Vec<(String, Stamp, Arc<T>)>,
}

impl<T: Summary> Shelf<T> {
    /// With what its index says. It is not to be trusted until [`Self::look`].
    pub fn open(home: &Home, name: &str) -> Self {
        let (folder, index_file) = (home.folder(name), home.file_for("index", name));
        let indexed = INDEX.read_json::<Index<T>>(&index_file).map(|index| index.files).unwrap_or_default();
        let file = |(name, stamp, summary)| {
            let path = folder.join::<String>(name);
            let summary = Arc::<T>::into_inner(summary)?.found_at(&path);
            Some((path, (stamp, Ok(Arc::new(summary)))))
        };
        let files = indexed.into_iter().filter_map(file).collect();
        Self {
            folder,
            index_file,
            files,
            unread: Vec::new(),
            failure: None,
            listed_as_of: None,
            read_since_indexing: 0,
        }
    }

    pub fn read_whole(home: &Home, name: &str) -> Self {
        let mut shelf = Self::open(home, name);
        shelf.look();
        shelf.read(usize::MAX);
        shelf
    }

    /// Forgets the files that have changed or gone, and notes those to read. Returns whether it forgot any.
    pub fn look(&mut self) -> bool {
        let changed_at = storage::settled_at(&self.folder);
        if changed_at.is_some() && changed_at == self.listed_as_of {
            return false;
        }
        self.listed_as_of = changed_at;
        let listed = disk::list(&self.folder, "json");
        self.failure = listed.as_ref().err().cloned();
        let mut before = std::mem::take(&mut self.files);
        let known = before.len();
        self.unread.clear();
        for (path, stamp) in listed.unwrap_or_default() {
            match before.remove(&path).filter(|(then, _)| *then == stamp) {
                Some(file) => {
                    self.files.insert(path, file);
                }
                None => self.unread.push((stamp, path)),
            }
        }
        self.unread.sort_unstable();
        self.files.len() < known || self.failure.is_some()
    }

    /// Reads up to this many files, newest first. Returns whether there were any.
    pub fn read(&mut self, most: usize) -> bool {
        let batch = self.unread.split_off(self.unread.len().saturating_sub(most));
        let has_read = !batch.is_empty();
        for (stamp, path) in batch {
            let summary = T::read(&path).map(Arc::new);
            self.read_since_indexing += usize::from(summary.is_ok());
            if !matches!(summary, Err(FileError { fault: Fault::Missing, .. })) {
                self.files.insert(path, (stamp, summary));
            }
        }
        if self.read_since_indexing >= WORTH_INDEXING {
            self.read_since_indexing = 0;
            // Without an index the next launch is only slower.
            self.write_index().ok();
        }
        has_read
    }

    fn write_index(&self) -> Result<(), FileError> {
        let files = self.files.iter().filter_map(|(path, (stamp, summary))| {
            Some((path.file_name()?.to_str()?.to_owned(), *stamp, summary.clone().ok()?))
        });
        INDEX.write_compact_json(&self.index_file, &Index { files: files.collect() })
    }

    pub fn unread(&self) -> usize {
        self.unread.len()
    }

    /// In no order.
    pub fn summaries(&self) -> impl Iterator<Item = &Arc<T>> {
        self.files.values().filter_map(|(_, summary)| summary.as_ref().ok())
    }

    pub fn newest_first<K: Ord>(&self, time: impl Fn(&T) -> K) -> Vec<Arc<T>> {
        let mut files: Vec<_> =
            self.files.iter().filter_map(|(path, (_, summary))| Some((summary.as_ref().ok()?, path))).collect();
        files.sort_unstable_by_key(|&(summary, path)| Reverse((time(summary), path.as_os_str())));
        files.into_iter().map(|(summary, _)| summary.clone()).collect()
    }

    /// For the files that could not be read, by name.
    pub fn errors(&self) -> Vec<FileError> {
        let unreadable = self.files.values().filter_map(|(_, summary)| summary.as_ref().err());
        let mut errors: Vec<_> = unreadable.chain(&self.failure).cloned().collect();
        errors.sort_unstable_by(|a, b| a.file.cmp(&b.file));
        errors
    }
}
