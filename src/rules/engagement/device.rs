//! The actions that modules add.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::rules::Parts;

/// Of the phasers, the tractor beam, and the devices that work as they do.
pub(super) const BEAM_REACH: u32 = 3;

/// Each has the name of its module.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Device {
    Transwarp,
    Plasma,
    Web,
    Prow,
    Mines,
    Swap,
    Scrambler,
    Repulsor,
}

impl Device {
    pub fn all_in(parts: &Parts) -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied().filter(|device| device.rating(parts).is_some())
    }

    /// The number that its component holds, if the ship has that component.
    pub(super) fn rating(self, parts: &Parts) -> Option<u32> {
        let own = &parts.modules;
        match self {
            Self::Transwarp => parts.transwarp_range.map(|part| part.0),
            Self::Plasma => own.plasma_launcher.map(|part| part.0),
            Self::Web => own.web_spinner.map(|part| part.0),
            Self::Prow => own.ramming_prow.map(|part| part.0),
            Self::Mines => own.mine_layer.map(|part| part.0),
            Self::Swap => own.transposer.map(|_| BEAM_REACH),
            Self::Scrambler => own.scrambler.map(|part| part.0),
            Self::Repulsor => own.repulsor.map(|part| part.0),
        }
    }
}
