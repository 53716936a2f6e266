//! Where each effect can work, and what it does.

use super::EngagementEvent::{Aimed, Laid, Mined, PowerGained, Reloaded, ShieldsChanged, Swapped, Webbed};
use super::chain::{Chain, Deed, Target};
use super::impact::Blow;
use super::{Aiming, EngagementRefusal, EventLog, Position, Unit};
use crate::rules::{BasicAction, Cause, Direction, Effect, Event, Occasion, Sector, SectorSet, Terrain, Weapon};

/// What a cloak adds to the shot that drops it.
pub const AMBUSH: u32 = 2;

impl Position<'_> {
    /// Whether the ship in the slot `owner` could do this to that sector.
    pub(super) fn check_effect(&self, effect: Effect, owner: usize, at: Sector) -> Result<(), EngagementRefusal> {
        use EngagementRefusal::*;
        let (from, is_player) = (self.slots[owner].at, owner == self.player);
        let ship = || self.slot_at(at).map(|slot| &self.slots[slot]);
        let unless = |holds: bool, refusal| if holds { Ok(()) } else { Err(refusal) };
        match effect {
            Effect::Strike | Effect::Ram => unless(self.solid().contains(at), NoUse),
            Effect::Push | Effect::Pull | Effect::Swap => {
                let ship = ship().ok_or(NotAShip)?;
                // An item may harm a ship that cannot be moved, but not one that is too close.
                let is_too_close = effect == Effect::Pull && at.is_adjacent_to(from);
                let is_anchored =
                    ship.kit.is_anchored && !(is_too_close && self.player().kit.strikes_after(BasicAction::Pull));
                unless(!is_anchored, Immovable).and(unless(!is_too_close, TooCloseToPull))
            }
            Effect::Go if self.open().contains(at) => Ok(()),
            Effect::Go if self.holes.contains(at) => Err(BlackHole),
            Effect::Go => Err(if self.board.contains(at) { InTheWay } else { Edge }),
            Effect::Charge if from.is_adjacent_to(at) => Ok(()),
            Effect::Charge if is_player && self.is_held() => Err(Held),
            Effect::Charge => unless(self.run_up_to(from, at).is_some(), InTheWay),
            Effect::TurnAim | Effect::Fire => {
                let attack = ship().filter(|unit| unit.is_enemy()).and_then(|unit| unit.aim.and(unit.parts().attack));
                unless(attack.is_some_and(|attack| effect == Effect::Fire || attack.shape().is_aimed()), NoUse)
            }
            Effect::Capture if is_player && ship().is_some_and(|unit| self.can_board(unit)) => Ok(()),
            Effect::Capture => Err(self.nothing_to_board()),
            Effect::Ignite => unless(self.all(Terrain::Star).contains(at), NoUse),
            Effect::Lay(terrain) => {
                let bars_arrival = terrain.is_lasting_obstacle() && self.is_arrival_mark(at);
                unless((self.open() - self.all(Terrain::Beacon)).contains(at) && !bars_arrival, InTheWay)
            }
            Effect::Shields(_) => unless(ship().is_some_and(Unit::has_room_for_shield), ShieldsFull),
            Effect::Power(_) => unless(is_player && self.power < self.full_power, NoUse),
            Effect::Torpedoes(_) => unless(is_player && self.torpedoes < self.full_load(), NoUse),
        }
    }

    fn is_arrival_mark(&self, at: Sector) -> bool {
        self.slots.iter().any(|unit| unit.remains() && !unit.is_here() && unit.at == at)
    }

    fn full_load(&self) -> u32 {
        self.player().parts().photon_torpedoes.map_or(0, |load| load.max)
    }

    /// The sector just short of `to`, if a ship can fly straight there. A line passes cloaks and black holes, and a ship does not.
    fn run_up_to(&self, from: Sector, to: Sector) -> Option<Sector> {
        let direction = Direction::nearest(from, to);
        let line = SectorSet::line(from, direction, from.steps_to(to));
        let is_clear = line.contains(to) && (line - SectorSet::only(to) - self.open()).is_empty();
        is_clear.then(|| to.toward(direction.turned(4)))
    }
}

impl<L: EventLog> Chain<'_, '_, L> {
    pub fn apply(&mut self, effects: &[Effect], target: Target, deed: Deed) {
        for &effect in effects {
            self.apply_one(effect, target, deed);
        }
    }

    fn apply_one(&mut self, effect: Effect, target: Target, deed: Deed) {
        let (owner, at, from) = (deed.owner, self.sector_of(target), self.slots[deed.owner].at);
        let ship =
            if let Target::Ship(slot) = target { Some(slot).filter(|&slot| self.slots[slot].is_here()) } else { None };
        let is_owner_here = self.slots[owner].is_here();
        let attacker = (!deed.is_blast).then_some(owner);
        let blow = Blow { attacker, weapon: deed.look.unwrap_or(Weapon::Collision), damage: deed.damage };
        let can_work = |chain: &Self| chain.check_effect(effect, owner, at).is_ok();
        match (effect, ship) {
            (Effect::Strike, Some(slot)) => self.hurt(slot, blow),
            (Effect::Strike, None) if target == Target::Sector(at) => self.strike(at, blow),
            (Effect::Push, Some(slot)) => self.shove(slot, deed.direction),
            (Effect::Pull, Some(slot)) => self.shove(slot, deed.direction.turned(4)),
            (Effect::Go, _) if is_owner_here && can_work(self) => self.travel(owner, at),
            (Effect::Charge, _) if is_owner_here => {
                let stop = self.run_up_to(from, at).map(|short| if self.solid().contains(at) { short } else { at });
                if let Some(stop) = stop.filter(|&stop| stop != from && self.board.contains(stop)) {
                    self.travel(owner, stop);
                }
            }
            (Effect::Ram, _) if is_owner_here && from.is_adjacent_to(at) && can_work(self) => {
                self.collide(owner, at, blow)
            }
            (Effect::Swap, Some(slot)) if is_owner_here && slot != owner && can_work(self) => {
                (self.slots[owner].at, self.slots[slot].at) = (at, from);
                let ships = [owner, slot].map(|slot| self.slots[slot].ship.id);
                self.log.note(|| Swapped { ships });
                self.announce_jump(owner, from);
            }
            (Effect::TurnAim, Some(slot)) if can_work(self) => {
                let unit = &mut self.slots[slot];
                let aim = unit.aim.unwrap_or_default();
                let (ship, aim) =
                    (unit.ship.id, *unit.aim.insert(Aiming { direction: aim.direction.turned(4), ..aim }));
                self.log.note(|| Aimed { ship, aim });
            }
            (Effect::Fire, Some(slot)) if can_work(self) => self.fire_now(slot),
            (Effect::Capture, Some(slot)) if can_work(self) => self.remove(slot, Cause::Captured),
            (Effect::Ignite, None) if target == Target::Sector(at) => self.nova(at),
            (Effect::Lay(terrain), _) if can_work(self) => {
                self.lay(terrain, at);
                self.log.note(|| match terrain {
                    Terrain::Web => Webbed { at },
                    Terrain::Mine => Mined { at },
                    _ => Laid { at, terrain },
                });
            }
            (Effect::Shields(more), Some(slot)) if can_work(self) => {
                let unit = &self.slots[slot];
                self.set_shields(slot, unit.most_shields().min(unit.layers.shields + more));
            }
            (Effect::Power(more), _) if can_work(self) => {
                let power = self.full_power.min(self.power + more);
                self.power = power;
                self.log.note(|| PowerGained { power });
            }
            (Effect::Torpedoes(more), _) if can_work(self) => {
                let torpedoes = self.full_load().min(self.torpedoes + more);
                self.torpedoes = torpedoes;
                self.log.note(|| Reloaded { torpedoes });
            }
            // Named one by one, so that a new effect does not build until it does something.
            (Effect::Strike | Effect::Push | Effect::Pull | Effect::Go | Effect::Charge | Effect::Ram, _) => {}
            (Effect::Swap | Effect::TurnAim | Effect::Fire | Effect::Capture | Effect::Ignite, _) => {}
            (Effect::Lay(_) | Effect::Shields(_) | Effect::Power(_) | Effect::Torpedoes(_), _) => {}
        }
    }

    fn travel(&mut self, slot: usize, to: Sector) {
        let from = self.slots[slot].at;
        self.carry(slot, to);
        self.announce_jump(slot, from);
    }

    fn announce_jump(&mut self, slot: usize, from: Sector) {
        let to = self.slots[slot].at;
        if self.awaits(Occasion::Jump) && from.steps_to(to) > 1 {
            self.announce(Occasion::Jump, slot, Target::Sector(from), Direction::nearest(from, to));
        }
    }

    pub fn set_shields(&mut self, slot: usize, to: u32) {
        let unit = &mut self.slots[slot];
        let (ship, from) = (unit.ship.id, std::mem::replace(&mut unit.layers.shields, to));
        if from != to {
            self.log.note(|| ShieldsChanged { ship, from, to });
        }
    }

    /// Returns what that adds to the shot.
    pub fn drop_cloak(&mut self) -> u32 {
        let (player, ship) = (self.player, self.player().ship.id);
        if !std::mem::take(&mut self.slots[player].is_cloaked) {
            return 0;
        }
        self.log.note(|| Event::Decloaked { ship });
        AMBUSH
    }
}
