//! What keeps a blow from an enemy, besides its shields: a guard, a flagship's turrets, and armour.

use super::chain::Chain;
use super::impact::Blow;
use super::{EventLog, Position, Unit};
use crate::rules::{Quality, Weapon};

impl Position<'_> {
    /// The slot of the ship that keeps all harm from this one.
    pub fn guard_of(&self, unit: &Unit) -> Option<usize> {
        let covers = |guard: &Unit| guard.kit.guards.is_some_and(|range| guard.at.steps_to(unit.at) <= range);
        let is_guard = |&slot: &usize| covers(&self.slots[slot]) && self.slots[slot].is_in_fleet_of(unit);
        (self.roles.guards & self.here).iter().find(is_guard).filter(|_| unit.kit.guards.is_none())
    }

    /// The slot of one of the turrets that screen this ship.
    pub fn screen_of(&self, unit: &Unit) -> Option<usize> {
        unit.parts().flagship?;
        (self.roles.turrets & self.here).iter().next()
    }
}

impl<L: EventLog> Chain<'_, '_, L> {
    /// What is left of the blow. An overload comes from within, so nothing stops it.
    pub fn past_defences(&mut self, slot: usize, blow: Blow) -> Option<Blow> {
        if (self.roles.guards | self.roles.turrets | self.roles.armoured).is_empty() || blow.weapon == Weapon::Overload
        {
            return Some(blow);
        }
        let unit = self.slots[slot];
        let is_from_turret = blow.attacker.or(blow.body).is_some_and(|source| self.slots[source].kit.screens_flagship);
        if let Some(keeper) = self.guard_of(&unit).or(self.screen_of(&unit).filter(|_| !is_from_turret)) {
            self.credit_to(keeper, unit.at, |quality| matches!(quality, Quality::Guards(_) | Quality::ScreensFlagship));
            return None;
        }
        self.credit_to(slot, unit.at, |quality| matches!(quality, Quality::Armour(_)));
        Some(Blow { damage: blow.damage.saturating_sub(unit.kit.armour), ..blow })
    }
}
