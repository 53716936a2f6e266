//! The actions that need no item.

use serde::{Deserialize, Serialize};

/// What a ship can do with no item, and so what an item can change or follow up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum BasicAction {
    Move,
    Phasers,
    Torpedo,
    Push,
    Pull,
    Shields,
    Board,
    /// An enemy's.
    Attack,
}

impl BasicAction {
    pub const COUNT: usize = <Self as strum::VariantArray>::VARIANTS.len();
}
