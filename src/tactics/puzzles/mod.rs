//! Finding puzzles in played battles.

mod answers;
mod appraisal;
mod miner;
mod paring;
mod themes;

pub use answers::{Answers, first_prompt};
#[cfg(test)]
pub use miner::likeness;
pub use miner::mine;
