//! A game and all that has happened in it, and everything that is kept on disk.
//!
//! `docs/files.md` describes the formats.

mod audit;
mod autosave;
mod disk;
mod drafts;
mod edits;
mod error;
mod format;
mod game;
mod home;
mod kinds;

mod past_wars;
mod progress;
mod record_text;
mod recorder;
mod rounded_dice;
mod saves;
mod scenarios;
mod scores;
mod seed;
mod settings;
mod verify;
mod version_1;

#[cfg(test)]
mod tests;

pub use autosave::Autosaver;
pub use drafts::Draft;
pub use error::{Fault, FileError};
pub use game::{Record, ScoreExclusions, Step};
pub use home::Home;
pub use past_wars::PastWar;
pub use recorder::Recorder;
pub use saves::Saved;
pub use scores::{Entry, Finished, Table};
pub use settings::Settings;
