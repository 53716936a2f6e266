//! What a battle will be, dealing it, and what comes of it.

use super::WarEvent::*;
use super::{Control, Effect, Fleet, FleetId, FleetLoss, Invader, MapPosition, Offer, Reason, Report, Stage, TUNING};
use crate::rules::engagement::terms::Terms;
use crate::rules::engagement::{Board, Deeds, Module};
use crate::rules::{
    Class, Dice, Ending, Hull, Mission, Objective, Outcome, Rules, Scene, Sector, Shields, Side, Turn, Weapon,
    WeaponHits,
};

/// A battle as the player sees it before committing. Only its board is left to the dice.
#[derive(Clone, Debug)]
pub struct BattlePlan {
    /// One fleet, or two rivals, each with the ships that it will bring.
    pub sides: Vec<(Fleet, Vec<Class>)>,
    pub objective: Objective,

    /// Added to every enemy.
    pub shields: u32,
    /// The weapon that ships which adapt have already learnt.
    pub learnt: Option<Weapon>,
}

impl BattlePlan {
    pub fn leader(&self) -> &Fleet {
        &self.sides[0].0
    }

    pub fn ships(&self) -> impl Iterator<Item = Class> {
        self.sides.iter().flat_map(|(_, ships)| ships.iter().copied())
    }
}

impl MapPosition {
    pub fn battle_at(&self, at: Sector) -> Option<BattlePlan> {
        let (place, fleets) = (self.war.place_at(at), self.war.fleets_at(at));
        let invests = |fleet: &Fleet| place.is_some_and(|place| fleet.invests(place));
        let leader = fleets.clone().min_by_key(|fleet| (!fleet.is_flagship(), !invests(fleet)))?;
        // Each flagship has a battle to itself.
        let rival =
            fleets.filter(|fleet| fleet.invader != leader.invader && !fleet.is_flagship() && !leader.is_flagship());
        let fleets: Vec<_> = [leader].into_iter().chain(rival.min_by_key(|fleet| !invests(fleet))).collect();
        let share = fleets.iter().map(|fleet| fleet.ships.len()).min().unwrap_or(0);
        let brought = if fleets.len() == 1 { share } else { (share / 2 + 1).min(share) };

        let objective = match leader.objective {
            _ if leader.is_flagship() => Objective::Intercept,
            _ if fleets.len() > 1 => Objective::Survive,
            // A fleet that has what it came for does not run.
            Objective::Intercept if invests(leader) => Objective::Survive,
            objective => objective,
        };
        let WeaponHits { phasers, torpedo } = self.war.ledger.history.deeds.learnt;
        let level = self.war.ledger.level.data();
        Some(BattlePlan {
            sides: fleets.iter().map(|&fleet| (fleet.clone(), fleet.ships[..brought].to_vec())).collect(),
            objective,

            shields: level.shields.get(self.war.withdrawn()).copied().unwrap_or(0),
            learnt: (phasers > 0 || torpedo > 0).then_some(if torpedo > phasers {
                Weapon::Torpedo
            } else {
                Weapon::Phasers
            }),
        })
    }

    /// `scene` is the map's.
    pub(super) fn begin_battle(&mut self, scene: &Scene, dice: &mut Dice) {
        let Some(plan) = self.battle_at(self.ship.at) else { return };
        let level = self.war.ledger.level.data();
        let terms = Terms {
            objective: plan.objective,
            fleets: plan.sides.iter().map(|(_, ships)| ships.as_slice()).collect(),
            leader: None,
            arrivals: arrivals(plan.ships().count()),
            marked_hull: if plan.objective == Objective::Capture { level.prize_hull } else { level.runner_hull },
            resolve: self.war.ledger.resolve,
            bonus: None,
            ..Terms::usual()
        };
        let galaxy = crate::rules::Galaxy { rules: Rules::War.of_ships(), ..scene.galaxy };
        let mut dealt = Scene {
            galaxy,
            turn: Turn::first(galaxy.rules),
            mission: Mission::default(),
            war: None,
            ships: Vec::new(),
            ..scene.clone()
        };
        terms.deal(&crate::rules::Ship { id: crate::rules::ShipId(0), ..self.ship.clone() }, &mut dealt, dice);
        strengthen(&mut dealt, &plan, level.flagship_hull);
        let Some(mut board) = Board::of(dealt) else { return };
        board.engagement.full_resolve = self.war.ledger.full_resolve;
        board.engagement.is_in_war = true;
        let fleets = plan.sides.iter().map(|(fleet, _)| fleet.id).collect();
        self.happen(BattleBegan { fleets, board: Box::new(board) });
    }

    pub(super) fn settle_battle(&mut self, dice: &mut Dice) {
        let Some((fleets, report)) =
            self.war.ledger.battle.clone().and_then(|battle| Some((battle.fleets, battle.report?)))
        else {
            return;
        };
        for prize in report.prizes.iter().copied() {
            if let Some(module) = Module::signature_of(prize).filter(|&module| self.can_be_offered(module)) {
                self.happen(Offered { offer: Offer { choices: vec![Effect::Module(module)], prize: Some(prize) } });
            }
        }
        let salvage = fleets.first().and_then(|&fleet| self.war.fleet(fleet)?.salvage);
        self.settle(&fleets, &report);
        if report.ending.outcome() == Outcome::Won {
            self.offer_reward(salvage, dice);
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
            for (fleet, hull) in fleets.iter().filter(|fleet| fleet.is_flagship()).zip(report.marked_hull) {
                self.happen(FlagshipDamaged { fleet: fleet.id, hull });
            }
            return self.change_resolve(TUNING.stakes.failed_objective, Reason::FailedObjective);
        }
        for fleet in &fleets {
            self.defeat(fleet);
        }
        self.free_abandoned_places(Some(self.ship.at));
        if report.met_goal {
            self.change_resolve(TUNING.stakes.optional_goal, Reason::OptionalGoal);
        }
    }

    fn defeat(&mut self, fleet: &Fleet) {
        self.happen(FleetLost { fleet: fleet.id, at: fleet.at, cause: FleetLoss::Beaten });
        if fleet.is_flagship() {
            self.withdraw(fleet.invader);
        } else if self
            .war
            .front(fleet.invader)
            .is_some_and(|front| front.stage == Stage::Invading && front.defeats < TUNING.defeats_to_flagship)
        {
            self.happen(DefeatCounted { invader: fleet.invader });
        }
    }

    fn withdraw(&mut self, invader: Invader) {
        self.happen(Withdrew { invader });
        self.change_resolve(TUNING.stakes.flagship_destroyed, Reason::Flagship);
        for fleet in self.war.fleets.clone() {
            if fleet.invader == invader {
                self.happen(FleetLost { fleet: fleet.id, at: fleet.at, cause: FleetLoss::WentHome });
            } else if let Some(&class) =
                fleet.ships.last().filter(|_| (2..TUNING.most_ships).contains(&fleet.ships.len()))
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
                    self.change_resolve(TUNING.stakes.relief, Reason::Relief);
                }
            }
        }
    }

    pub(super) fn change_resolve(&mut self, by: i32, reason: Reason) {
        self.happen(Gained { effect: Effect::Resolve(by), reason });
    }
}

/// The turn on which each ship comes. They come in even waves, since one ship alone is no puzzle.
fn arrivals(ships: usize) -> Vec<u32> {
    let waves = (ships / TUNING.wave).max(2).min(ships.div_ceil(TUNING.wave));
    (0..ships).map(|index| 1 + (waves * index / ships) as u32).collect()
}

/// Gives the enemy what the War has taught it, and a flagship the hull that it has left.
fn strengthen(scene: &mut Scene, plan: &BattlePlan, full_hull: u32) {
    for parts in scene.all_ships_mut().filter(|ship| ship.side == Side::Enemy).map(|ship| &mut ship.parts) {
        parts.shields =
            parts.shields.map(|Shields { now, max }| Shields { now: now + plan.shields, max: max + plan.shields });
        if let (Some(adaptation), Some(weapon)) = (&mut parts.borg_adaptation, plan.learnt) {
            adaptation.weapons.count(weapon);
        }
        if let (Some(_), Some(now)) = (parts.engagement.marked, plan.leader().flagship_hull) {
            parts.hull = Some(Hull { now, max: now.max(full_hull) });
        }
    }
}
