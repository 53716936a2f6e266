//! A battle's running totals, and the optional goals that they meet.

use super::{Deeds, EngagementEvent};
use crate::rules::{Bonus, Cause, Event, Harm, ShipId, Side, Terrain};

impl Deeds {
    pub(super) fn count(&mut self, event: &Event, side_of: impl Fn(ShipId) -> Option<Side>) {
        let is_enemy = |id| side_of(id) == Some(Side::Enemy);
        let add = |total: &mut u32, more: u32| *total = total.saturating_add(more);
        match *event {
            Event::Hit { target, harm: Harm::Layers { to_hull, .. }, .. } if side_of(target) == Some(Side::Player) => {
                add(&mut self.hull_lost, to_hull)
            }
            Event::Hit { attacker: Some(attacker), target, .. } if is_enemy(attacker) && is_enemy(target) => {
                add(&mut self.crossfire, 1)
            }
            Event::Destroyed { cause: Cause::Captured, .. } => add(&mut self.captures, 1),
            Event::Destroyed { ship, cause, .. } if is_enemy(ship) => {
                add(&mut self.kills, 1);
                add(&mut self.weapon_kills, (cause == Cause::Weapon).into());
                add(&mut self.black_hole_kills, (cause == Cause::BlackHole).into());
                add(&mut self.nova_kills, (cause == Cause::Nova).into());
            }
            Event::Engagement(EngagementEvent::ColonyHit { resolve_lost, .. }) => {
                add(&mut self.resolve_lost, resolve_lost)
            }
            Event::Engagement(EngagementEvent::Collided { .. }) => add(&mut self.collisions, 1),
            _ => {}
        }
    }
}

impl Bonus {
    /// What must be on the board for the goal to be met.
    pub fn needs(self) -> Option<Terrain> {
        match self {
            Self::BlackHole => Some(Terrain::BlackHole),
            Self::Nova => Some(Terrain::Star),
            _ => None,
        }
    }

    /// How many times it has been done and must be, for a goal that is to do something.
    pub fn progress(self, deeds: Deeds) -> Option<(u32, u32)> {
        match self {
            Self::NoColonyHit | Self::NoHullLost => None,
            Self::Capture => Some((deeds.captures, 1)),
            Self::Crossfire => Some((deeds.crossfire, 2)),
            Self::Collisions => Some((deeds.collisions, 3)),
            Self::Nova => Some((deeds.nova_kills, 1)),
            Self::BlackHole => Some((deeds.black_hole_kills, 1)),
        }
    }

    pub fn is_met(self, deeds: Deeds) -> bool {
        match self {
            Self::NoColonyHit => deeds.resolve_lost == 0,
            Self::NoHullLost => deeds.hull_lost == 0,
            _ => self.progress(deeds).is_some_and(|(done, needed)| done >= needed),
        }
    }
}
