//! The tactical computer, the autopilot captains and simulation.
