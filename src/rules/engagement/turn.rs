//! What comes between the player's last action and the enemy's next move.

use super::EngagementEvent::{Cornered, Recovered};
use super::chain::{Chain, Target};
use super::{Bulkheads, EventLog, Flagship, Position};
use crate::rules::{Direction, Ending, Event, Occasion, WeaponHits};

impl Position<'_> {
    /// All that follows `end` up to the enemies' next move, which harms nothing. It is the phases of a turn in order.
    pub fn end_turn(&mut self, log: &mut impl EventLog) -> Option<Ending> {
        self.run_triggers(Occasion::TurnEnd, log);
        self.fire(log);
        self.final_verdict().or_else(|| {
            self.regenerate(log);
            self.corner_flagship(log);
            self.run_triggers(Occasion::BetweenTurns, log);
            if let Some(ending) = self.awaits(Occasion::BetweenTurns).then(|| self.verdict()).flatten() {
                return Some(ending);
            }
            self.restore_cloak(log);
            self.recover(log);
            self.turn += 1;
            self.arrive(log);
            self.verdict()
        })
    }

    /// Ends the turn, unless the battle is over, and returns any ending on the way to the next prompt.
    pub fn play_out(&mut self) -> Option<Ending> {
        self.verdict().or_else(|| self.end_turn(&mut ()))
    }

    /// How things will stand at the next prompt if the turn ends now, and any ending on the way.
    pub fn if_ended(&self) -> (Self, Option<Ending>) {
        let mut after = self.clone();
        let ending = after.play_out();
        (after, ending)
    }

    /// What happens by itself just before or just after the enemy's fire. Each ship's own triggers come last.
    pub fn run_triggers(&mut self, occasion: Occasion, log: &mut impl EventLog) {
        if occasion == Occasion::TurnEnd {
            self.collect_objective(log);
            self.run_hazard(log);
            self.fire_sentries(log);
        } else {
            self.recall_sentries(log);
        }
        if !self.awaits(occasion) {
            return;
        }
        for slot in self.roles.with_triggers.iter() {
            if !self.is_won() {
                Chain::new(self, log).announce(occasion, slot, Target::Ship(slot), Direction::N);
            }
        }
    }

    /// A spare shield is lost, unless the ship refills them.
    pub(super) fn regenerate(&mut self, log: &mut impl EventLog) {
        let (slot, player) = (self.player, self.player());
        let full = player.parts().shields.map_or(0, |shields| shields.max);
        let shields =
            if player.kit.refills_shields { player.most_shields() } else { (player.layers.shields + 1).min(full) };
        Chain::new(self, log).set_shields(slot, shields);
    }

    pub(super) fn corner_flagship(&mut self, log: &mut impl EventLog) {
        let Some(unit) = self.roles.marked.iter().next().map(|slot| &mut self.slots[slot]) else { return };
        let (ship, Some((flagship, hull))) = (unit.ship, unit.parts().flagship.zip(unit.parts().hull)) else { return };
        if unit.is_here() && !unit.is_cornered && unit.layers.hull <= Flagship::cornered_at(hull.max) {
            unit.is_cornered = true;
            log.note(|| Cornered { ship: ship.id, attack: flagship.last_resort.or(ship.parts.attack) });
        }
    }

    pub(super) fn restore_cloak(&mut self, log: &mut impl EventLog) {
        let ship = self.player().ship;
        if self.player().can_cloak() && !self.has_shot() {
            self.slots[self.player].is_cloaked = true;
            log.note(|| Event::Cloaked { ship: ship.id });
        }
    }

    /// Clears whatever lasts for one turn.
    pub(super) fn recover(&mut self, log: &mut impl EventLog) {
        self.power = self.full_power + std::mem::take(&mut self.reserve);
        (self.used, self.travels, self.again, self.has_just_shot, self.in_tow, self.most_used) = Default::default();
        self.stilled = std::mem::take(&mut self.stilled_next);
        for unit in &mut self.slots {
            (unit.aim, unit.bulkheads) = (None, unit.bulkheads.map(|part| Bulkheads::new(part.limit)));
            if !unit.is_enemy() {
                unit.adapted = WeaponHits::default();
            }
        }
        log.note(|| Recovered);
    }
}
