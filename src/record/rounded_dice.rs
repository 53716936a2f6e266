//! Mending a version 1 record that has been through a tool that reads numbers as doubles.

use super::{Fault, Record};
use crate::rules::Dice;

impl Record {
    /// The orders lead to the true dice again, and the rounded ones show that they are the same.
    pub(super) fn recover_rounded_dice(&mut self) -> Result<(), Fault> {
        if !looks_rounded(&self.present.dice) {
            return Ok(());
        }
        if let Some(handover) = &mut self.handover {
            handover.dice = Self::dice_after_take_over(self.setup.seed, handover.steps);
        }
        let doubles = |dice: &Dice| dice.state().map(|word| word as f64);
        let recovered =
            self.rerun().ok().map(|end| end.dice).filter(|dice| doubles(dice) == doubles(&self.present.dice));
        let cause = "a tool has rounded its dice, and its seed and orders do not lead back to them";
        self.present.dice = recovered.ok_or(Fault::Damaged(cause.into()))?;
        Ok(())
    }
}

/// Whether every word is a double, to the digit or as one is printed. Real dice are once in 10⁹ times.
fn looks_rounded(dice: &Dice) -> bool {
    dice.state().into_iter().all(|word| {
        let double = word as f64;
        double as u64 == word || double.to_string() == word.to_string()
    })
}
