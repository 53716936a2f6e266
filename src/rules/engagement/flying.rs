//! The effects that move their owner, and the jumps that those make.

use super::EngagementEvent::Swapped;
use super::chain::{Chain, Force, Target};
use super::{EventLog, Position};
use crate::rules::{BasicAction, Direction, Effect, Occasion, Quality, Sector, SectorSet};

impl Position<'_> {
    /// The sector just short of `to`, if a ship can fly straight there. A line passes cloaks and black holes, and a ship does not.
    pub(super) fn run_up_to(&self, from: Sector, to: Sector) -> Option<Sector> {
        let direction = Direction::nearest(from, to);
        let line = SectorSet::line(from, direction, from.steps_to(to));
        let is_clear = line.contains(to) && (line - SectorSet::only(to) - self.open()).is_empty();
        is_clear.then(|| to.toward(direction.opposite()))
    }
}

/// Where a ship comes out that swings round `pivot`.
pub(super) fn beyond(from: Sector, pivot: Sector) -> Sector {
    pivot.offset(pivot.row - from.row, pivot.col - from.col)
}

impl<L: EventLog> Chain<'_, '_, L> {
    pub fn travel(&mut self, slot: usize, to: Sector) {
        let from = self.slots[slot].at;
        self.carry(slot, to);
        if slot == self.player && from.is_adjacent_to(to) {
            self.drag_tow(from);
        }
        self.announce_jump(slot, from, to);
    }

    pub fn charge(&mut self, slot: usize, at: Sector) {
        let from = self.slots[slot].at;
        let stop = self.run_up_to(from, at).map(|short| if self.solid().contains(at) { short } else { at });
        if let Some(stop) = stop.filter(|&stop| stop != from && self.board.contains(stop)) {
            self.travel(slot, stop);
        }
    }

    pub fn swap(&mut self, owner: usize, other: usize) {
        let [from, to] = [owner, other].map(|slot| self.slots[slot].at);
        self.occupy(owner, to);
        self.occupy(other, from);
        let ships = [owner, other].map(|slot| self.slots[slot].ship.id);
        self.log.note(|| Swapped { ships });
        self.announce_jump(owner, from, to);
    }

    pub fn strafe(&mut self, to: Sector, force: Force) {
        let (owner, from) = (self.slots[force.owner], self.slots[force.owner].at);
        let path = SectorSet::line(from, Direction::nearest(from, to), from.steps_to(to));
        self.carry(force.owner, to);
        for slot in self.here.iter() {
            let unit = &self.slots[slot];
            if unit.is_here() && unit.opposes(&owner) && path.grown().contains(unit.at) {
                let nearest = path.iter().filter(|&at| at != unit.at).min_by_key(|at| at.steps_to(unit.at));
                self.shoot_from(nearest.unwrap_or(to), slot, &[Effect::Strike], force);
            }
        }
        self.announce_jump(force.owner, from, to);
    }

    fn announce_jump(&mut self, slot: usize, from: Sector, to: Sector) {
        if !self.awaits(Occasion::Jump) && !self.awaits(Occasion::Landing) {
            return;
        }
        if from.is_adjacent_to(to) {
            let is_second_move = self.action == Some(BasicAction::Move) && slot == self.player && self.travels == 2;
            if !is_second_move || !self.player().kit.second_move_jumps {
                return;
            }
            self.credit(to, |quality| quality == Quality::SecondMoveJumps);
        }
        let direction = Direction::nearest(from, to);
        self.announce(Occasion::Jump, slot, Target::Sector(from), direction);
        self.announce(Occasion::Landing, slot, Target::Ship(slot), direction);
    }
}
