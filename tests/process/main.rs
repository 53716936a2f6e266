//! Tests that run the real binary. They share one test binary, since each would link all of Bevy.

mod bots;
mod cli;
mod mods;
mod own_scenarios;
mod puzzles;
mod records;
mod sandbox;
#[cfg(feature = "window")]
mod window;
