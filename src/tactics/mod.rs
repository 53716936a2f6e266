//! The tactical computer, the autopilot captains and simulation.

pub mod forecast;
pub mod preview;
