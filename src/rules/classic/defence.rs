//! What stands between a roll and its target.

use crate::rules::{Adaptation, Layers, Parts, ShipId};

/// All that stands between one attacker's roll and the target's shields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Defence {
    pub adaptation: Option<Adaptation>,
}

impl Defence {
    pub fn of(target: &Parts, attacker: ShipId) -> Self {
        Self { adaptation: target.borg_adaptation.as_ref().map(|adaptation| adaptation.to(attacker)) }
    }

    /// What gets through of a roll. The forecast relies on a higher roll never dealing less.
    pub fn dealt(self, rolled: u32) -> u32 {
        let percent = self.adaptation.unwrap_or_default().percent();
        (u64::from(rolled) * u64::from(percent) / 100) as u32
    }
}

pub fn torpedo_loss(target: Layers) -> Layers {
    Layers { shields: target.shields, hull: 0 }
}
