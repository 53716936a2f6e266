//! The tables that a game is played with: those in `assets`, and what a mod makes of them.

mod abilities;
mod checks;
mod encounter;
pub mod engagement;
mod field_checks;
mod gone;
mod item_checks;
mod load;
mod medal;
mod merge;
mod mod_files;
mod tables;
pub mod war;

pub use abilities::*;
pub use checks::MOST_IN_FLEET;
pub use encounter::*;
pub use load::*;
pub use medal::*;
pub use mod_files::*;
pub use tables::*;
