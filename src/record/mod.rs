//! A game and all that has happened in it.

mod game;

pub use game::{Record, Step};
