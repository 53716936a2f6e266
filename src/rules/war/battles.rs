//! What comes of a battle.

use super::WarEvent::*;
use super::{
    Control, CurrentBattle, Fleet, FleetId, FleetLoss, Front, Invader, MapPosition, Offer, Reason, Report, Stage,
};
use crate::rules::engagement::Deeds;
use crate::rules::{Dice, Ending, Gain, Outcome, Sector};

impl MapPosition {
    pub(super) fn settle_battle(&mut self, dice: &mut Dice) {
        let Some(CurrentBattle { fleets, report: Some(report), .. }) = self.war.ledger.battle.clone() else { return };
        for prize in report.prizes.iter().copied() {
            if let Some(gain) = self.war.prize_from(prize, &self.ship.parts).filter(|&gain| !self.is_on_offer(gain)) {
                self.happen(Offered { offer: Offer { choices: vec![gain], prize: Some(prize) } });
            }
        }
        let leader = fleets.first().and_then(|&fleet| self.war.fleet(fleet).cloned());
        self.settle(&fleets, &report);
        if let Some(leader) = leader.filter(|_| report.ending.outcome() == Outcome::Won && self.verdict().is_none()) {
            self.offer_reward(&leader, dice);
        }
    }

    /// For a forecast: as if the battle here were won at no cost.
    pub(super) fn assume_victory(&mut self) {
        let fleets: Vec<_> =
            self.battle_at(self.ship.at).into_iter().flat_map(|plan| plan.sides).map(|(fleet, _)| fleet.id).collect();
        let report = Report {
            ending: Ending::Survived,
            deeds: Deeds::default(),
            prizes: Vec::new(),
            met_goal: false,
            marked_hull: None,
        };
        self.settle(&fleets, &report);
    }

    fn settle(&mut self, fleets: &[FleetId], report: &Report) {
        let fleets: Vec<_> = fleets.iter().filter_map(|&id| self.war.fleet(id).cloned()).collect();
        if report.ending.outcome() != Outcome::Won {
            if let Some((earth, fleet)) = self.war.earth().filter(|_| self.war.is_last_stand()).zip(fleets.first()) {
                return self.happen(PlaceFell { site: earth.site, fleet: fleet.id });
            }
            for (fleet, hull) in fleets.iter().filter(|fleet| fleet.is_flagship()).zip(report.marked_hull) {
                self.happen(FlagshipDamaged { fleet: fleet.id, hull });
            }
            return self.change_resolve(self.tuning().stakes.failed_objective, Reason::FailedObjective);
        }
        for fleet in &fleets {
            self.defeat(fleet);
        }
        self.free_abandoned_places(Some(self.ship.at));
        if report.met_goal {
            self.gain(Gain::FullResolve(self.tuning().stakes.optional_goal), Reason::OptionalGoal);
        }
    }

    fn defeat(&mut self, fleet: &Fleet) {
        self.happen(FleetLost { fleet: fleet.id, at: fleet.at, cause: FleetLoss::Beaten });
        let is_counting =
            |front: &Front| front.stage == Stage::Invading && front.defeats < self.tuning().defeats_to_flagship;
        if fleet.is_flagship() {
            self.withdraw(fleet.invader);
        } else if self.war.front(fleet.invader).is_some_and(is_counting) {
            self.happen(DefeatCounted { invader: fleet.invader });
        }
    }

    fn withdraw(&mut self, invader: Invader) {
        self.happen(Withdrew { invader });
        self.change_resolve(self.tuning().stakes.flagship_destroyed, Reason::Flagship);
        for fleet in self.war.fleets.clone() {
            if fleet.invader == invader {
                self.happen(FleetLost { fleet: fleet.id, at: fleet.at, cause: FleetLoss::WentHome });
            } else if let Some(&class) =
                fleet.ships.last().filter(|_| (2..self.tuning().most_ships).contains(&fleet.ships.len()))
            {
                self.happen(FleetReinforced { fleet: fleet.id, class });
            }
        }
    }

    /// A siege or an occupation lasts only while a fleet keeps it up. `won_at` is where the player has just driven one off.
    pub(super) fn free_abandoned_places(&mut self, won_at: Option<Sector>) {
        for index in 0..self.war.places.len() {
            let place = self.war.places[index];
            let mut holders = self.war.fleets.iter().filter(|fleet| fleet.invests(&place));
            let is_abandoned = match place.control {
                Control::Besieged { .. } => holders.next().is_none(),
                Control::Occupied { .. } => !holders.any(|fleet| fleet.is_garrison),
                Control::Free | Control::Destroyed => false,
            };
            if is_abandoned {
                let by_player = won_at == Some(place.at);
                self.happen(PlaceFreed { site: place.site, by_player });
                if by_player {
                    self.change_resolve(self.tuning().stakes.relief, Reason::Relief);
                }
            }
        }
    }

    pub(super) fn change_resolve(&mut self, by: i32, reason: Reason) {
        self.gain(Gain::Resolve(by), reason);
    }
}
