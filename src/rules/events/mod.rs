//! The one door out: all that can happen.

pub mod engagement;
mod event;
pub mod patrol;
pub mod versus;
pub mod war;

pub use event::*;
