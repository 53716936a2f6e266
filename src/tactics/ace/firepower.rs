//! What one ship's weapons do to another, on average.

use crate::rules::classic::defence::Defence;
use crate::rules::{Adaptation, DamageRange, Parts, ShipId};
use crate::tactics::forecast::lethality::shield_rate;

/// How many rolls from each end of a beam's range stand for them all.
const SAMPLED_PAIRS: u32 = 8;

#[derive(Clone, Copy, Default)]
pub struct Firepower {
    pub torpedo: bool,
    pub mean: f64,
    /// How far a beam can be from the mean.
    pub spread: f64,
    /// What shields lose to each point: nothing, if the beam goes past them.
    pub shield_rate: f64,
}

impl Firepower {
    /// At each step of the target's adaptation. It asks the rules what a roll deals, so every defence counts.
    pub fn by_step(attacker: ShipId, weapons: &Parts, target: &Parts) -> [Self; Adaptation::PERCENTS.len()] {
        std::array::from_fn(|step| {
            let mut defence = Defence::of(target, attacker);
            defence.adaptation = defence.adaptation.and(Some(Adaptation::after(step as u32)));
            let (mean, spread) = weapons.beam.map_or((0.0, 0.0), |beam| mean_and_spread(beam.damage, defence));
            let shield_rate = weapons.beam.map_or(1, |beam| shield_rate(beam.kind)).into();
            Self { torpedo: weapons.quantum_torpedo.is_some(), mean, spread, shield_rate }
        })
    }

    pub fn scaled(self, share: f64) -> Self {
        Self { mean: self.mean * share, spread: self.spread * share, ..self }
    }

    /// The beam that it takes to destroy a ship.
    pub fn needed_for(self, hull: f64, shields: f64) -> f64 {
        hull + if self.torpedo || self.shield_rate == 0.0 { 0.0 } else { shields / self.shield_rate }
    }
}

fn mean_and_spread(roll: DamageRange, defence: Defence) -> (f64, f64) {
    let dealt = |rolled| f64::from(defence.dealt(rolled));
    let pair = |pair| {
        let inset = (2 * pair + 1) * roll.faces() / (4 * SAMPLED_PAIRS) * roll.step;
        dealt(roll.min + inset) + dealt(roll.max - inset)
    };
    let mean = (0..SAMPLED_PAIRS).map(pair).sum::<f64>() / f64::from(2 * SAMPLED_PAIRS);
    // Each roll stands for half a step either side of it.
    let half_step = f64::from(roll.step) / 2.0 * dealt(roll.max) / f64::from(roll.max.max(1));
    (mean, dealt(roll.max) - mean + half_step)
}
