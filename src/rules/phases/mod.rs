//! What a game's systems are built from.

mod context;
mod pieces;
mod queries;
mod rule_set;
mod writes;

pub(super) use context::*;
pub(super) use pieces::*;
pub(super) use queries::*;
pub use rule_set::*;
pub(super) use writes::*;
