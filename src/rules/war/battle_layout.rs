//! Places what only a War's battle has: a flagship and its machinery, the things to rescue, pass or destroy, and a hazard.

use std::iter::successors;

use super::{BattlePlan, Difficulty, Tuning};
use crate::rules::engagement::{Dealer, MOST_UNITS, Marked, Terms};
use crate::rules::{
    Class, Direction, Hazard, HazardKind, Hull, Objective, Sector, SectorSet, Ship, Side, Tactic, Terrain,
};

pub(super) struct Layout<'a> {
    pub plan: &'a BattlePlan,
    pub terms: &'a Terms<'a>,
    pub tuning: &'a Tuning,
    pub level: &'a Difficulty,
    pub player: Ship,
}

impl Layout<'_> {
    pub const STATIONS: usize = 2;
    /// With two, to push one home is not to win.
    const TRANSPORTS: usize = 2;
    /// Of escape pods, and of a blockade's beacons.
    const ERRANDS: usize = 3;

    pub fn lay_out(&self, dealer: &mut Dealer) {
        let (objective, terms, is_flagship) = (self.plan.objective, self.terms, self.plan.leader().is_flagship());
        let course = match objective {
            _ if is_flagship => Vec::new(),
            Objective::Escort => dealer.lay_course(objective, terms.turns, Self::TRANSPORTS),
            _ => dealer.lay_course(objective, terms.turns + 1 - terms.arrivals.first().unwrap_or(&1), 1),
        };
        // The sectors round a flagship are kept clear for its turrets and its bays.
        let berth = is_flagship.then(|| dealer.take(dealer.inner(2)));
        let around = berth.into_iter().collect::<SectorSet>().grown() & dealer.free;
        dealer.free = dealer.free - around;
        dealer.lay_terrain(terms);
        dealer.launch_player(&self.player);
        match berth {
            Some(at) => self.launch_flagship(dealer, at, around),
            None => self.lay_errands(dealer),
        }
        if let Some(kind) = self.plan.hazard {
            lay_hazard(dealer, kind, terms.turns);
        }
        dealer.launch_enemies(terms);
        match berth {
            Some(_) => self.plan_launches(dealer, around),
            None => dealer.cast_objective(terms, &course),
        }
        self.outfit(dealer);
    }

    fn lay_errands(&self, dealer: &mut Dealer) {
        let away = (dealer.free - dealer.beside_ships()) & dealer.inner(1);
        match self.plan.objective {
            Objective::Rescue => {
                for at in dealer.take_apart(away, Self::ERRANDS, 3) {
                    dealer.add_ally(self.tuning.escape_pod, at, Tactic::Hold);
                }
            }
            Objective::Blockade => dealer.lay_apart(Terrain::Beacon, away, Self::ERRANDS, 1),
            Objective::Demolish => {
                let turns = [1, self.tuning.turns.latecomer];
                for (at, turn) in dealer.take_apart(away, Self::STATIONS, 3).into_iter().zip(turns) {
                    let mut station = dealer.ship(self.tuning.station, Side::Enemy, at);
                    station.parts.marked = Some(Marked {});
                    dealer.add_arrival(turn, station);
                }
            }
            _ => {}
        }
    }

    /// It is an arrival even on the first turn, so that it is seen to come.
    fn launch_flagship(&self, dealer: &mut Dealer, at: Sector, around: SectorSet) {
        let (fleet, data) = (self.plan.leader(), self.plan.leader().invader.data());
        let first = self.flagship_turn();
        let mut ship = dealer.ship(fleet.ships[0], Side::Enemy, at);
        let full = ship.parts.hull_now();
        ship.parts.hull =
            Some(fleet.flagship_hull.map_or(Hull { now: full, max: full }, |now| Hull { now, max: now.max(full) }));
        (ship.parts.marked, ship.parts.flagship, ship.parts.tactic) =
            (Some(Marked {}), Some(ship.parts.flagship.unwrap_or_default()), Some(Tactic::Hunt));
        dealer.add_arrival(first, ship);
        send(dealer, &data.turrets, around, first);
    }

    /// Each turn has other bays than the last, so that no place to sit jams them all.
    fn plan_launches(&self, dealer: &mut Dealer, around: SectorSet) {
        let mut last = SectorSet::default();
        for turn in self.flagship_turn() + 1..=self.plan.turns {
            last = send(dealer, &self.plan.leader().invader.data().launches, around - last, turn);
        }
    }

    fn flagship_turn(&self) -> u32 {
        if self.plan.is_last_stand { self.tuning.last_stand.flagship_turn } else { 1 }
    }

    /// Gives the enemy what the War has taught it.
    fn outfit(&self, dealer: &mut Dealer) {
        let mut enemies = dealer.scene.all_enemies_mut();
        for parts in enemies.iter_mut().map(|ship| &mut ship.parts) {
            if let (Some(adaptation), Some(weapon)) = (&mut parts.borg_adaptation, self.plan.learnt) {
                adaptation.weapons.count(weapon);
            }
            self.level.enemy_items.iter().for_each(|&item| parts.fit(item));
        }
        // A flagship's own ships have to stay movable, and an elite has its own trick.
        let is_escort = |ship: &Ship| {
            ship.parts.marked.is_none()
                && !ship.class.data().elite
                && self.plan.ships().any(|class| class == ship.class)
        };
        for (doctrine, skipped) in self.plan.doctrines.iter().zip(0..) {
            let (data, able) =
                (doctrine.data(), enemies.iter_mut().filter(|ship| is_escort(ship) && doctrine.helps(ship.class)));
            able.skip(skipped % data.every).step_by(data.every).for_each(|ship| ship.parts.fit(data.gives));
        }
    }
}

/// Each ship comes on one of these sectors. Returns those that were used.
fn send(dealer: &mut Dealer, classes: &[Class], sectors: SectorSet, turn: u32) -> SectorSet {
    let mut used = SectorSet::default();
    for &class in classes.iter().take(MOST_UNITS.saturating_sub(dealer.scene.all_ships().count())) {
        let Some(at) = dealer.dice.pick_among((sectors - used).iter()) else { break };
        used.insert(at);
        let ship = dealer.ship(class, Side::Enemy, at);
        dealer.add_arrival(turn, ship);
    }
    used
}

fn lay_hazard(dealer: &mut Dealer, kind: HazardKind, turns: u32) {
    let colonies = dealer.scene.terrain.iter().filter(|feature| feature.kind == Terrain::Colony);
    let peopled: Vec<_> = colonies.map(|feature| feature.at.row).collect();
    let (inner, here) = (dealer.inner(1), dealer.scene.ships[0].at);
    dealer.scene.mission.hazard = match kind {
        HazardKind::Drift => dealer.dice.pick(&Direction::CARDINAL).map(Hazard::Drift),
        HazardKind::Flare => {
            // It spares the colonies, since nothing could keep it from one.
            let empty = (dealer.bounds.first + 1..dealer.bounds.last).filter(|row| !peopled.contains(row));
            let mut after = |last: Option<i32>| dealer.dice.pick_among(empty.clone().filter(|&row| Some(row) != last));
            let rows: Vec<_> = successors(after(None), |&last| after(Some(last))).take(turns as usize).collect();
            (!rows.is_empty()).then_some(Hazard::Flare(rows))
        }
        HazardKind::IonStorm => {
            let mut two_from = |at: Sector| dealer.dice.pick_among(inner.iter().filter(|next| next.steps_to(at) == 2));
            Some(Hazard::IonStorm(successors(two_from(here), |&last| two_from(last)).take(turns as usize).collect()))
        }
        HazardKind::Wormholes => {
            dealer.lay_apart(Terrain::Wormhole, inner, 2, 3);
            None
        }
    };
}
