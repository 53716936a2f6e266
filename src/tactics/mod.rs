//! The tactical computer, the autopilot captains and simulation.
//!
//! Whatever advises or flies the player's ship is given a [`View`](crate::rules::View) and nothing else.

mod ace;
mod board;

mod captain;
mod enemy_moves;
pub mod engagement;
pub mod forecast;
mod gauges;
mod patrol;
mod pilot;
mod random;
mod reckless;
pub mod review;
mod rule_set;
pub mod sim;

#[cfg(test)]
mod tests;

pub use captain::{Captain, Hint};
pub use patrol::preview;
pub use pilot::{Pilot, hint, hint_avoiding, intentions, ratings};
