//! Finding the player's capabilities in a position.

use super::capability::{Capability, Refused, counter_of};
use super::{ActionKind, EngagementRefusal, Position};
use crate::rules::BasicAction;

impl<'a> Position<'a> {
    /// Every kind of action that the ship has.
    pub fn kinds(&self) -> impl Iterator<Item = ActionKind> {
        self.capabilities.iter().map(|capability| capability.kind)
    }

    pub(super) fn bit_of(&self, action: BasicAction) -> u8 {
        1 << counter_of(action, self.player().kit)
    }

    pub(super) fn bits_of(&self, kinds: impl Iterator<Item = ActionKind>) -> u32 {
        kinds.filter_map(|kind| self.capability(kind)).fold(0, |bits, capability| bits | 1 << capability.counter)
    }

    /// The system that has been used most this turn, or the later of equals.
    pub fn most_used_system(&self) -> Option<ActionKind> {
        self.system_of(1 << self.most_used?)
    }

    pub(super) fn system_of(&self, bit: u32) -> Option<ActionKind> {
        self.capabilities.iter().find(|capability| 1 << capability.counter == bit).map(|capability| capability.kind)
    }

    #[inline]
    pub fn capability(&self, kind: ActionKind) -> Option<Capability<'a>> {
        self.capabilities.iter().find(|capability| capability.kind == kind).copied()
    }

    pub(super) fn fitted(&self, kind: ActionKind) -> Refused<Capability<'a>> {
        self.capability(kind)
            .ok_or_else(|| kind.basic().map_or_else(EngagementRefusal::NotFitted, |_| EngagementRefusal::Lacks(kind)))
    }

    pub fn reach_of(&self, kind: ActionKind) -> u32 {
        self.capability(kind).map_or(0, |capability| capability.reach)
    }
}
