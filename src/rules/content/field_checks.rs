//! The checks of one field that every table shares.

use std::ops::RangeInclusive;

use crate::rules::{Checked, Impossible, MOST_KEY_CHARS, is_key};

pub(super) const MOST_RULES: usize = 4;
const MOST_NAME_CHARS: usize = 32;

pub(super) fn within<T: PartialOrd + std::fmt::Display>(key: &str, value: T, range: RangeInclusive<T>) -> Checked {
    Impossible::unless_within(&format!("`{key}`"), value, range)
}

pub(super) fn listed<T>(key: &str, list: &[T], range: RangeInclusive<usize>) -> Checked {
    Impossible::unless_within(&format!("the number of `{key}`"), list.len(), range)
}

pub(super) fn name(name: &str) -> Checked {
    Impossible::unless_within("the length of a name", name.chars().count(), 1..=MOST_NAME_CHARS)
}

pub(super) fn key(key: &str) -> Checked {
    Impossible::unless(is_key(key), format_args!("`key` must be 1 to {MOST_KEY_CHARS} of a to z, digits, _ and -"))
}
