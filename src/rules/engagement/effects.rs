//! Where each effect can work, and what it does.

use super::EngagementEvent::{
    Aimed, Disarmed, Laid, Mined, PowerGained, Readied, Reloaded, Reserved, ShieldLent, ShieldsChanged, Webbed,
};
use super::chain::{Chain, Force, Target};
use super::flying::beyond;
use super::impact::Blow;
use super::{Aiming, EngagementRefusal, EventLog, MOST_RESERVE, Position, Unit};
use crate::rules::{BasicAction, Cause, Effect, Event, Sector, Terrain, Weapon};

/// What a cloak adds to the shot that drops it.
pub const AMBUSH: u32 = 2;

impl Position<'_> {
    /// Whether the ship in the slot `owner` could do this to that sector.
    #[inline(always)]
    pub(super) fn check_effect(&self, effect: Effect, owner: usize, at: Sector) -> Result<(), EngagementRefusal> {
        use EngagementRefusal::*;
        let (from, is_player) = (self.slots[owner].at, owner == self.player);
        let ship = || self.unit_at(at);
        let require = |holds: bool, refusal| if holds { Ok(()) } else { Err(refusal) };
        let is_jump = match effect {
            Effect::Go | Effect::Strafe | Effect::Swap => from.steps_to(at) > 1,
            Effect::Charge => from.steps_to(at) > 2,
            other => other == Effect::Vault,
        };
        match effect {
            _ if is_jump && is_player && self.is_interdicted() => Err(Interdicted),
            Effect::Fire if self.is_in_storm(at) => Err(InStorm),
            Effect::Strike | Effect::Ram => require(self.solid().contains(at), NoUse),
            Effect::Push | Effect::Pull | Effect::Swap => {
                let ship = ship().ok_or(NotAShip)?;
                // An item may harm a ship that cannot be moved, but not one that is too close.
                let is_too_close = effect == Effect::Pull && at.is_adjacent_to(from);
                let is_anchored =
                    ship.kit.is_anchored && !(is_too_close && self.player().kit.strikes_after(BasicAction::Pull));
                require(!is_anchored, Immovable).and(require(!is_too_close, TooCloseToPull))
            }
            Effect::Go | Effect::Strafe => self.check_room(at),
            Effect::Vault => require(self.solid().contains(at), NoUse).and(self.check_room(beyond(from, at))),
            Effect::Tow => require(is_player, NoUse).and(self.check_tow(at)),
            Effect::Throw => require(is_player && self.in_tow.is_some(), NothingInTow),
            Effect::Charge if from.is_adjacent_to(at) => Ok(()),
            Effect::Charge if is_player && self.is_held() => Err(Held),
            Effect::Charge => require(self.run_up_to(from, at).is_some(), InTheWay),
            Effect::TurnAim | Effect::Reaim | Effect::Fire => {
                let attack = ship().filter(|unit| unit.is_enemy()).and_then(|unit| unit.aim.and(unit.parts().attack));
                require(attack.is_some_and(|attack| effect == Effect::Fire || attack.shape().is_aimed()), NoUse)
            }
            Effect::Disarm => require(ship().is_some_and(|unit| unit.is_enemy() && unit.aim.is_some()), NoUse),
            Effect::Cripple => {
                let has_more = |unit: &Unit| unit.layers.shields > 0 || unit.layers.hull > 1;
                require(ship().is_some_and(|unit| unit.opposes(&self.slots[owner]) && has_more(unit)), NoUse)
            }
            Effect::Capture if is_player && ship().is_some_and(|unit| self.can_board(unit)) => Ok(()),
            Effect::Capture => Err(self.nothing_to_board()),
            Effect::Ignite => require(self.all(Terrain::Star).contains(at), NoUse),
            Effect::Nova => require(self.board.contains(at), Edge),
            Effect::LendShield => {
                require(is_player && (self.all(Terrain::Colony) - self.lent_shields).contains(at), NoUse)
            }
            Effect::Lay(terrain) => {
                let bars_arrival = terrain.is_lasting_obstacle() && self.is_arrival_mark(at);
                require((self.open() - self.all(Terrain::Beacon)).contains(at) && !bars_arrival, InTheWay)
            }
            Effect::Shields(_) => require(ship().is_some_and(Unit::has_room_for_shield), ShieldsFull),
            Effect::Power(_) => require(is_player && self.power < self.full_power, NoUse),
            Effect::Torpedoes(_) => require(is_player && self.torpedoes < self.full_load(), NoUse),
            Effect::Reserve(_) => require(is_player && self.reserve < MOST_RESERVE, NoUse),
            Effect::Repair(_) => require(self.slots[owner].is_here() && self.slots[owner].hull_lost() > 0, NoUse),
            Effect::Still | Effect::Assimilate | Effect::StillAll => {
                require(self.most_used.is_some() && self.player().is_here(), NoUse)
            }
            Effect::Cloak => require(self.slots[owner].can_cloak(), NoUse),
            Effect::Again(action) => {
                require(is_player && !self.player().kit.lacks(action) && self.again & self.bit_of(action) == 0, NoUse)
            }
        }
    }

    fn check_room(&self, at: Sector) -> Result<(), EngagementRefusal> {
        match at {
            _ if self.open().contains(at) => Ok(()),
            _ if self.holes.contains(at) => Err(EngagementRefusal::BlackHole),
            _ if self.board.contains(at) => Err(EngagementRefusal::InTheWay),
            _ => Err(EngagementRefusal::Edge),
        }
    }

    fn is_arrival_mark(&self, at: Sector) -> bool {
        self.units_in(self.due).any(|unit| unit.at == at)
    }

    fn full_load(&self) -> u32 {
        self.player().parts().photon_torpedoes.map_or(0, |load| load.max)
    }
}

impl<L: EventLog> Chain<'_, '_, L> {
    pub fn apply(&mut self, effects: &[Effect], target: Target, force: Force) {
        for &effect in effects {
            self.apply_one(effect, target, force);
        }
    }

    #[inline(always)]
    fn apply_one(&mut self, effect: Effect, target: Target, force: Force) {
        let (owner, at, from) = (force.owner, self.sector_of(target), self.slots[force.owner].at);
        let ship =
            if let Target::Ship(slot) = target { Some(slot).filter(|&slot| self.slots[slot].is_here()) } else { None };
        let is_owner_here = self.slots[owner].is_here();
        let attacker = (!force.is_blast).then_some(owner);
        let blow =
            || Blow { attacker, weapon: force.look.unwrap_or(Weapon::Collision), damage: force.damage, body: None };
        let can_work = |chain: &Self| chain.check_effect(effect, owner, at).is_ok();
        match (effect, ship) {
            (Effect::Strike, Some(slot)) => self.hurt(slot, blow()),
            (Effect::Strike, None) if target == Target::Sector(at) => self.strike(at, blow()),
            (Effect::Push, Some(slot)) => self.shove(slot, force.direction),
            (Effect::Pull, Some(slot)) => self.shove(slot, force.direction.opposite()),
            (Effect::Go, _) if is_owner_here && can_work(self) => self.travel(owner, at),
            (Effect::Charge, _) if is_owner_here => self.charge(owner, at),
            (Effect::Strafe, _) if is_owner_here && can_work(self) => self.strafe(at, force),
            (Effect::Vault, _) if is_owner_here && can_work(self) => self.travel(owner, beyond(from, at)),
            (Effect::Tow, _) if is_owner_here && can_work(self) => self.tow(self.target_at(at)),
            (Effect::Throw, _) if is_owner_here && can_work(self) => self.throw(force),
            (Effect::Ram, _) if is_owner_here && from.is_adjacent_to(at) && can_work(self) => {
                self.collide(owner, at, blow())
            }
            (Effect::Swap, Some(slot)) if is_owner_here && slot != owner && can_work(self) => self.swap(owner, slot),
            (Effect::TurnAim, Some(slot)) if can_work(self) => {
                let aim = self.slots[slot].aim.unwrap_or_default();
                self.change_aim(slot, Aiming { direction: aim.direction.opposite(), ..aim });
            }
            (Effect::Fire, Some(slot)) if can_work(self) => self.fire_now(slot),
            (Effect::Reaim, Some(slot)) if can_work(self) => {
                if let Some(aim) = self.better_aim(&self.slots[slot]) {
                    self.change_aim(slot, aim);
                }
            }
            (Effect::Disarm, Some(slot)) if can_work(self) => {
                let ship = self.slots[slot].ship.id;
                self.slots[slot].aim = None;
                self.log.note(|| Disarmed { ship });
            }
            (Effect::Cripple, Some(slot)) if can_work(self) => {
                self.set_shields(slot, 0);
                let damage = force.damage.min(self.slots[slot].layers.hull - 1);
                if damage > 0 {
                    self.hurt(slot, Blow { damage, ..blow() });
                }
            }
            (Effect::Capture, Some(slot)) if can_work(self) => self.remove(slot, Cause::Captured),
            (Effect::Ignite, None) if target == Target::Sector(at) && can_work(self) => self.nova(at),
            (Effect::Nova, _) if can_work(self) => self.nova(at),
            (Effect::LendShield, _) if can_work(self) => {
                self.lent_shields.insert(at);
                self.log.note(|| ShieldLent { at });
            }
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
            _ if effect.is_for_owner() && can_work(self) => self.give(owner, effect),
            // Named one by one, so that a new effect does not build until it does something.
            (Effect::Strike | Effect::Push | Effect::Pull | Effect::Go | Effect::Charge | Effect::Ram, _) => {}
            (Effect::Swap | Effect::Strafe | Effect::Vault | Effect::Tow | Effect::Throw | Effect::TurnAim, _) => {}
            (Effect::Fire | Effect::Disarm | Effect::Cripple | Effect::Capture | Effect::Ignite | Effect::Nova, _) => {}
            (Effect::Lay(_) | Effect::LendShield | Effect::Shields(_) | Effect::Power(_) | Effect::Cloak, _) => {}
            (Effect::Torpedoes(_) | Effect::Reserve(_) | Effect::Repair(_) | Effect::Again(_), _) => {}
            (Effect::Reaim | Effect::Still | Effect::Assimilate | Effect::StillAll, _) => {}
        }
    }

    /// One that is for its owner, and can work.
    fn give(&mut self, owner: usize, effect: Effect) {
        let ship = self.slots[owner].ship.id;
        match effect {
            Effect::Power(more) => {
                let power = self.full_power.min(self.power + more);
                self.power = power;
                self.log.note(|| PowerGained { power });
            }
            Effect::Torpedoes(more) => {
                let torpedoes = self.full_load().min(self.torpedoes + more);
                self.torpedoes = torpedoes;
                self.log.note(|| Reloaded { torpedoes });
            }
            Effect::Reserve(more) => {
                let power = MOST_RESERVE.min(self.reserve + more);
                self.reserve = power;
                self.log.note(|| Reserved { power });
            }
            Effect::Repair(most) => {
                let hull = most.min(self.slots[owner].hull_lost());
                self.slots[owner].layers.hull += hull;
                self.log.note(|| Event::Regenerated { ship, shields: 0, hull });
            }
            Effect::Cloak => {
                self.slots[owner].is_cloaked = true;
                self.log.note(|| Event::Cloaked { ship });
            }
            Effect::Again(action) => {
                self.again |= self.bit_of(action);
                self.log.note(|| Readied { action });
            }
            Effect::Still => self.still_most_used(),
            Effect::Assimilate => self.assimilate(owner),
            Effect::StillAll => self.still_all_used(),
            _ => unreachable!("{effect:?} is not for its owner"),
        }
    }

    fn change_aim(&mut self, slot: usize, aim: Aiming) {
        let ship = self.slots[slot].ship.id;
        self.slots[slot].aim = Some(aim);
        self.log.note(|| Aimed { ship, aim });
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
