//! Finding puzzles in played battles.

mod answers;
mod appraisal;
mod boards;
mod likeness;
mod miner;
mod paring;
mod themes;

pub use answers::{Answers, first_prompt};
#[cfg(test)]
pub use likeness::likeness;
pub use miner::mine;
