//! The score, item by item.

use super::{TUNING, Tally};
use crate::rules::{Cause, Ending, Scene};

impl Tally {
    pub fn against(klingons: u32) -> Self {
        Self {
            klingons_left: klingons,
            klingons_gone: 0,
            self_destructs: 0,
            surrenders: 0,
            starbases_destroyed: 0,
            multiplier: 1.0,
        }
    }

    pub(super) fn count_klingon(&mut self, cause: Cause) {
        self.klingons_left = self.klingons_left.saturating_sub(1);
        self.klingons_gone = self.klingons_gone.saturating_add(1);
        match cause {
            Cause::Weapon
            | Cause::Crossfire
            | Cause::Collision
            | Cause::Nova
            | Cause::BlackHole
            | Cause::Captured
            | Cause::Flare => {}
            Cause::SelfDestruct => self.self_destructs = self.self_destructs.saturating_add(1),
            Cause::Surrender => {
                self.surrenders = self.surrenders.saturating_add(1);
                self.multiplier += TUNING.score.surrender_gain;
            }
        }
    }

    pub(super) fn count_starbase(&mut self) {
        self.starbases_destroyed = self.starbases_destroyed.saturating_add(1);
        self.multiplier *= TUNING.score.starbase_factor;
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    pub klingons: f64,
    pub self_destructs: f64,
    pub victory: f64,
    pub time: f64,
    pub multiplier: f64,
}

impl Score {
    pub fn of(scene: &Scene) -> Option<Self> {
        let (voyage, points) = (scene.voyage.as_ref()?, &TUNING.score);
        Some(Self {
            klingons: f64::from(voyage.tally.klingons_gone) * points.klingon,
            self_destructs: f64::from(voyage.tally.self_destructs) * points.self_destruct,
            victory: if scene.turn.ending == Some(Ending::EnemiesDestroyed) { points.victory } else { 0.0 },
            time: 0.0 - voyage.used.0 * points.stardate,
            multiplier: voyage.tally.multiplier,
        })
    }

    pub fn subtotal(self) -> f64 {
        self.klingons + self.self_destructs + self.victory + self.time
    }

    pub fn total(self) -> f64 {
        let subtotal = self.subtotal();
        if subtotal > 0.0 { subtotal * self.multiplier } else { subtotal }
    }
}
