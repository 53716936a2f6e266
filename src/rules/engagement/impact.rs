//! What a hit, a push and a nova do, whoever caused them.

use super::EngagementEvent::ColonySpared;
use std::collections::VecDeque;

use super::EngagementEvent::{Adapted, Cleared, Collided, ColonyHit, Nova};
use super::{EventLog, Position, Presence, WeakPoint};
use crate::rules::damage::{Layers, beam_loss};
use crate::rules::{BeamKind, Cause, Direction, Event, Harm, Sector, Side, Terrain, Weapon, WeaponHits};

const NOVA_DAMAGE: u32 = 2;
/// What adaptation takes off a hit on the player's side, where it lasts for one turn.
const FRIENDLY_ADAPTATION: u32 = 2;
pub(super) const COLLISION: Blow = Blow { attacker: None, weapon: Weapon::Collision, damage: 1 };
const OVERLOAD: Blow = Blow { attacker: None, weapon: Weapon::Overload, damage: WeakPoint::DAMAGE };

#[derive(Clone, Copy)]
pub(super) struct Blow {
    pub attacker: Option<usize>,
    pub weapon: Weapon,
    pub damage: u32,
}

impl Blow {
    fn loss(self, target: Layers) -> Layers {
        match self.weapon {
            Weapon::Torpedo => Layers { shields: target.shields, hull: self.damage.min(target.hull) },
            Weapon::Disruptors => beam_loss(BeamKind::Disruptors, self.damage, target),
            Weapon::Antiproton | Weapon::Collision | Weapon::Overload => {
                beam_loss(BeamKind::Antiproton, self.damage, target)
            }
            _ => beam_loss(BeamKind::Phasers, self.damage, target),
        }
    }
}

/// An enemy adapts a point at a time, and the player's side all at once.
pub(super) fn adapt(adapted: &mut WeaponHits, side: Side, weapon: Weapon) {
    let points = if side == Side::Enemy { 1 } else { FRIENDLY_ADAPTATION };
    (0..points).for_each(|_| adapted.count(weapon));
}

impl Position<'_> {
    /// Hits whatever is on the sector. A star shrugs it off.
    pub(super) fn strike(&mut self, at: Sector, blow: Blow, log: &mut impl EventLog) {
        if let Some(slot) = self.slot_at(at) {
            self.hurt(slot, blow, log);
        } else if self.colonies.contains(at) && self.shields_colony(at) {
            log.note(|| ColonySpared { at });
            self.hurt(self.player, Blow { attacker: blow.attacker.filter(|&slot| slot != self.player), ..blow }, log);
        } else if self.mines.contains(at) {
            self.mines.remove(at);
            log.note(|| Cleared { at, terrain: Terrain::Mine, weapon: blow.weapon });
            let damage = self.modules().mine_layer.unwrap_or_default().0;
            self.blast(at, 1, Blow { attacker: None, weapon: Weapon::Mine, damage }, log);
        } else if self.colonies.contains(at) {
            let resolve_lost = self.resolve.min(1);
            self.resolve -= resolve_lost;
            log.note(|| ColonyHit { at, weapon: blow.weapon, resolve_lost });
        } else if (self.asteroids | self.webs).contains(at) {
            let terrain = if self.webs.contains(at) { Terrain::Web } else { Terrain::Asteroid };
            log.note(|| Cleared { at, terrain, weapon: blow.weapon });
            self.asteroids.remove(at);
            self.webs.remove(at);
        }
    }

    fn shields_colony(&self, at: Sector) -> bool {
        let player = self.player();
        self.modules().colony_shield.is_some_and(|shield| player.is_here() && player.at.steps_to(at) <= shield.0)
    }

    /// Hits each enemy within range, and nothing else.
    fn blast(&mut self, centre: Sector, range: u32, blow: Blow, log: &mut impl EventLog) {
        for slot in 0..self.count {
            if self.slots[slot].is_enemy() && self.slots[slot].at.steps_to(centre) <= range {
                self.hurt(slot, blow, log);
            }
        }
    }

    /// A chain of blasts may have destroyed either ship since the blow was dealt.
    fn hurt(&mut self, slot: usize, mut blow: Blow, log: &mut impl EventLog) {
        let (weapon, is_players, modules) = (blow.weapon, blow.attacker == Some(self.player), self.modules());
        let source = blow.attacker.filter(|&source| self.slots[source].is_here());
        let attacker = source.map(|source| self.slots[source].ship.id);
        let unit = &mut self.slots[slot];
        if !unit.is_here() {
            return;
        }
        let (ship, at, is_enemy) = (unit.ship, unit.at, unit.is_enemy());
        let is_learnt = match is_enemy {
            true => is_players && matches!(weapon, Weapon::Phasers | Weapon::Antiproton | Weapon::Torpedo),
            false => blow.attacker.is_some(),
        };
        let adapts = is_learnt && ship.parts.borg_adaptation.is_some();
        if adapts {
            // A War can hang on this ship, so it never becomes proof against a weapon.
            let least = u32::from(self.is_in_war && unit.parts().marked.is_some());
            blow.damage = blow.damage.saturating_sub(unit.adapted.of(weapon)).max(least);
        }
        if is_enemy && weapon == Weapon::Collision {
            blow.damage += modules.mass_driver.map_or(0, |driver| driver.0);
        }
        let mut loss = if ship.parts.invulnerable.is_some() { Layers::default() } else { blow.loss(unit.layers) };
        if let Some(bulkheads) = &mut unit.bulkheads {
            loss.hull = bulkheads.admit(weapon, loss.hull);
        }
        unit.layers = unit.layers.less(loss);
        let harm = Harm::Layers { rolled: None, to_shields: loss.shields, to_hull: loss.hull };
        log.note(|| Event::Hit { attacker, target: ship.id, at, weapon, harm });
        if unit.layers.hull == 0 {
            let cause = match weapon {
                Weapon::Collision => Cause::Collision,
                Weapon::Nova => Cause::Nova,
                Weapon::Mine | Weapon::CoreBreach | Weapon::Overload => Cause::Weapon,
                _ if is_enemy && !is_players => Cause::Crossfire,
                _ => Cause::Weapon,
            };
            self.remove(slot, cause, log);
            if let Some(breach) = modules.core_breach.filter(|_| is_enemy) {
                self.blast(at, breach.0, Blow { attacker: None, weapon: Weapon::CoreBreach, damage: 1 }, log);
            }
            return;
        }
        if adapts && (is_enemy || unit.adapted.of(weapon) < FRIENDLY_ADAPTATION) {
            adapt(&mut unit.adapted, ship.side, weapon);
            log.note(|| Adapted { ship: ship.id, weapon });
        }
        if let (Some(reflector), Some(source), true) = (ship.parts.modules.reflector, source, loss.shields > 0) {
            self.hurt(source, Blow { attacker: Some(slot), weapon: Weapon::Reflection, damage: reflector.0 }, log);
        }
        if self.finds_weak_point(slot, blow) {
            self.overload(slot, log);
        }
    }

    fn overload(&mut self, slot: usize, log: &mut impl EventLog) {
        if self.slots[slot].bulkheads.is_some_and(|bulkheads| !bulkheads.is_overloaded) {
            self.hurt(slot, OVERLOAD, log);
        }
    }

    fn finds_weak_point(&self, slot: usize, blow: Blow) -> bool {
        match self.slots[slot].parts().weak_point {
            Some(WeakPoint::Collisions) => matches!(blow.weapon, Weapon::Collision | Weapon::Ram),
            Some(WeakPoint::Crossfire) => blow.attacker.is_some_and(|source| self.slots[source].is_enemy()),
            Some(WeakPoint::Losses) | None => false,
        }
    }

    pub(super) fn remove(&mut self, slot: usize, cause: Cause, log: &mut impl EventLog) {
        let unit = &mut self.slots[slot];
        unit.presence = if cause == Cause::Captured { Presence::Captured } else { Presence::Destroyed };
        self.ships.remove(unit.at);
        log.note(|| Event::Destroyed { ship: unit.ship.id, at: unit.at, cause });
        let lost = *unit;
        for slot in (0..self.count).filter(|_| lost.is_enemy()) {
            let other = &self.slots[slot];
            if other.parts().weak_point == Some(WeakPoint::Losses) && other.at.steps_to(lost.at) <= WeakPoint::RANGE {
                self.overload(slot, log);
            }
        }
    }

    /// Takes a ship to a sector that is not solid, even if that is a black hole.
    pub(super) fn carry(&mut self, slot: usize, to: Sector, log: &mut impl EventLog) {
        let unit = &self.slots[slot];
        log.note(|| Event::Moved { ship: unit.ship.id, from: unit.at, to });
        self.put(slot, to);
        if self.black_holes.contains(to) {
            self.remove(slot, Cause::BlackHole, log);
        }
    }

    pub(super) fn shove(&mut self, slot: usize, direction: Direction, log: &mut impl EventLog) {
        let unit = &self.slots[slot];
        let to = unit.at.toward(direction);
        if unit.parts().immovable.is_some() || !self.board.contains(to) {
            return;
        }
        if self.solid().contains(to) { self.collide(slot, to, COLLISION, log) } else { self.carry(slot, to, log) }
    }

    /// The ship takes 1, and what it runs into takes the blow.
    pub(super) fn collide(&mut self, slot: usize, with: Sector, blow: Blow, log: &mut impl EventLog) {
        let unit = &self.slots[slot];
        log.note(|| Collided { ship: unit.ship.id, at: unit.at, with });
        self.has_collided = true;
        // In this order, so that a rammer is still there to be named as the attacker.
        self.strike(with, blow, log);
        self.hurt(slot, COLLISION, log);
    }

    pub(super) fn nova(&mut self, first: Sector, log: &mut impl EventLog) {
        let mut chain = VecDeque::from([first]);
        while let Some(at) = chain.pop_front() {
            if !self.stars.contains(at) {
                continue;
            }
            self.stars.remove(at);
            log.note(|| Nova { at });
            for neighbour in at.neighbours() {
                self.strike(neighbour, Blow { attacker: None, weapon: Weapon::Nova, damage: NOVA_DAMAGE }, log);
            }
            chain.extend(at.neighbours().filter(|&neighbour| self.stars.contains(neighbour)));
        }
    }
}
