//! Runs whichever game is in the world. It is the only part of the rules that knows them all.

mod check;
mod fold;
mod rule_set;
mod schedule;
mod system_access;
mod validate;
mod validate_event;
mod view;
mod watcher;
mod world;

pub use check::*;
pub use system_access::*;
pub use watcher::*;
pub use world::*;
