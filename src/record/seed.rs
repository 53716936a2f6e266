//! A seed in a file, by itself or for `#[serde(with)]`.
//!
//! Many JSON tools read every number as a double, so a seed that one could round is written in quotes.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::rules::Seed;

pub const LARGEST_UNQUOTED: Seed = (1 << 53) - 1;

#[derive(Serialize, Deserialize)]
pub(super) struct StoredSeed(#[serde(with = "self")] pub Seed);

pub(super) fn serialize<S: Serializer>(seed: &Seed, serializer: S) -> Result<S::Ok, S::Error> {
    if *seed > LARGEST_UNQUOTED { serializer.collect_str(seed) } else { seed.serialize(serializer) }
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Seed, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Written {
        Plain(Seed),
        Quoted(String),
    }
    let seed = match Written::deserialize(deserializer) {
        Ok(Written::Plain(seed)) => Some(seed).filter(|&seed| seed <= LARGEST_UNQUOTED),
        Ok(Written::Quoted(digits)) => digits.parse().ok(),
        Err(_) => None,
    };
    seed.ok_or_else(|| de::Error::custom("`seed` must be a whole number, and in quotes if it is 2^53 or more"))
}
