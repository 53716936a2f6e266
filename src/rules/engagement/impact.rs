//! What a hit, a push and a nova do, whoever caused them.

use std::collections::VecDeque;

use super::EngagementEvent::{Adapted, Collided, ColonyHit, ColonySpared, EnteredWormhole, LentShieldHit, Nova};
use super::chain::{Chain, Target};
use super::{EventLog, Presence, WeakPoint};
use crate::rules::{
    BeamKind, Cause, Direction, Event, Harm, Layers, Occasion, Quality, Sector, Terrain, Weapon, WhenHit, beam_loss,
};

/// What adaptation takes off a hit on the player's side, where it lasts for one turn.
pub const FRIENDLY_ADAPTATION: u32 = 2;
pub(super) const COLLISION: Blow = Blow { attacker: None, weapon: Weapon::Collision, damage: 1, body: None };
pub(super) const OVERLOAD: Blow = Blow { weapon: Weapon::Overload, damage: WeakPoint::DAMAGE, ..COLLISION };

#[derive(Clone, Copy)]
pub(super) struct Blow {
    pub attacker: Option<usize>,
    pub weapon: Weapon,
    pub damage: u32,
    /// The ship that has run into the target, if one has.
    pub body: Option<usize>,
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

/// `is_turned_on_enemy` if an enemy was hit, and not by the player.
fn cause_of_loss(weapon: Weapon, is_turned_on_enemy: bool) -> Cause {
    match weapon {
        Weapon::Collision => Cause::Collision,
        Weapon::Nova => Cause::Nova,
        Weapon::Flare => Cause::Flare,
        Weapon::Mine | Weapon::CoreBreach | Weapon::Overload => Cause::Weapon,
        _ if is_turned_on_enemy => Cause::Crossfire,
        _ => Cause::Weapon,
    }
}

impl<L: EventLog> Chain<'_, '_, L> {
    /// Hits whatever is on the sector.
    pub fn strike(&mut self, at: Sector, blow: Blow) {
        self.strike_from(blow.attacker.map(|slot| self.slots[slot].at), at, blow);
    }

    pub fn strike_from(&mut self, from: Option<Sector>, at: Sector, blow: Blow) {
        if let Some(slot) = self.slot_at(at) {
            return self.hurt(slot, blow);
        }
        let solid_terrain = self.obstacles.contains(at).then(|| self.terrain_at(at)).flatten();
        let (Some(terrain), weapon) = (solid_terrain, blow.weapon) else { return };
        match terrain.properties().when_hit {
            WhenHit::Nothing => {}
            WhenHit::Breaks => self.break_terrain(terrain, at, blow, from),
            WhenHit::CostsResolve if self.spares_friend(weapon, at) => {}
            WhenHit::CostsResolve if self.lent_shields.contains(at) => {
                self.lent_shields.remove(at);
                self.log.note(|| LentShieldHit { at });
                if let Some(source) = blow.attacker.filter(|&slot| slot != self.player && self.slots[slot].is_here()) {
                    self.announce_shield_hit(self.player, source);
                }
            }
            WhenHit::CostsResolve if self.is_covered(at) => {
                self.credit(at, |quality| matches!(quality, Quality::CoversColonies(_)));
                self.log.note(|| ColonySpared { at });
                self.hurt(self.player, Blow { attacker: blow.attacker.filter(|&slot| slot != self.player), ..blow });
            }
            WhenHit::CostsResolve => {
                let resolve_lost = self.resolve.min(1);
                self.resolve -= resolve_lost;
                self.log.note(|| ColonyHit { at, weapon, resolve_lost });
            }
        }
    }

    fn is_covered(&self, at: Sector) -> bool {
        let player = self.player();
        player.kit.covers_colonies.is_some_and(|range| player.is_here() && player.at.steps_to(at) <= range)
    }

    fn spares_friend(&mut self, weapon: Weapon, at: Sector) -> bool {
        let spares = weapon == Weapon::Nova && self.player().kit.has_safe_novas;
        if spares {
            self.credit(at, |quality| quality == Quality::SafeNovas);
        }
        spares
    }

    fn announce_shield_hit(&mut self, slot: usize, source: usize) {
        let direction = Direction::nearest(self.slots[slot].at, self.slots[source].at);
        self.announce(Occasion::ShieldHit, slot, Target::Ship(source), direction);
    }

    /// What the player's items add to a blow on the enemy there.
    fn extra_damage(&mut self, at: Sector, blow: Blow) -> u32 {
        let kit = self.player().kit;
        if blow.weapon == Weapon::Collision && kit.collision_damage > 0 {
            self.credit(at, |quality| matches!(quality, Quality::CollisionDamage(_)));
            kit.collision_damage
        } else if kit.crossfire_damage > 0 && blow.attacker.is_some_and(|source| self.slots[source].is_enemy()) {
            self.credit(at, |quality| matches!(quality, Quality::CrossfireDamage(_)));
            kit.crossfire_damage
        } else {
            0
        }
    }

    /// A chain of blasts may have destroyed either ship since the blow was dealt.
    pub fn hurt(&mut self, slot: usize, mut blow: Blow) {
        let (weapon, is_players) = (blow.weapon, blow.attacker == Some(self.player));
        let source = blow.attacker.filter(|&source| self.slots[source].is_here());
        let attacker = source.map(|source| self.slots[source].ship.id);
        let (ship, at, is_enemy) = (self.slots[slot].ship, self.slots[slot].at, self.slots[slot].is_enemy());
        if !self.slots[slot].is_here() || !is_enemy && self.spares_friend(weapon, at) {
            return;
        }
        let extra = if is_enemy { self.extra_damage(at, blow) } else { 0 };
        let unit = &self.slots[slot];
        let is_learnt = match is_enemy {
            true => is_players && matches!(weapon, Weapon::Phasers | Weapon::Antiproton | Weapon::Torpedo),
            false => blow.attacker.is_some(),
        };
        let adapts = is_learnt && ship.parts.borg_adaptation.is_some();
        if adapts {
            blow.damage = blow.damage.saturating_sub(unit.adapted.of(weapon));
        }
        blow.damage = blow.damage.saturating_add(extra);
        let admitted = self.past_defences(slot, blow).filter(|_| ship.parts.invulnerable.is_none());
        let unit = &mut self.slots[slot];
        let mut loss = admitted.map_or_else(Layers::default, |blow| blow.loss(unit.layers));
        if let Some(bulkheads) = &mut unit.bulkheads {
            loss.hull = bulkheads.admit(weapon, loss.hull);
        }
        unit.layers = unit.layers.less(loss);
        let is_destroyed = unit.layers.hull == 0;
        let harm = Harm::Layers { rolled: None, to_shields: loss.shields, to_hull: loss.hull };
        self.log.note(|| Event::Hit { attacker, target: ship.id, at, weapon, harm });
        if is_destroyed {
            self.remove(slot, cause_of_loss(weapon, is_enemy && !is_players));
        } else {
            if adapts {
                self.adapt(slot, weapon);
            }
            if let Some(source) = source.filter(|_| loss.shields > 0 && self.awaits(Occasion::ShieldHit)) {
                self.announce_shield_hit(slot, source);
            }
            if loss.hull > 0 {
                self.announce(Occasion::HullHit, slot, Target::Ship(slot), Direction::N);
            }
            if self.finds_weak_point(slot, blow) {
                self.overload(slot);
            }
        }
        if let Some(source) = source.filter(|&source| is_enemy && self.slots[source].is_enemy()) {
            let direction = Direction::nearest(self.slots[source].at, at);
            self.announce(Occasion::Crossfire, slot, Target::Ship(slot), direction);
            self.announce(Occasion::Misfire, source, Target::Ship(slot), direction);
        }
    }

    /// An enemy adapts a point at a time, and the player's side all at once.
    fn adapt(&mut self, slot: usize, weapon: Weapon) {
        let unit = &mut self.slots[slot];
        if unit.is_enemy() || unit.adapted.of(weapon) < FRIENDLY_ADAPTATION {
            let points = if unit.is_enemy() { 1 } else { FRIENDLY_ADAPTATION };
            (0..points).for_each(|_| unit.adapted.count(weapon));
            let (ship, learnt) = (unit.ship.id, unit.adapted);
            self.log.note(|| Adapted { ship, weapon, learnt });
        }
    }

    fn overload(&mut self, slot: usize) {
        if self.slots[slot].bulkheads.is_some_and(|bulkheads| !bulkheads.is_overloaded) {
            self.hurt(slot, OVERLOAD);
        }
    }

    fn finds_weak_point(&self, slot: usize, blow: Blow) -> bool {
        match self.slots[slot].parts().weak_point {
            Some(WeakPoint::Collisions) => matches!(blow.weapon, Weapon::Collision | Weapon::Ram),
            Some(WeakPoint::Crossfire) => blow.attacker.is_some_and(|source| self.slots[source].is_enemy()),
            Some(WeakPoint::Losses) | None => false,
        }
    }

    pub fn remove(&mut self, slot: usize, cause: Cause) {
        let (presence, occasion) = match cause {
            Cause::Captured => (Presence::Captured, Occasion::Capture),
            _ => (Presence::Destroyed, Occasion::Destruction),
        };
        self.set_presence(slot, presence);
        let (ship, at, is_enemy) = (self.slots[slot].ship.id, self.slots[slot].at, self.slots[slot].is_enemy());
        self.has_loss = true;
        self.log.note(|| Event::Destroyed { ship, at, cause });
        if is_enemy {
            self.overload_near_loss(at);
        }
        self.announce(occasion, slot, Target::Ship(slot), Direction::N);
    }

    fn overload_near_loss(&mut self, at: Sector) {
        for slot in self.roles.with_bulkheads.iter() {
            let unit = &self.slots[slot];
            if unit.at.steps_to(at) <= WeakPoint::RANGE && unit.parts().weak_point == Some(WeakPoint::Losses) {
                self.overload(slot);
            }
        }
    }

    /// Takes a ship to a sector that is not solid, even if that is a black hole.
    pub fn carry(&mut self, slot: usize, to: Sector) {
        let (ship, from) = (self.slots[slot].ship.id, self.slots[slot].at);
        self.log.note(|| Event::Moved { ship, from, to });
        self.put(slot, to);
        if self.holes.contains(to) {
            self.remove(slot, Cause::BlackHole);
        } else if let Some(exit) = self.wormhole_exit(to) {
            self.log.note(|| EnteredWormhole { ship, from: to, to: exit });
            self.log.note(|| Event::Moved { ship, from: to, to: exit });
            self.put(slot, exit);
        }
    }

    pub fn shove(&mut self, slot: usize, direction: Direction) {
        let unit = &self.slots[slot];
        let to = unit.at.toward(direction);
        match to {
            _ if unit.kit.is_anchored => {}
            _ if !self.board.contains(to) => self.meet_edge(slot, direction),
            _ if self.solid().contains(to) => self.collide(slot, to, COLLISION),
            _ => self.carry(slot, to),
        }
    }

    pub fn meet_edge(&mut self, slot: usize, direction: Direction) {
        let unit = self.slots[slot];
        if let Some(damage) = self.player().kit.edge_damage.filter(|_| unit.is_enemy()) {
            self.credit(unit.at, |quality| matches!(quality, Quality::SolidEdge(_)));
            self.crash(slot, unit.at.toward(direction), [Blow { damage, ..COLLISION }, COLLISION]);
        }
    }

    /// The ship takes 1, and what it runs into takes the blow.
    pub fn collide(&mut self, slot: usize, with: Sector, blow: Blow) {
        self.crash(slot, with, [COLLISION, blow]);
    }

    fn crash(&mut self, slot: usize, with: Sector, [own, blow]: [Blow; 2]) {
        let (ship, at, struck) = (self.slots[slot].ship.id, self.slots[slot].at, self.slot_at(with));
        self.log.note(|| Collided { ship, at, with });
        self.has_collision = true;
        // In this order, so that a rammer is still there to be named as the attacker.
        self.strike(with, Blow { body: Some(slot), ..blow });
        self.hurt(slot, own);
        if self.awaits(Occasion::Collision) {
            let onward = Direction::nearest(at, with);
            for slot in struck.into_iter().chain([slot]) {
                self.announce(Occasion::Collision, slot, Target::Ship(slot), onward);
            }
        }
    }

    /// The stars beside it follow.
    pub fn nova(&mut self, first: Sector) {
        let mut stars = VecDeque::new();
        self.explode(first, &mut stars);
        while let Some(at) = stars.pop_front() {
            if self.all(Terrain::Star).contains(at) {
                self.explode(at, &mut stars);
            }
        }
    }

    fn explode(&mut self, at: Sector, stars: &mut VecDeque<Sector>) {
        if self.all(Terrain::Star).contains(at) {
            self.clear(Terrain::Star, at);
        }
        self.log.note(|| Nova { at });
        self.burst(Terrain::Star, at);
        stars.extend(at.neighbours().filter(|&neighbour| self.all(Terrain::Star).contains(neighbour)));
        self.announce(Occasion::Nova, self.player, Target::Sector(at), Direction::N);
    }
}
