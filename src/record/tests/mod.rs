//! Records and the files around them, tested on real games in temporary folders.

mod autosave;
mod damage;
mod edits;
mod faults;
mod fixtures;

mod history;
mod migrations;
mod saves;
mod scores;
mod settings;
mod validate;

use super::Record;
use super::record_text::{ChangeTracker, RecordText};

/// A record as it would be written to a file.
fn text_of(record: &Record) -> String {
    let mut record_text = RecordText::default();
    record_text.add(ChangeTracker::default().catch_up(record).unwrap());
    record_text.parts("").concat()
}
