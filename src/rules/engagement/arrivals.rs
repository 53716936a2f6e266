//! The ships that join a battle at the start of a turn.

use super::EngagementEvent::{Delayed, Jammed, Queued};
use super::chain::Chain;
use super::impact::{Blow, COLLISION, OVERLOAD};
use super::{EventLog, Position, Presence, Unit};
use crate::rules::{Event, SectorSet};

impl Position<'_> {
    pub fn arrive(&mut self, log: &mut impl EventLog) {
        let mut used_marks = SectorSet::default();
        for slot in self.due.iter() {
            let unit = &self.slots[slot];
            if !matches!(unit.presence, Presence::Due(turn) if turn <= self.turn) {
                continue;
            }
            let (ship, at, later) = (unit.ship.id, unit.at, Presence::Due(self.turn + 1));
            let (is_shared, is_blocked) = (used_marks.contains(at), !self.open().contains(at));
            let is_part_of_flagship = unit.kit.jam_damage.is_some() || unit.kit.screens_flagship;
            let awaits_flagship =
                is_part_of_flagship && self.marked().is_some_and(|leader| matches!(leader.presence, Presence::Due(_)));
            if awaits_flagship || !is_blocked && !self.has_room_for(unit) {
                self.set_presence(slot, later);
                log.note(|| Queued { ship });
            } else if let Some(damage) = unit.kit.jam_damage.filter(|_| is_blocked && !is_shared) {
                self.jam(slot, damage, log);
            } else if is_blocked || is_shared {
                self.set_presence(slot, later);
                log.note(|| Delayed { ship, at });
                // Ships that share a mark come one a turn, and do each other no harm.
                if !is_shared {
                    Chain::new(self, log).strike(at, COLLISION);
                }
            } else {
                self.set_presence(slot, Presence::Here);
                log.note(|| Event::Reinforced { ship, at });
            }
            used_marks.insert(at);
        }
    }

    /// A War's board holds only so many enemies, and a place is kept for each marked ship.
    pub fn has_room_for(&self, arrival: &Unit) -> bool {
        let places = self.roles.enemies & (self.here | self.due & self.roles.marked);
        !self.is_in_war || arrival.parts().marked.is_some() || places.len() < self.content.war.most_enemies
    }

    fn jam(&mut self, slot: usize, damage: u32, log: &mut impl EventLog) {
        let (ship, at) = (self.slots[slot].ship.id, self.slots[slot].at);
        self.set_presence(slot, Presence::Destroyed);
        log.note(|| Jammed { ship, at });
        let mut chain = Chain::new(self, log);
        chain.strike(at, COLLISION);
        if let Some(flagship) = chain.flagship().map(|unit| unit.at) {
            chain.strike(flagship, Blow { damage, ..OVERLOAD });
        }
    }
}
