//! Records and the files around them, tested on real games in temporary folders.

mod autosave;
mod damage;
mod edits;
mod faults;
mod fixtures;
mod games;
mod history;
mod saves;
mod scores;
mod settings;
mod validate;
