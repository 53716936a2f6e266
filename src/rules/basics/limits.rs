//! What no position may exceed, and the error for one that does.

use std::fmt::Display;
use std::ops::RangeInclusive;

use bevy_ecs::prelude::*;

use super::{Bounds, Quadrant, Sector};

/// The most for anything that grows with play: more than any game reaches, and far from overflow.
pub const MAX_COUNT: u32 = 1_000_000_000;

/// Why the rules cannot take a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Impossible(pub String);

pub type Checked = Result<(), Impossible>;

pub(in crate::rules) fn stat(what: &str, value: u32) -> Checked {
    Impossible::unless_within(what, value, 0..=MAX_STAT)
}

/// For what play can take past any stat, as a spare shield and a bonus to damage do.
pub(in crate::rules) fn count(what: &str, value: u32) -> Checked {
    Impossible::unless_within(what, value, 0..=MAX_COUNT)
}

impl Impossible {
    pub fn unless(holds: bool, reason: impl Display) -> Checked {
        if holds { Ok(()) } else { Err(Self(reason.to_string())) }
    }

    /// No range holds NaN, so this turns that away too.
    pub fn unless_within<T: PartialOrd + Display>(what: &str, value: T, range: RangeInclusive<T>) -> Checked {
        let (least, most) = (range.start(), range.end());
        Self::unless(range.contains(&value), format_args!("{what} is {value}, and must be from {least} to {most}"))
    }

    pub fn unless_on_board(at: Sector, bounds: Bounds) -> Checked {
        let reason = format_args!("sector [{at}] is off the map, whose rows and columns run from {bounds}");
        Self::unless(bounds.contains(at), reason)
    }

    pub(in crate::rules) fn unless_in_galaxy(quadrant: Quadrant) -> Checked {
        Self::unless(quadrant.is_in_galaxy(), format_args!("quadrant [{quadrant}] is outside the galaxy"))
    }
}

/// The most that any stat can be, which keeps all the arithmetic far from overflow.
pub const MAX_STAT: u32 = 1_000_000;
pub const MAX_SHIPS: usize = 2_000;

pub(in crate::rules) fn amount(value: f64) -> Checked {
    Impossible::unless_within("an amount", value, 0.0..=f64::from(MAX_COUNT))
}
