//! Towing a ship or loose terrain, and throwing it.

use super::EngagementEvent::{Collided, Hauled, Hitched};
use super::chain::{Chain, Force, Target};
use super::impact::{Blow, COLLISION};
use super::{EngagementRefusal, EventLog, Position};
use crate::rules::{Direction, Occasion, Sector, SectorSet, Terrain};

impl Position<'_> {
    pub(super) fn check_tow(&self, at: Sector) -> Result<(), EngagementRefusal> {
        match self.unit_at(at) {
            _ if self.in_tow == Some(at) || at == self.player().at => Err(EngagementRefusal::NoUse),
            Some(unit) if unit.kit.is_anchored => Err(EngagementRefusal::Immovable),
            None if !self.terrain_at(at).is_some_and(Terrain::is_loose) => Err(EngagementRefusal::NotLoose),
            Some(_) | None => Ok(()),
        }
    }

    /// The first thing on this line that would stop or swallow what comes from `start`.
    fn first_obstacle(&self, line: SectorSet, way: Direction, start: Sector) -> Option<Sector> {
        ((line & (self.solid() | self.holes)) - SectorSet::only(start)).first_toward(way)
    }

    /// What the thing in tow would hit, or else where it would come to rest.
    pub(super) fn end_of_throw(&self, way: Direction, reach: u32) -> Option<Sector> {
        let line = self.line(self.player().at, way, reach);
        self.first_obstacle(line, way, self.in_tow?).or(line.first_toward(way.opposite()))
    }
}

impl<L: EventLog> Chain<'_, '_, L> {
    pub fn tow(&mut self, thing: Target) {
        let (here, at) = (self.player().at, self.sector_of(thing));
        self.towed = Some(thing);
        self.slide(thing, at, Direction::nearest(at, here), here.steps_to(at) - 1, COLLISION);
    }

    pub fn throw(&mut self, Force { direction, reach, damage, .. }: Force) {
        if let Some(thing) = self.place_of_tow().and(self.towed.take()) {
            self.in_tow = None;
            self.log.note(|| Hitched { at: None });
            self.slide(thing, self.player().at, direction, reach, Blow { damage, ..COLLISION });
        }
    }

    /// The player has just left this sector for the next one.
    pub fn drag_tow(&mut self, to: Sector) {
        let is_slack = |thing| self.sector_of(thing).is_adjacent_to(to) && self.is_towable(thing);
        if let Some(thing) = self.towed.filter(|&thing| is_slack(thing) && self.open().contains(to)) {
            self.haul(thing, to);
        }
    }

    /// `None` once it is gone, or is no longer alongside.
    pub fn place_of_tow(&self) -> Option<Sector> {
        let at = self.towed.filter(|&thing| self.is_towable(thing)).map(|thing| self.sector_of(thing));
        at.filter(|at| at.is_adjacent_to(self.player().at))
    }

    fn is_towable(&self, thing: Target) -> bool {
        match thing {
            Target::Ship(slot) => self.slots[slot].is_here(),
            Target::Sector(at) => self.terrain_at(at).is_some_and(Terrain::is_loose),
        }
    }

    /// Along a line from `origin`, until something stops it and takes the blow.
    fn slide(&mut self, thing: Target, origin: Sector, way: Direction, reach: u32, blow: Blow) {
        let (start, line, back) = (self.sector_of(thing), self.line(origin, way, reach), way.opposite());
        let obstacle = self.first_obstacle(line, way, start);
        let struck = obstacle.filter(|&at| self.solid().contains(at));
        let stop = struck.map(|at| at.toward(back)).or(obstacle).or(line.first_toward(back));
        // With no room to fly, it is swung from where it is.
        let stop = stop.filter(|&stop| stop != origin).unwrap_or(start);
        if stop != start {
            self.haul(thing, stop);
        }
        match (thing, struck) {
            // A wormhole has taken it out of the way.
            (Target::Ship(slot), _) if self.slots[slot].at != stop => {}
            (Target::Ship(slot), Some(with)) => self.collide(slot, with, blow),
            (Target::Ship(slot), None) if obstacle.is_none() && line.len() < reach => self.meet_edge(slot, way),
            (Target::Sector(_), Some(with)) => self.smash(stop, with, blow),
            (Target::Ship(_) | Target::Sector(_), None) => {}
        }
    }

    pub fn haul(&mut self, thing: Target, to: Sector) {
        let from = match thing {
            Target::Ship(slot) => return self.carry(slot, to),
            Target::Sector(from) => from,
        };
        let Some(terrain) = self.terrain_at(from) else { return };
        self.clear(terrain, from);
        if self.terrain_at(to).is_none() {
            self.lay(terrain, to);
        }
        self.log.note(|| Hauled { terrain, from, to });
        self.towed = self.towed.map(|towed| if towed == thing { Target::Sector(to) } else { towed });
    }

    /// Loose terrain breaks on what it hits.
    pub fn smash(&mut self, at: Sector, with: Sector, blow: Blow) {
        let struck = self.slot_at(with);
        if let Some(ship) = struck.map(|slot| self.slots[slot].ship.id) {
            self.log.note(|| Collided { ship, at: with, with: at });
        }
        self.has_collision = true;
        self.strike(with, blow);
        if self.terrain_at(at).is_some_and(Terrain::is_loose) {
            self.strike(at, COLLISION);
        }
        if let Some(slot) = struck {
            self.announce(Occasion::Collision, slot, Target::Ship(slot), Direction::nearest(at, with));
        }
    }
}
