//! An Engagement's orders and refusals.

mod order;
mod refusal;

pub use order::*;
pub use refusal::*;
