//! Records and the files around them, tested on real games in temporary folders.

mod archive;
mod autosave;
mod catalogue;
#[cfg(feature = "window")]
mod credit;
mod damage;
mod edits;
mod extremes;
mod faults;
mod fixtures;
mod history;
mod migrations;
pub mod power_cut;
mod puzzles;
mod released;
mod saves;
mod scores;
mod settings;
mod validate;

use std::fs;

use super::{Home, Record};
use crate::tests::harness::{files_in, fixture};

/// A record as it would be written to a file.
fn text_of(record: &Record) -> String {
    record.to_text().unwrap()
}

/// A start may write to a home, and a fixture must stay as it is.
fn copy_of_home(name: &str) -> (tempfile::TempDir, Home) {
    let (folder, frozen) = (tempfile::tempdir().unwrap(), fixture(name));
    for file in files_in(&frozen) {
        let copy = folder.path().join(file.strip_prefix(&frozen).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(file, copy).unwrap();
    }
    let home = Home::at(folder.path());
    (folder, home)
}
