//! The tactical computer, the autopilot captains and simulation.
//!
//! Whatever advises or flies the player's ship is given a [`View`](crate::rules::View) and nothing else.

mod ace;
mod board;

mod captain;
pub mod debrief;
mod enemy_moves;
pub mod engagement;
pub mod example;
pub mod forecast;
mod gauges;
mod patrol;
mod pilot;
pub mod puzzles;
mod random;
mod ranges;
mod reckless;
pub mod review;
pub mod route;
mod rule_set;
mod sightings;
pub mod sim;
pub mod standing_order;
mod versus;
pub mod war;
pub mod warnings;

#[cfg(test)]
mod tests;

pub use captain::{Captain, Hint};
pub use patrol::{docking, preview};
pub use pilot::{Pilot, hint, hint_avoiding, intentions, overlays_of, ranges_of, ratings};
pub use sightings::Sightings;
