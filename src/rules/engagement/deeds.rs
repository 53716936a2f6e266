//! A battle's running totals, and the optional goals that they meet.

use crate::rules::WeaponHits;
use serde::{Deserialize, Serialize};

use super::EngagementEvent;
use crate::rules::{Cause, Event, Harm, ShipId, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deeds {
    pub hull_lost: u32,
    pub resolve_lost: u32,
    /// Enemies destroyed, however it was done.
    pub kills: u32,
    /// Those of them that the player's own phasers or torpedo finished.
    pub weapon_kills: u32,
    pub black_hole_kills: u32,
    pub nova_kills: u32,
    pub captures: u32,
    /// Shots by one enemy that hit another.
    pub crossfire: u32,
    pub collisions: u32,
    /// The hits that enemies have adapted to.
    #[serde(default, skip_serializing_if = "WeaponHits::is_none")]
    pub learnt: WeaponHits,
}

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

impl std::ops::Add for Deeds {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let sum = |count: fn(Self) -> u32| count(self).saturating_add(count(other));
        Self {
            hull_lost: sum(|deeds| deeds.hull_lost),
            resolve_lost: sum(|deeds| deeds.resolve_lost),
            kills: sum(|deeds| deeds.kills),
            weapon_kills: sum(|deeds| deeds.weapon_kills),
            black_hole_kills: sum(|deeds| deeds.black_hole_kills),
            nova_kills: sum(|deeds| deeds.nova_kills),
            captures: sum(|deeds| deeds.captures),
            crossfire: sum(|deeds| deeds.crossfire),
            collisions: sum(|deeds| deeds.collisions),
            learnt: WeaponHits {
                phasers: sum(|deeds| deeds.learnt.phasers),
                torpedo: sum(|deeds| deeds.learnt.torpedo),
            },
        }
    }
}

/// An optional goal. It counts only in a battle that is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Bonus {
    NoColonyHit,
    NoHullLost,
    Capture,
    Crossfire,
    Collisions,
    Nova,
    BlackHole,
}

impl Bonus {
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
