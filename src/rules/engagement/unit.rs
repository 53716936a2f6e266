//! One ship in a position.

use super::{Aiming, Bulkheads};
use crate::rules::{Kit, Layers, Parts, Rules, Sector, Ship, Side, WeaponHits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// It arrives on this turn.
    Due(u32),
    Here,
    Destroyed,
    Captured,
    Rescued,
}

/// A ship in a position. What no rule changes is read from the ship's own components.
#[derive(Clone, Copy)]
pub struct Unit<'a> {
    pub ship: &'a Ship,
    pub kit: &'a Kit,
    /// Only the position's `set_presence` changes it.
    pub presence: Presence,
    pub at: Sector,
    pub layers: Layers,
    pub aim: Option<Aiming>,
    pub adapted: WeaponHits,
    pub is_cloaked: bool,
    pub is_cornered: bool,
    pub bulkheads: Option<Bulkheads>,
    pub(super) side: Side,
}

impl<'a> Unit<'a> {
    pub(super) fn new(ship: &'a Ship, presence: Presence) -> Self {
        let adapted = ship.parts.borg_adaptation.as_ref().map(|adaptation| adaptation.weapons).unwrap_or_default();
        Self {
            ship,
            kit: &ship.parts.items,
            presence,
            at: ship.at,
            layers: ship.parts.layers(),
            aim: ship.parts.aim,
            adapted,
            is_cloaked: ship.parts.is_cloaked(),
            is_cornered: ship.parts.flagship.is_some_and(|flagship| flagship.is_cornered),
            bulkheads: ship.parts.bulkheads,
            side: ship.side,
        }
    }

    pub fn parts(&self) -> &'a Parts {
        &self.ship.parts
    }

    pub fn is_here(&self) -> bool {
        matches!(self.presence, Presence::Here)
    }

    pub fn is_enemy(&self) -> bool {
        self.side == Side::Enemy
    }

    pub fn opposes(&self, other: &Self) -> bool {
        self.is_enemy() != other.is_enemy()
    }

    /// Whether it is on the board or still to come.
    pub fn remains(&self) -> bool {
        matches!(self.presence, Presence::Here | Presence::Due(_))
    }

    pub(super) fn is_in_fleet_of(&self, other: &Self) -> bool {
        !self.opposes(other) && self.parts().faction == other.parts().faction
    }

    pub(super) fn hull_lost(&self) -> u32 {
        self.parts().hull.map_or(0, |hull| hull.max.saturating_sub(self.layers.hull))
    }

    pub(super) fn can_cloak(&self) -> bool {
        self.is_here() && !self.is_cloaked && self.parts().cloak.is_some()
    }

    pub(super) fn has_room_for_shield(&self) -> bool {
        self.layers.shields < self.most_shields()
    }

    pub(super) fn most_shields(&self) -> u32 {
        self.parts().shields.map_or(0, |shields| shields.max + Rules::Engagement.spare_shields())
    }
}
