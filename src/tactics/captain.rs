//! Who can fly a ship, and what the best of them advises.

use crate::rules::Order;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray, clap::ValueEnum)]
#[strum(serialize_all = "snake_case")]
pub enum Captain {
    /// Gives any legal order
    Random,
    /// Heads for the nearest enemy or objective, and fires everything
    Reckless,
    /// In an Engagement, takes the best next action, or one move and an action; elsewhere, is reckless
    Greedy,
    /// In an Engagement and the War, plans whole turns but follows up only a few dozen plans; elsewhere, is the ace
    Officer,
    /// Thinks ahead, and plays to win
    Ace,
}

/// What the ace would do, and why in one sentence.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub order: Order,
    pub reason: String,
}
