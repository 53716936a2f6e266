//! Where each device can be used, and what it does.

use super::EngagementEvent::{Aimed, Fired, Mined, Swapped, Webbed};
use super::device::{BEAM_REACH, Device};
use super::impact::Blow;
use super::{Aiming, AttackKind, EventLog, Position, SectorSet, Unit};
use crate::rules::{Direction, Sector, Weapon};

const PLASMA_RANGE: std::ops::RangeInclusive<u32> = 2..=4;

impl<'a> Position<'a> {
    /// Where a device could be used, whatever it costs.
    pub fn targets_for(&self, device: Device) -> SectorSet {
        let here = self.player().at;
        let Some(rating) = device.rating(&self.player().ship.parts) else { return SectorSet::default() };
        let within = |range| SectorSet::only(here).grown_by(range);
        let sectors = |ships: &mut dyn Iterator<Item = &Unit>| ships.map(|unit| unit.at).collect::<SectorSet>();
        let is_movable = |unit: &&Unit| unit.parts().immovable.is_none();
        match device {
            Device::Transwarp => within(rating) & self.open(),
            Device::Web => (within(rating) & self.open()) - self.beacons,
            Device::Mines => (within(1) & self.open()) - self.beacons,
            Device::Plasma => {
                let lines = Direction::ALL.into_iter().flat_map(|way| self.ray(here, way, *PLASMA_RANGE.end()));
                lines.filter(|at| PLASMA_RANGE.contains(&at.steps_to(here))).collect::<SectorSet>()
                    & sectors(&mut self.enemies())
            }
            Device::Prow => {
                let can_get_to =
                    |unit: &&Unit| unit.at.is_adjacent_to(here) || !self.is_held() && self.has_clear_run_to(unit.at);
                sectors(&mut self.ships_on_lines(BEAM_REACH).filter(|unit| unit.is_enemy()).filter(can_get_to))
            }
            Device::Swap => sectors(&mut self.ships_on_lines(rating).filter(is_movable)),
            Device::Scrambler => {
                let has_line = |unit: &&Unit| {
                    unit.aim.and(unit.parts().attack).is_some_and(|attack| attack.kind != AttackKind::LockOn)
                };
                within(rating) & sectors(&mut self.enemies().filter(has_line))
            }
            Device::Repulsor => {
                let has_work = self.ships_on_lines(rating).filter(is_movable).any(Unit::is_enemy);
                has_work.then_some(here).into_iter().collect()
            }
        }
    }

    pub(super) fn use_device(&mut self, device: Device, to: Sector, log: &mut impl EventLog) {
        let (player, ship, from) = (self.player, self.player().ship.id, self.player().at);
        let (rating, direction) = (device.rating(&self.player().ship.parts).unwrap_or(0), Direction::nearest(from, to));
        let blow = |weapon| Blow { attacker: Some(player), weapon, damage: rating };
        let fired = |weapon, to| Fired { ship, weapon, from, to };
        match (device, self.slot_at(to)) {
            (Device::Transwarp, _) => self.carry(player, to, log),
            (Device::Web, _) => {
                log.note(|| fired(Weapon::Web, to));
                self.webs.insert(to);
                log.note(|| Webbed { at: to });
            }
            (Device::Mines, _) => {
                self.mines.insert(to);
                log.note(|| Mined { at: to });
            }
            (Device::Plasma, _) => {
                let damage = rating + self.drop_cloak(log);
                log.note(|| fired(Weapon::Plasma, to));
                self.strike(to, Blow { damage, ..blow(Weapon::Plasma) }, log);
            }
            (Device::Prow, _) => {
                log.note(|| fired(Weapon::Ram, to));
                if !from.is_adjacent_to(to) {
                    self.carry(player, to.toward(direction.turned(4)), log);
                }
                self.strike(to, blow(Weapon::Ram), log);
                self.slot_at(to).into_iter().for_each(|survivor| self.shove(survivor, direction, log));
            }
            (Device::Swap, Some(slot)) => {
                log.note(|| fired(Weapon::Tractor, to));
                (self.slots[player].at, self.slots[slot].at) = (to, from);
                log.note(|| Swapped { ships: [ship, self.slots[slot].ship.id] });
            }
            (Device::Scrambler, Some(slot)) => {
                log.note(|| fired(Weapon::Tractor, to));
                let unit = &mut self.slots[slot];
                unit.aim = unit.aim.map(|aim| Aiming { direction: aim.direction.turned(4), ..aim });
                unit.aim.into_iter().for_each(|aim| log.note(|| Aimed { ship: unit.ship.id, aim }));
            }
            (Device::Repulsor, _) => {
                let reached: SectorSet =
                    self.ships_on_lines(rating).filter(|unit| unit.is_enemy()).map(|unit| unit.at).collect();
                for at in reached.iter() {
                    // An earlier collision may have destroyed it.
                    let Some(slot) = self.slot_at(at) else { continue };
                    log.note(|| fired(Weapon::Tractor, at));
                    self.shove(slot, Direction::nearest(from, at), log);
                }
            }
            (Device::Swap | Device::Scrambler, None) => {}
        }
    }

    /// The ships that are first on a line from the player.
    fn ships_on_lines(&self, reach: u32) -> impl Iterator<Item = &Unit<'a>> {
        let firsts = Direction::ALL.into_iter().filter_map(move |way| self.first_on_line(self.player().at, way, reach));
        firsts.filter_map(|at| Some(&self.slots[self.slot_at(at)?]))
    }

    /// A line passes cloaks and black holes, and a ship does not.
    fn has_clear_run_to(&self, to: Sector) -> bool {
        let from = self.player().at;
        self.ray(from, Direction::nearest(from, to), from.steps_to(to) - 1).all(|at| self.open().contains(at))
    }
}
