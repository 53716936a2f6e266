//! Drifting asteroids, flares, ion storms and wormholes.

use super::EngagementEvent::{Cleared, Disarmed, Flared};
use super::chain::{Chain, Target};
use super::impact::{Blow, COLLISION};
use super::{EventLog, Position};
use crate::rules::{Direction, Hazard, Sector, SectorSet, Terrain, Weapon};

impl Position<'_> {
    /// Where the hazard will act when this turn ends.
    pub fn hazard_zone(&self) -> SectorSet {
        let zone = self.mission.hazard.as_ref().map(|hazard| hazard.zone(self.turn, self.all(Terrain::Asteroid)));
        zone.unwrap_or_default() & self.board
    }

    #[inline]
    pub fn is_in_storm(&self, at: Sector) -> bool {
        matches!(self.mission.hazard, Some(Hazard::IonStorm(_))) && self.hazard_zone().contains(at)
    }

    /// Where a ship that is moved onto this sector comes out, if that is anywhere else.
    pub fn wormhole_exit(&self, at: Sector) -> Option<Sector> {
        let mouths = self.all(Terrain::Wormhole);
        let next = || mouths.iter().find(|&other| other > at).or(mouths.iter().next());
        mouths.contains(at).then(next)?.filter(|&exit| exit != at && !self.ships.contains(exit))
    }

    pub(super) fn run_hazard(&mut self, log: &mut impl EventLog) {
        let (Some(hazard), zone) = (&self.mission.hazard, self.hazard_zone()) else { return };
        match *hazard {
            Hazard::Drift(way) => self.drift(way, log),
            Hazard::Flare(_) => {
                log.note(|| Flared { row: hazard.flare_on(self.turn).unwrap_or_default() });
                let mut chain = Chain::new(self, log);
                for at in (zone & chain.solid()).iter() {
                    chain.strike(at, Blow { weapon: Weapon::Flare, damage: Hazard::DAMAGE, ..COLLISION });
                }
            }
            Hazard::IonStorm(_) => {
                for unit in self.slots.iter_mut().filter(|unit| unit.is_here() && zone.contains(unit.at)) {
                    if unit.aim.take().is_some() {
                        log.note(|| Disarmed { ship: unit.ship.id });
                    }
                }
            }
        }
    }

    /// The foremost go first, so that no asteroid runs into another.
    fn drift(&mut self, way: Direction, log: &mut impl EventLog) {
        let mut waiting = self.all(Terrain::Asteroid);
        while let Some(at) = waiting.first_toward(way.opposite()) {
            waiting.remove(at);
            let (to, mut chain) = (at.toward(way), Chain::new(self, log));
            if !chain.all(Terrain::Asteroid).contains(at) {
                continue;
            }
            if chain.solid().contains(to) {
                chain.smash(at, to, Blow { damage: Hazard::DAMAGE, ..COLLISION });
            } else if chain.board.contains(to) {
                chain.haul(Target::Sector(at), to);
            } else {
                chain.clear(Terrain::Asteroid, at);
                chain.log.note(|| Cleared { at, terrain: Terrain::Asteroid, weapon: Weapon::Collision });
            }
        }
    }
}
