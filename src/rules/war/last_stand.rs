//! The last power's attack on Earth: calling it, and bringing it there.

use super::WarEvent::*;
use super::{Fleet, FleetLoss, Front, Invader, MapPosition, Stage};
use crate::rules::engagement::MOST_UNITS;
use crate::rules::{Dice, MOST_IN_FLEET};

impl MapPosition {
    pub(super) fn gather_for_last_stand(&mut self, dice: &mut Dice) {
        let mut left = self.war.fronts.iter().filter(|front| front.stage != Stage::Withdrawn);
        let (Some(&Front { invader, stage, .. }), None, 1..) = (left.next(), left.next(), self.war.withdrawn()) else {
            return;
        };
        if matches!(stage, Stage::Invading | Stage::FlagshipOut) {
            self.happen(LastStandCalled { invader, stardate: self.stardate + 1 + self.tuning().last_stand.warning });
            self.call_in(invader, Fleet::is_flagship);
        }
        if self.war.last_stand_due().is_some_and(|stardate| stardate <= self.stardate + 1) {
            self.bring_to_earth(invader, dice);
        }
    }

    /// What each world that is lost, and each of the last power's fleets that is still abroad, will add to it.
    pub fn last_stand_recruits(&self) -> (usize, usize) {
        let is_gathering =
            |fleet: &&Fleet| self.war.front(fleet.invader).is_some_and(|front| front.stage != Stage::Withdrawn);
        let fleets = self.war.fleets.iter().filter(is_gathering).filter(|fleet| !fleet.is_garrison).count();
        (self.war.worlds().filter(|place| !place.stands()).count(), fleets * self.tuning().last_stand.ships_from_fleet)
    }

    fn bring_to_earth(&mut self, invader: Invader, dice: &mut Dice) {
        let Some(&earth) = self.war.earth() else { return };
        let (from_worlds, from_fleets) = self.last_stand_recruits();
        let (data, terms) = (invader.data(), &self.tuning().last_stand);
        let own_ships = data.turrets.len() + data.launches.len() * (terms.turns - terms.flagship_turn) as usize;
        let size = (1 + self.fleet_size() + terms.more_ships + from_worlds + from_fleets)
            .min(MOST_UNITS - 1 - own_ships)
            .min(MOST_IN_FLEET);
        self.call_in(invader, |fleet| !fleet.is_garrison);
        let usual = self.new_fleet(invader, (earth.at, earth.site), true, self.fleet_size(), dice);
        let ships = self.draw_ships(invader, data.flagship, size, dice);
        self.happen(FleetLaunched { fleet: Fleet { ships, ..usual } });
    }

    fn call_in(&mut self, invader: Invader, is_called: fn(&Fleet) -> bool) {
        for fleet in self.war.fleets.clone().iter().filter(|fleet| fleet.invader == invader && is_called(fleet)) {
            self.happen(FleetLost { fleet: fleet.id, at: fleet.at, cause: FleetLoss::Gathered });
        }
        self.free_abandoned_places(None);
    }
}
