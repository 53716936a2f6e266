//! Scenarios: read from a file or built in code, validated, and turned into the opening position of a game.

mod art;
mod battle;
mod builtin;
mod calendar;
mod campaign;
mod classes;
mod custom;
mod duel;
mod engagement;
mod error;
mod example;
mod fields;
mod file;
mod fingerprint;
mod introductions;
mod messages;
mod mods;
mod parse;
mod patrol;
mod placement;
mod position;
pub mod puzzles;
mod read;
mod rule_set;
mod setup;
mod sharing;
mod ships;
mod start;
mod svg;
mod validate;
mod versus;
mod war;
mod written_parts;

pub use art::ART;
pub use builtin::{Builtin, Series, builtins};
pub use calendar::{day_number, day_of_seed, seed_of_date, seed_of_the_day, today, utc_day};
pub use campaign::{Goal, Par, Tip};
pub use classes::{MOST_CLASSES, pictures};
pub use custom::CustomBattle;
pub use error::ScenarioError;
pub use example::example_of;
#[cfg(test)]
pub use file::{ScenarioFile, ShipEntry};
pub use fingerprint::fingerprint;
pub use introductions::Introduction;
pub use mods::{load_mod, row_fault, tables_of};
pub use read::{read_text, unwrap_text};
pub use rule_set::{sizes_of, tactics_of, takes_key};
pub use setup::{ENEMY_HULLS, LEVELS, OptionKind, Options, Scenario, Scenery, Setup, random_seed};
pub use sharing::{has_share_code, share_code};
#[cfg(test)]
pub use svg::Drawing;
pub use svg::{render_drawing, render_page};
pub use war::{ship_of_day, starting_ships};
