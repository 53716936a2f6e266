//! A game and all that has happened in it, and everything that is kept on disk.
//!
//! `docs/files.md` describes the formats.

mod archive;
mod audit;
mod autosave;
mod catalogue;
mod credit;
mod deeds;
mod disk;
mod drafts;
mod edits;
mod error;
mod format;
mod game;
mod home;
mod identity;
mod introduced;
mod kinds;
mod label;
mod medals;
mod missed_turns;
mod past_wars;
mod pieces;
mod progress;
mod puzzle_log;
mod record_text;
mod recorder;
mod revealed;
mod revision_3_mods;
mod rounded_dice;
mod saves;
mod scenarios;
mod scores;
mod seed;
mod settings;
mod shelf;
mod verify;
mod version_1;
mod version_2;
mod version_2_battles;

#[cfg(test)]
mod tests;

pub use archive::ARCHIVE_EXTENSION;
pub use autosave::Autosaver;
pub use catalogue::{Catalogue, Listing, Wars};
pub use credit::Finished;
pub use drafts::Draft;
pub use error::{Fault, FileError};
pub use game::{Record, ScoreExclusions, Step};
pub use home::Home;
pub use label::GameId;
pub use medals::Honours;
pub use past_wars::PastWar;
pub use puzzle_log::{Grade, Posed, PuzzleLog, PuzzleStep};
pub use recorder::Recorder;
pub use saves::{Games, Saved};
pub use scores::{Entry, Table};
pub use seed::LARGEST_UNQUOTED as LARGEST_PLAIN_SEED;
pub use settings::Settings;
pub use verify::Verified;
