//! What happens elsewhere once the player has acted. It takes no dice, so it can be shown beforehand.

use super::WarEvent::*;
use super::{Control, Fleet, FleetId, FleetLoss, Invader, MapPosition, Place, Reason, Site, SiteKind};
use crate::rules::Sector;

impl MapPosition {
    /// The next stardate, if the ship goes there and wins any battle at no cost. New fleets and signals are not in it.
    pub fn forecast(&self, to: Sector) -> Self {
        let mut next = Self { war: self.war.clone(), ship: self.ship.clone(), events: Vec::new(), ..*self };
        next.happen(CourseTaken { from: self.ship.at, to });
        next.assume_victory();
        let phases: [fn(&mut Self); 5] =
            [|next| _ = next.dock(), Self::press_sieges, Self::move_fleets, Self::clash, Self::erupt];
        for phase in phases {
            if next.verdict().is_none() {
                phase(&mut next);
            }
        }
        next.stardate += 1;
        next
    }

    pub(super) fn press_sieges(&mut self) {
        for index in 0..self.war.places.len() {
            let place = self.war.places[index];
            let is_due = matches!(place.control, Control::Besieged { falls } if falls <= self.stardate);
            let besiegers = self.war.fleets.iter().filter(|fleet| is_due && fleet.invests(&place));
            let Some(fleet) = besiegers.max_by_key(|fleet| fleet.ships.len()).map(|fleet| fleet.id) else { continue };
            self.happen(PlaceFell { site: place.site, fleet });
            let is_starbase = place.site.kind() == SiteKind::Starbase;
            self.change_resolve(
                if is_starbase { self.tuning().stakes.starbase_falls } else { self.tuning().stakes.world_falls },
                Reason::Fall,
            );
        }
    }

    pub(super) fn move_fleets(&mut self) {
        for id in self.war.fleets.iter().filter(|fleet| !fleet.is_garrison).map(|fleet| fleet.id).collect::<Vec<_>>() {
            self.redirect(id);
            let Some(fleet) = self.war.fleet(id) else { continue };
            let (from, lure, target) = (fleet.at, fleet.lure, fleet.target);
            let to = self.next_step(fleet, from).unwrap_or(from);
            if to != from {
                self.happen(FleetMoved { fleet: id, from, to });
            }
            match (lure, self.war.place(target)) {
                (Some(lure), _) if lure.until <= self.stardate => self.happen(FleetLured { fleet: id, lure: None }),
                (None, Some(&Place { at, control: Control::Free, .. })) if at == to => {
                    self.happen(SiegeBegan { site: target, falls: self.stardate + self.difficulty().siege_time })
                }
                _ => {}
            }
        }
    }

    /// Gives a fleet another target if its own has fallen. Raiders go home instead.
    fn redirect(&mut self, id: FleetId) {
        let is_pointless = |fleet: &&Fleet| !self.war.place(fleet.target).is_some_and(Place::stands);
        let Some(&Fleet { invader, at, .. }) = self.war.fleet(id).filter(is_pointless) else { return };
        match self.targets_for(invader, at).first().filter(|_| !invader.is_raider()) {
            Some(&target) => self.happen(FleetRedirected { fleet: id, target }),
            None => self.happen(FleetLost { fleet: id, at, cause: FleetLoss::WentHome }),
        }
    }

    /// Nearest first. A power spreads its fleets over the worlds, and turns on Earth when none is left.
    pub(super) fn targets_for(&self, invader: Invader, from: Sector) -> Vec<Site> {
        let standing = |kind| self.war.places.iter().filter(move |place| place.stands() && place.site.kind() == kind);
        let kinds: &[_] = if invader.is_raider() { &[SiteKind::Starbase] } else { &[SiteKind::World, SiteKind::Earth] };
        let mut places: Vec<_> = kinds
            .iter()
            .map(|&kind| standing(kind).collect::<Vec<_>>())
            .find(|all| !all.is_empty())
            .unwrap_or_default();
        let is_taken =
            |place: &Place| self.war.fleets.iter().any(|fleet| (fleet.invader, fleet.target) == (invader, place.site));
        places.sort_by_key(|place| (is_taken(place), place.at.steps_to(from)));
        places.into_iter().map(|place| place.site).collect()
    }

    pub(super) fn clash(&mut self) {
        let has_rival = |fleet: &&Fleet| self.war.fleets_at(fleet.at).any(|other| other.invader != fleet.invader);
        let mut fighters: Vec<_> = self.war.fleets.iter().filter(has_rival).map(|fleet| (fleet.at, fleet.id)).collect();
        fighters.sort_unstable();
        for melee in fighters.chunk_by(|a, b| a.0 == b.0) {
            self.happen(RivalsClashed { at: melee[0].0 });
            melee.iter().for_each(|&(_, fleet)| self.weaken(fleet, 1));
        }
        self.free_abandoned_places(None);
    }

    /// A flagship's fleet can be thinned, but only a battle destroys it.
    pub(super) fn weaken(&mut self, id: FleetId, ships: usize) {
        let Some(fleet) = self.war.fleet(id) else { return };
        let spare = fleet.ships.len().saturating_sub(self.tuning().fewest_ships);
        if ships > spare && !fleet.is_flagship() {
            self.happen(FleetLost { fleet: id, at: fleet.at, cause: FleetLoss::WornDown });
        } else if spare > 0 {
            self.happen(FleetWeakened { fleet: id, ships_lost: ships.min(spare) });
        }
    }

    pub(super) fn erupt(&mut self) {
        let due = self.war.supernovas.iter().find(|supernova| supernova.stardate == self.stardate);
        let Some(at) = due.map(|supernova| supernova.at) else { return };
        self.happen(SupernovaErupted { at });
        // A flagship steers clear, and only a battle destroys it.
        for fleet in
            self.war.fleets_at(at).filter(|fleet| !fleet.is_flagship()).map(|fleet| fleet.id).collect::<Vec<_>>()
        {
            self.happen(FleetLost { fleet, at, cause: FleetLoss::Supernova });
        }
    }
}
