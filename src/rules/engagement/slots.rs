//! Sets of a position's ships, so that a rule looks only at those that it is about.

use std::ops::{BitAnd, BitOr, Sub};

use super::Unit;
use crate::rules::Side;

/// With those still to arrive.
pub const MOST_UNITS: usize = u32::BITS as usize;

#[derive(Clone, Copy, Default)]
pub(super) struct SlotSet(u32);

impl SlotSet {
    pub fn of(units: &[Unit], is_in: impl Fn(&Unit) -> bool) -> Self {
        Self(units.iter().rev().fold(0, |bits, unit| bits << 1 | u32::from(is_in(unit))))
    }

    pub fn bits(self) -> u32 {
        self.0
    }

    pub fn set(&mut self, slot: usize, is_in: bool) {
        self.0 = self.0 & !(1 << slot) | u32::from(is_in) << slot;
    }

    pub fn contains(self, slot: usize) -> bool {
        self.0 >> slot & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// In id order.
    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let slot = (!self.is_empty()).then(|| self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(slot)
        })
    }
}

impl BitOr for SlotSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for SlotSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for SlotSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// The ships that play each part, whether or not they are on the board. No rule changes these.
#[derive(Clone, Copy)]
pub(super) struct Roles {
    pub enemies: SlotSet,
    pub allies: SlotSet,
    pub marked: SlotSet,
    pub holders: SlotSet,
    pub interdictors: SlotSet,
    pub guards: SlotSet,
    /// Those that screen a flagship.
    pub turrets: SlotSet,
    pub armoured: SlotSet,
    pub with_bulkheads: SlotSet,
    pub with_triggers: SlotSet,
}

impl Roles {
    pub fn of(units: &[Unit]) -> Self {
        Self {
            enemies: SlotSet::of(units, |unit| unit.is_enemy()),
            allies: SlotSet::of(units, |unit| unit.side == Side::Ally),
            marked: SlotSet::of(units, |unit| unit.parts().marked.is_some()),
            holders: SlotSet::of(units, |unit| unit.is_enemy() && unit.kit.holds.is_some()),
            interdictors: SlotSet::of(units, |unit| unit.is_enemy() && unit.kit.interdicts.is_some()),
            guards: SlotSet::of(units, |unit| unit.kit.guards.is_some()),
            turrets: SlotSet::of(units, |unit| unit.kit.screens_flagship),
            armoured: SlotSet::of(units, |unit| unit.kit.armour > 0),
            with_bulkheads: SlotSet::of(units, |unit| unit.bulkheads.is_some()),
            with_triggers: SlotSet::of(units, |unit| !unit.kit.triggers.is_empty()),
        }
    }
}
