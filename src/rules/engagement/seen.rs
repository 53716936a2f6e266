//! Telling a position that a search has been to.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

use super::Position;
use crate::rules::{BasicAction, SectorSet, Terrain};

/// Room for the whole of most turns.
const USUAL_POSITIONS: usize = 7000;

pub struct Seen(HashSet<u64, BuildHasherDefault<Fingerprint>>);

impl Default for Seen {
    fn default() -> Self {
        Self(HashSet::with_capacity_and_hasher(USUAL_POSITIONS, Default::default()))
    }
}

impl Seen {
    /// Returns whether it is new.
    pub fn insert(&mut self, position: &Position) -> bool {
        self.0.insert(position.fingerprint())
    }
}

impl Position<'_> {
    /// Of all that the player's actions change.
    fn fingerprint(&self) -> u64 {
        let pair = |high: u32, low: u32| u64::from(high) << 32 | u64::from(low);
        let (mut print, kit) = (Fingerprint::default(), self.player().kit);
        // Once the free moves are gone, it no longer matters how many more there have been.
        let (words, rest) = self.used[1..].as_chunks();
        let in_use = (BasicAction::COUNT - 1 + kit.devices.len()).div_ceil(8);
        words.iter().take(in_use).for_each(|&counts| print.write_u64(u64::from_le_bytes(counts)));
        print.write(rest);
        print.add(pair(self.resolve, self.power << 16 | self.free_moves()), self.obstacles.bits());
        print.add(self.holes.bits(), self.all(Terrain::Mine).bits());
        print.add(self.here.bits().into(), self.destroyed.bits().into());
        if self.can_be_stilled {
            print.write_u64(pair(self.most_used.unwrap_or(0).into(), self.stilled_next));
        }
        if !kit.fittings.is_empty() {
            let towed = self.in_tow.map_or(0, |at| 1 + at.row * SectorSet::WIDTH + at.col) as u8;
            let moves = if kit.second_move_jumps { self.travels.min(2) } else { 0 };
            let small = [self.again, towed, moves << 1 | u8::from(self.has_just_shot), self.reserve as u8];
            print.add(pair(u32::from_le_bytes(small), self.torpedoes), self.lent_shields.bits());
            print.add(self.all(Terrain::Sentry).bits(), self.all(Terrain::Buoy).bits());
            print.write_u64(self.all(Terrain::Star).bits());
        }
        for unit in self.units_in(self.here | self.destroyed | self.taken) {
            let aim = unit.aim.map_or(0, |aim| 1 + aim.direction as u8);
            let is_overloaded = unit.bulkheads.is_some_and(|part| part.is_overloaded);
            let flags = u8::from(unit.is_cloaked) << 1 | u8::from(is_overloaded);
            let small = u32::from_le_bytes([unit.at.row as u8, unit.at.col as u8, aim, flags]);
            let adapted = unit.adapted.phasers << 16 ^ unit.adapted.torpedo;
            print.add(pair(adapted, small), pair(unit.layers.hull, unit.layers.shields));
        }
        print.finish()
    }
}

/// The generator explores, so a seed's battle must not depend on a library's hash.
#[derive(Default)]
struct Fingerprint(u64);

impl Fingerprint {
    fn add(&mut self, first: u64, second: u64) {
        let product = u128::from(first ^ 0x9e37_79b9_7f4a_7c15) * u128::from(second ^ 0xd1b5_4a32_d192_ed03 ^ self.0);
        self.0 = product as u64 ^ (product >> 64) as u64;
    }
}

impl Hasher for Fingerprint {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, word: u64) {
        self.add(word, 0);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
