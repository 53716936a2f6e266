//! A War as plain data.

mod ledger;
mod map;

pub use ledger::*;
pub use map::*;
