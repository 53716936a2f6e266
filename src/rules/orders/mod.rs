//! The one door in: what a player can ask for, and why it may be refused.

pub mod engagement;
mod order;
pub mod patrol;
mod refusal;
pub mod war;

pub use order::*;
pub use refusal::*;
