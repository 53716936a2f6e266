//! Scenarios: read from a file or built in code, validated, and turned into the opening position of a game.

mod battle;
mod builtin;
mod campaign;
mod custom;
mod duel;
pub mod engagement;
mod error;
mod fields;
mod file;
mod fingerprint;
mod parse;
mod patrol;
mod placement;
mod read;
mod rule_set;
mod setup;
mod ships;
mod start;
mod validate;

pub use builtin::{Builtin, Series, builtins};
pub use campaign::Tip;
pub use custom::CustomBattle;
pub use error::ScenarioError;
#[cfg(test)]
pub use file::{ScenarioFile, ShipEntry};
pub use fingerprint::fingerprint;
pub use setup::{ENEMY_HULLS, LEVELS, OptionKind, Options, Scenario, Setup, random_seed};
