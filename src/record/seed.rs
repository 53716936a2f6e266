//! A seed in a file, for `#[serde(with)]`.
//!
//! Many JSON tools read every number as a double, so a seed that one could round is written in quotes.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;

use crate::rules::Seed;

const LARGEST_UNQUOTED: Seed = (1 << 53) - 1;

pub(super) fn to_json(seed: Seed) -> Value {
    if seed > LARGEST_UNQUOTED { seed.to_string().into() } else { seed.into() }
}

pub(super) fn serialize<S: Serializer>(seed: &Seed, serializer: S) -> Result<S::Ok, S::Error> {
    to_json(*seed).serialize(serializer)
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Seed, D::Error> {
    let seed = match Value::deserialize(deserializer)? {
        Value::String(digits) => digits.parse().ok(),
        number => number.as_u64().filter(|&seed| seed <= LARGEST_UNQUOTED),
    };
    seed.ok_or_else(|| de::Error::custom("`seed` must be a whole number, and in quotes if it is 2^53 or more"))
}
