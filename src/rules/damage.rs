//! The arithmetic of a hit, shared by the combat systems and the forecast.

use super::BeamKind;

/// What a target has, or what it loses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Layers {
    pub shields: u32,
    pub hull: u32,
}

impl Layers {
    pub fn less(self, loss: Self) -> Self {
        Self { shields: self.shields.saturating_sub(loss.shields), hull: self.hull.saturating_sub(loss.hull) }
    }
}

/// The share of a beam that gets past adaptation, after this many hits by the same attacker.
pub fn adapted_percent(earlier_hits: u32) -> u32 {
    100 - 25 * earlier_hits.min(3)
}

pub fn adapted(rolled: u32, earlier_hits: u32) -> u32 {
    (u64::from(rolled) * u64::from(adapted_percent(earlier_hits)) / 100) as u32
}

/// What `target` loses to a beam that deals `dealt`, which is the roll after any adaptation.
pub fn beam_loss(kind: BeamKind, dealt: u32, target: Layers) -> Layers {
    let (shields, left_over) = match kind {
        BeamKind::Phasers => (dealt, dealt.saturating_sub(target.shields)),
        BeamKind::Disruptors => (dealt.saturating_mul(2), dealt.saturating_sub(target.shields.div_ceil(2))),
        BeamKind::Antiproton => (0, dealt),
    };
    Layers { shields: shields.min(target.shields), hull: left_over.min(target.hull) }
}

pub fn torpedo_loss(target: Layers) -> Layers {
    Layers { shields: target.shields, hull: 0 }
}
