//! The tactical computer, the autopilot captains and simulation.
//!
//! Whatever advises or flies the player's ship is given a [`View`](crate::rules::View) and nothing else.

mod ace;
mod board;

pub mod forecast;
mod intentions;
mod patrol;
mod pilot;
pub mod preview;
mod random;
mod reckless;
pub mod review;
pub mod sim;

#[cfg(test)]
mod tests;

pub use ace::ratings;

pub use intentions::intentions;
pub use pilot::{Captain, Hint, Pilot, hint, hint_avoiding};
