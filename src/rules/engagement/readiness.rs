//! What each action costs now, and whether the ship is in a state to take it.

use super::capability::{Capability, Refused};
use super::{ActionKind, EngagementRefusal, Position, Unit};
use crate::rules::Supply;

impl<'a> Position<'a> {
    /// How many are left this turn.
    pub fn free_moves(&self) -> u32 {
        self.player().kit.free_moves.saturating_add(1).saturating_sub(self.travels.into())
    }

    fn uses_of(&self, capability: &Capability) -> u32 {
        self.used[capability.counter].into()
    }

    /// How many of the worlds' gifts are still to be used.
    pub fn gifts_left(&self) -> u32 {
        self.player().kit.devices.iter().filter(|(fitting, _)| fitting.item.is_gift()).count() as u32
            - self.spent.count_ones()
    }

    /// This turn.
    pub fn actions_taken(&self) -> usize {
        self.used.iter().copied().map(usize::from).sum()
    }

    pub(super) fn has_used(&self, kind: ActionKind) -> bool {
        self.capability(kind).is_some_and(|capability| self.uses_of(&capability) > 0)
    }

    pub fn is_used_up(&self, kind: ActionKind) -> bool {
        self.capability(kind).is_some_and(|capability| !self.has_use_left(&capability))
    }

    fn has_use_left(&self, capability: &Capability) -> bool {
        let again = u32::from(self.again) >> capability.counter & 1;
        self.uses_of(capability) < capability.rule.uses + capability.change.free_repeats + again
    }

    pub(super) fn has_shot(&self) -> bool {
        self.capabilities.iter().any(|capability| capability.rule.is_shot && self.uses_of(capability) > 0)
    }

    pub(super) fn count_use(&mut self, capability: &Capability) {
        let uses = self.used[capability.counter].saturating_add(1);
        self.used[capability.counter] = uses;
        self.travels = self.travels.saturating_add(capability.rule.is_travel.into());
        self.has_just_shot = capability.rule.is_shot;
        if capability.is_system && self.most_used.is_none_or(|most| uses >= self.used[usize::from(most)]) {
            self.most_used = Some(capability.counter as u8);
        }
    }

    pub fn cost(&self, kind: ActionKind) -> u32 {
        self.capability(kind).map_or(0, |capability| self.cost_of(&capability))
    }

    #[inline]
    pub(super) fn cost_of(&self, capability: &Capability) -> u32 {
        // Free repeats come straight after the first use, and the one that an item has readied comes last.
        let (uses, free) = (self.uses_of(capability), capability.change.free_repeats);
        let is_repeat =
            (1..=free).contains(&uses) || uses >= capability.rule.uses + free && self.has_use_left(capability);
        if is_repeat || capability.rule.is_travel && self.free_moves() > 0 { 0 } else { capability.usual_cost }
    }

    /// The enemies that keep the player from moving.
    pub fn holders(&self) -> impl Iterator<Item = &Unit<'a>> {
        let here = self.player().at;
        let holders = self.units_in(self.roles.holders & self.here);
        holders.filter(move |unit| unit.kit.holds.is_some_and(|range| unit.at.steps_to(here) <= range))
    }

    pub fn is_held(&self) -> bool {
        self.holders().next().is_some()
    }

    /// Whether an enemy keeps the player from moving more than a sector at once.
    pub fn is_interdicted(&self) -> bool {
        let here = self.player().at;
        let mut interdictors = self.units_in(self.roles.interdictors & self.here);
        interdictors.any(|unit| unit.kit.interdicts.is_some_and(|range| unit.at.steps_to(here) <= range))
    }

    /// Whether the ship is in a state to do this, in whichever direction.
    pub fn check_kind(&self, kind: ActionKind) -> Refused<()> {
        self.check_ready(&self.fitted(kind)?)
    }

    #[inline]
    pub(super) fn check_ready(&self, capability: &Capability) -> Refused<()> {
        let Capability { kind, rule, .. } = *capability;
        match (rule.spends, self.cost_of(capability)) {
            _ if self.spent >> capability.counter & 1 == 1 => Err(EngagementRefusal::Spent),
            _ if self.stilled >> capability.counter & 1 == 1 => Err(EngagementRefusal::Stilled(kind)),
            _ if rule.is_shot && self.is_in_storm(self.player().at) => Err(EngagementRefusal::InStorm),
            (Some(Supply::Torpedo), _) if self.torpedoes == 0 => Err(EngagementRefusal::NoTorpedoes),
            (Some(Supply::Shield), _) if self.player().layers.shields == 0 => Err(EngagementRefusal::NoShields),
            _ if rule.is_travel && !rule.escapes_holds() && self.is_held() => Err(EngagementRefusal::Held),
            _ if rule.follows_shot && !self.has_just_shot => Err(EngagementRefusal::NoShotBefore),
            _ if !self.has_use_left(capability) => Err(EngagementRefusal::AlreadyUsed(kind)),
            _ if rule.throws() && self.in_tow.is_none() => Err(EngagementRefusal::NothingInTow),
            (_, cost) if cost > self.power => Err(EngagementRefusal::NoPower { cost, left: self.power }),
            _ => Ok(()),
        }
    }
}
