//! What the tables in `assets` can say: actions, modifiers and triggers, all made of a few effects.
//!
//! A new effect is named here, carried out in `engagement/effects.rs`, and put into words in `words/cards/effects.rs`.

mod action;
mod amount;
mod basic_action;
mod effect;
mod happening;
mod modifier;
mod trigger;

pub use action::*;
pub use amount::*;
pub use basic_action::*;
pub use effect::*;
pub use happening::*;
pub use modifier::*;
pub use trigger::*;
