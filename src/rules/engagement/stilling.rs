//! Losing a system for a turn, and having it turned against you.

use super::EngagementEvent::{Assimilated, Stilled};
use super::chain::{Chain, Force, Target};
use super::{Attack, AttackKind, EventLog};
use crate::rules::{Content, Effect, Shape, Weapon};

impl<L: EventLog> Chain<'_, '_, L> {
    pub fn still_most_used(&mut self) {
        self.still(self.most_used.map_or(0, |counter| 1 << counter));
    }

    pub fn still_all_used(&mut self) {
        let used = self.kinds().filter(|&kind| kind.is_system() && self.has_used(kind));
        self.still(self.bits_of(used));
    }

    /// `bits` are those of the actions' counts.
    fn still(&mut self, bits: u32) {
        for bit in (0..u32::BITS).map(|place| 1 << place).filter(|bit| bits & bit != 0) {
            if let Some(system) = (L::IS_KEPT && self.stilled_next & bit == 0).then(|| self.system_of(bit)).flatten() {
                self.log.note(|| Stilled { system });
            }
        }
        self.stilled_next |= bits;
    }

    /// A weapon becomes the owner's attack, and what a ship does to itself is done to the owner.
    pub fn assimilate(&mut self, owner: usize) {
        self.still_most_used();
        let (ship, Some(system)) = (self.slots[owner].ship, self.most_used_system()) else { return };
        let Some((own, capability)) = ship.parts.attack.zip(self.capability(system)) else { return };
        let content = self.content;
        self.log.note(|| {
            let kind = capability.look().and_then(|look| attack_like(look, content)).unwrap_or(own.kind);
            Assimilated { ship: ship.id, system, attack: Attack { kind, ..own } }
        });
        if let (Shape::Itself, [Effect::Shields(_)]) = (capability.rule.shape, &capability.rule.effects[..]) {
            self.apply(&capability.rule.effects, Target::Ship(owner), Force::of(owner));
        }
    }
}

/// It is always one that is aimed, so that it can be blocked, dodged and turned on the owner's fleet.
fn attack_like(look: Weapon, content: &Content) -> Option<AttackKind> {
    let is_shot = |kind: &AttackKind| matches!(kind.data().shape, Shape::Line | Shape::Lob);
    let with = |look| content.attacks.iter().copied().filter(is_shot).find(|kind| kind.data().look == look);
    with(look).or_else(|| with(Weapon::Phasers))
}
