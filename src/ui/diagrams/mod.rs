//! The small boards at the top of each game's help.

mod rule_set;
mod sketch;

pub(super) use rule_set::of;
pub(super) use sketch::show;
