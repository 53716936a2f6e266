//! Each turn of a game's battles, beside what the search can make of it.

mod judgement;
mod review;
mod telling;
mod turns;

use rayon::prelude::*;
pub use review::{Pip, TurnReview};
pub use telling::{costliest, summary};

use crate::rules::{Event, Order, Scene};

/// `steps` are a record's. Only the turns that begin after `from` orders or more, and have ended, are reviewed.
pub fn of<'a>(
    opening: &Scene,
    steps: impl Iterator<Item = (Option<Order>, &'a [Event])>,
    from: usize,
) -> Vec<TurnReview> {
    turns::of(opening, steps, from).par_iter().with_max_len(1).filter_map(judgement::review).collect()
}
