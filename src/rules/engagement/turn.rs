//! Recovery, arrivals, and how a battle ends.

use super::EngagementEvent::Reloaded;
use super::EngagementEvent::{Delayed, Recovered, ShieldsChanged};
use super::impact::COLLISION;
use super::{ActionKind, Bulkheads, Device, Unit};
use super::{EventLog, Position, Presence, RULE_SET, SectorSet};
use crate::rules::{Ending, Event, Objective, WeaponHits};

impl Position<'_> {
    /// All that follows `end` up to the enemies' next move, which harms nothing. It is the phases of a turn in order.
    pub fn end_turn(&mut self, log: &mut impl EventLog) -> Option<Ending> {
        self.fire(log);
        self.final_verdict().or_else(|| {
            self.recover(log);
            self.turn += 1;
            self.arrive(log);
            self.verdict()
        })
    }

    pub(super) fn has_room_for_shield(&self, slot: usize) -> bool {
        let unit = &self.slots[slot];
        unit.ship.parts.shields.is_some_and(|shields| unit.layers.shields < shields.max + RULE_SET.spare_shields)
    }

    pub(super) fn set_shields(&mut self, slot: usize, to: u32, log: &mut impl EventLog) {
        let unit = &mut self.slots[slot];
        let from = std::mem::replace(&mut unit.layers.shields, to);
        if from != to {
            log.note(|| ShieldsChanged { ship: unit.ship.id, from, to });
        }
    }

    pub(super) fn recover(&mut self, log: &mut impl EventLog) {
        let player = self.player();
        let full = player.ship.parts.shields.map_or(0, |shields| shields.max);
        let is_boosted = self.modules().shield_booster.is_some() && player.ship.parts.shields.is_some();
        let shields = if is_boosted { full + RULE_SET.spare_shields } else { (player.layers.shields + 1).min(full) };
        self.set_shields(self.player, shields, log);
        for source in 0..self.count {
            let projector = self.slots[source];
            let Some(range) = projector.parts().shield_projector.filter(|_| projector.is_here()) else { continue };
            for slot in 0..self.count {
                let unit = &self.slots[slot];
                let is_near = unit.is_here() && unit.at.steps_to(projector.at) <= range.0;
                if is_near && unit.is_in_fleet_of(&projector) && self.has_room_for_shield(slot) {
                    self.set_shields(slot, unit.layers.shields + 1, log);
                }
            }
        }
        self.run_modules(log);
        self.power = self.power.restored();
        for unit in &mut self.slots[..self.count] {
            (unit.aim, unit.bulkheads) = (None, unit.bulkheads.map(|part| Bulkheads::new(part.limit)));
            if !unit.is_enemy() {
                unit.adapted = WeaponHits::default();
            }
        }
        log.note(|| Recovered);
    }

    /// What modules do between turns.
    fn run_modules(&mut self, log: &mut impl EventLog) {
        let Unit { ship, is_cloaked, .. } = *self.player();
        let mut shots = [ActionKind::Phasers, ActionKind::Torpedo, ActionKind::Use(Device::Plasma)].into_iter();
        if ship.parts.cloak.is_some() && !is_cloaked && !shots.any(|kind| self.power.used.has(kind)) {
            self.slots[self.player].is_cloaked = true;
            log.note(|| Event::Cloaked { ship: ship.id });
        }
        if self.modules().replicator.is_some()
            && ship.parts.photon_torpedoes.is_some_and(|load| self.torpedoes < load.max)
        {
            self.torpedoes += 1;
            log.note(|| Reloaded);
        }
    }

    pub(super) fn arrive(&mut self, log: &mut impl EventLog) {
        let mut used_marks = SectorSet::default();
        for slot in 0..self.count {
            let (unit, is_blocked) = (self.slots[slot], !self.open().contains(self.slots[slot].at));
            if !matches!(unit.presence, Presence::Due(turn) if turn <= self.turn) {
                continue;
            }
            let (ship, at) = (unit.ship.id, unit.at);
            // Ships that share a mark come one a turn, and do each other no harm.
            if is_blocked || used_marks.contains(at) {
                self.slots[slot].presence = Presence::Due(self.turn + 1);
                log.note(|| Delayed { ship, at });
                if !used_marks.contains(at) {
                    self.strike(at, COLLISION, log);
                }
            } else {
                self.slots[slot].presence = Presence::Here;
                self.ships.insert(at);
                log.note(|| Event::Reinforced { ship, at });
            }
            used_marks.insert(at);
        }
    }

    fn defeat(&self) -> Option<Ending> {
        if self.player().is_here() {
            (self.resolve == 0).then_some(Ending::ResolveLost)
        } else {
            Some(Ending::Destroyed)
        }
    }

    /// The ending that needs no end of turn, if there is one.
    pub fn verdict(&self) -> Option<Ending> {
        let mut enemies = self.units().iter().filter(|unit| unit.is_enemy()).peekable();
        let marked = || self.marked().map_or(Presence::Destroyed, |unit| unit.presence);
        self.defeat().or_else(|| match self.mission.objective {
            Objective::Escort if self.allies().count() < self.mission.allies => Some(Ending::AllyLost),
            Objective::Capture => match marked() {
                Presence::Captured => Some(Ending::Captured),
                Presence::Destroyed => Some(Ending::PrizeDestroyed),
                Presence::Here | Presence::Due(_) => None,
            },
            Objective::Intercept => {
                matches!(marked(), Presence::Destroyed | Presence::Captured).then_some(Ending::Intercepted)
            }
            _ => (enemies.peek().is_some() && !enemies.any(|unit| unit.remains())).then_some(Ending::EnemiesDestroyed),
        })
    }

    /// One ship is no puzzle, so a War does not wait for it to be hunted down.
    fn is_last_enemy_fleeing(&self) -> bool {
        self.is_in_war
            && self.units().iter().filter(|unit| unit.is_enemy() && unit.remains()).count() == 1
            && self.enemies().count() == 1
    }

    /// The ending once the enemy has fired, if there is one.
    pub(super) fn final_verdict(&self) -> Option<Ending> {
        let time_is_up = self.mission.last_turn.is_some_and(|last| self.turn >= last);
        let has_fled = || self.marked().is_some_and(|unit| unit.is_here() && self.beacons.contains(unit.at));
        self.verdict().or_else(|| match self.mission.objective {
            _ if !self.units().iter().any(|unit| unit.is_enemy()) => Some(Ending::EnemiesDestroyed),
            Objective::Intercept => (time_is_up || has_fled()).then_some(Ending::Escaped),
            Objective::Escort if self.allies().all(|ally| self.beacons.contains(ally.at)) => Some(Ending::Defended),
            Objective::Survive if time_is_up => Some(Ending::Survived),
            Objective::Survive | Objective::Escort if self.is_last_enemy_fleeing() => Some(Ending::Routed),
            _ => time_is_up.then_some(Ending::OutOfTime),
        })
    }
}
