//! What can happen only in a match.

use serde::{Deserialize, Serialize};

use crate::rules::Commander;
use crate::rules::state::versus::Round;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum VersusEvent {
    RoundEnded {
        raiders: Commander,
        round: Round,
    },
    /// The board is as it began, and each ship has the other commander.
    SidesSwapped,
}
