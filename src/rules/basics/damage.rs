//! The arithmetic of a hit, shared by the combat systems, the forecast and the ace.

use super::BeamKind;

/// What a target has, or what it loses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
pub struct Layers {
    pub shields: u32,
    pub hull: u32,
}

impl Layers {
    pub fn plus(self, more: Self) -> Self {
        Self { shields: self.shields + more.shields, hull: self.hull + more.hull }
    }

    pub fn less(self, loss: Self) -> Self {
        Self { shields: self.shields.saturating_sub(loss.shields), hull: self.hull.saturating_sub(loss.hull) }
    }
}

/// How far a ship has adapted to one attacker.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Adaptation {
    pub earlier_hits: u32,
}

impl Adaptation {
    /// The share of an attacker's first beam that gets through, of its second, and so on. The last holds for good.
    pub const PERCENTS: [u32; 4] = [100, 75, 50, 25];

    pub fn after(earlier_hits: u32) -> Self {
        Self { earlier_hits }
    }

    /// Its place in [`Self::PERCENTS`].
    pub fn step(self) -> usize {
        (self.earlier_hits as usize).min(Self::PERCENTS.len() - 1)
    }

    pub fn percent(self) -> u32 {
        Self::PERCENTS[self.step()]
    }

    pub fn next(self) -> Self {
        Self::after(self.earlier_hits.saturating_add(1))
    }

    pub fn is_complete(self) -> bool {
        self.next().step() == self.step()
    }
}

/// What `target` loses to a beam that deals `dealt`, which is the roll after its [`Defence`].
pub fn beam_loss(kind: BeamKind, dealt: u32, target: Layers) -> Layers {
    let (shields, left_over) = match kind {
        BeamKind::Phasers => (dealt, dealt.saturating_sub(target.shields)),
        BeamKind::Disruptors => (dealt.saturating_mul(2), dealt.saturating_sub(target.shields.div_ceil(2))),
        BeamKind::Antiproton => (0, dealt),
    };
    Layers { shields: shields.min(target.shields), hull: left_over.min(target.hull) }
}
