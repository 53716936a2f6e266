//! A number in a rule.

use serde::Deserialize;

use crate::rules::ANY_RANGE;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case", expecting = "expected a whole number, \"rating\" or \"any\"")]
pub enum Amount {
    /// The item's own number, which one ship can have otherwise.
    Rating,
    /// As far as the board goes.
    Any,
    #[serde(untagged)]
    Fixed(u32),
}

impl Amount {
    pub fn with(self, rating: u32) -> u32 {
        match self {
            Self::Rating => rating,
            Self::Any => ANY_RANGE,
            Self::Fixed(number) => number,
        }
    }
}

impl Default for Amount {
    fn default() -> Self {
        Self::Fixed(0)
    }
}
