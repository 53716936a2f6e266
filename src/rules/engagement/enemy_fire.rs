//! What each kind of attack covers, and what it does.

use super::EngagementEvent::{Fired, Webbed};
use super::impact::Blow;
use super::{Aiming, Attack, AttackKind, EventLog, Position, SectorSet, Unit};
use crate::rules::Weapon;
use crate::rules::{Direction, Sector};

const FIRST_STRIKE_DAMAGE: u32 = 1;

/// One line of an attack.
#[derive(Clone, Copy, Default)]
pub(super) struct Lane {
    /// Where a ship would be in its way.
    pub covered: SectorSet,
    pub struck: SectorSet,
    /// The last sector that it gets to, unless it goes straight off the board.
    end: Option<Sector>,
}

impl Position<'_> {
    /// Every enemy fires, in id order, at whatever is there now. A lost battle stops none, so a preview shows them all.
    pub fn fire(&mut self, log: &mut impl EventLog) {
        self.strike_first(log);
        for slot in 0..self.count {
            let unit = self.slots[slot];
            let (Some(attack), Some(aim), true) = (unit.parts().attack, unit.aim, unit.is_enemy()) else { continue };
            for direction in directions(&unit, attack, aim) {
                if self.slots[slot].is_here() {
                    self.fire_along(slot, attack, Aiming { direction, ..aim }, log);
                }
            }
        }
    }

    /// Each ship that can hits the first opponent beside it.
    fn strike_first(&mut self, log: &mut impl EventLog) {
        for slot in 0..self.count {
            let unit = &self.slots[slot];
            if unit.ship.parts.first_strike.is_none() || !unit.is_here() {
                continue;
            }
            let is_target = |other: &&Unit| {
                other.is_here() && other.is_enemy() != unit.is_enemy() && other.at.is_adjacent_to(unit.at)
            };
            if let Some(to) = self.units().iter().find(is_target).map(|target| target.at) {
                let weapon = Weapon::Disruptors;
                log.note(|| Fired { ship: unit.ship.id, weapon, from: unit.at, to });
                self.strike(to, Blow { attacker: Some(slot), weapon, damage: FIRST_STRIKE_DAMAGE }, log);
            }
        }
    }

    fn fire_along(&mut self, slot: usize, attack: Attack, aim: Aiming, log: &mut impl EventLog) {
        let unit = self.slots[slot];
        let (lane, from, weapon) = (self.lane(&unit, unit.at, attack, aim), unit.at, attack.kind.weapon());
        if attack.kind == AttackKind::LockOn && lane.struck.is_empty() {
            return;
        }
        log.note(|| Fired { ship: unit.ship.id, weapon, from, to: lane.end.unwrap_or(from.toward(aim.direction)) });
        let blow = Blow { attacker: Some(slot), weapon, damage: attack.damage };
        match attack.kind {
            AttackKind::Web => {
                for at in ((lane.covered & self.open()) - self.beacons).iter() {
                    self.webs.insert(at);
                    log.note(|| Webbed { at });
                }
            }
            AttackKind::Ram => {
                if let Some(stop) = (lane.covered - lane.struck).iter().max_by_key(|at| at.steps_to(from)) {
                    self.carry(slot, stop, log);
                }
                lane.struck.iter().for_each(|with| self.collide(slot, with, blow, log));
            }
            _ => lane.struck.iter().for_each(|at| self.strike(at, blow, log)),
        }
    }

    /// All the lines of a ship's attack together, if it stood on this sector.
    pub(super) fn lanes(&self, unit: &Unit, from: Sector, attack: Attack, aim: Aiming) -> Lane {
        directions(unit, attack, aim).fold(Lane::default(), |all, direction| {
            let lane = self.lane(unit, from, attack, Aiming { direction, ..aim });
            Lane { covered: all.covered | lane.covered, struck: all.struck | lane.struck, end: None }
        })
    }

    fn lane(&self, unit: &Unit, from: Sector, attack: Attack, aim: Aiming) -> Lane {
        let only = |at: Option<Sector>| {
            let covered = at.into_iter().collect();
            Lane { covered, struck: covered & self.solid(), end: at }
        };
        let mut ray = self.ray(from, aim.direction, attack.reach);
        match attack.kind {
            AttackKind::LockOn => {
                let player = self.player();
                only(
                    Some(player.at)
                        .filter(|at| player.is_here() && !player.is_cloaked && at.steps_to(from) <= attack.reach),
                )
            }
            AttackKind::Plasma => only(ray.find(|at| at.steps_to(from) == aim.distance)),
            kind => {
                let (mut lane, is_ram) = (Lane::default(), kind == AttackKind::Ram);
                let pierces = unit.parts().piercing.is_some() && !is_ram;
                for at in ray {
                    lane.covered.insert(at);
                    lane.end = Some(at);
                    // A ship is no beam: a cloak does not let it through, and a black hole takes it.
                    let strikes = if is_ram { self.solid().contains(at) } else { self.meets(from, at) };
                    if strikes {
                        lane.struck.insert(at);
                    }
                    if strikes && !pierces || is_ram && self.black_holes.contains(at) {
                        break;
                    }
                }
                lane
            }
        }
    }
}

fn directions(unit: &Unit, attack: Attack, aim: Aiming) -> impl Iterator<Item = Direction> + use<> {
    let spreads = unit.parts().spread.is_some() && !matches!(attack.kind, AttackKind::Ram | AttackKind::LockOn);
    let width = i32::from(spreads);
    (-width..width + 1).map(move |eighths| aim.direction.turned(eighths))
}
