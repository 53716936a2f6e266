//! What a new fleet is made of: its ships, its doctrines, its objective and its salvage.

use super::{Fleet, FleetId, Invader, MapPosition, Site};
use crate::rules::{Class, Dice, Objective, Rules, Sector};

impl MapPosition {
    /// How many ships the stardates gone by add to a new fleet, and how much hull to a flagship.
    fn growth(&self) -> u32 {
        self.stardate / self.difficulty().growth
    }

    pub(super) fn fleet_size(&self) -> usize {
        let level = self.difficulty();
        (level.ships + self.growth() as usize + self.war.withdrawn()).min(self.tuning().most_ships)
    }

    /// A flagship brings half as many escorts, since it has ships of its own.
    pub(super) fn new_fleet(
        &self,
        invader: Invader,
        (at, target): (Sector, Site),
        is_flagship: bool,
        size: usize,
        dice: &mut Dice,
    ) -> Fleet {
        let (tuning, level, data) = (self.tuning(), self.difficulty(), invader.data());
        let flagship = data.flagship.filter(|_| is_flagship);
        let ships = self.draw_ships(invader, flagship, if is_flagship { 1 + size / 2 } else { size }, dice);
        let is_promised = |module: &_| self.war.fleets.iter().any(|fleet| fleet.salvage.as_ref() == Some(module));
        let salvage: Vec<_> = self.salvage().into_iter().filter(|module| !is_promised(module)).collect();
        let mut suitable: Vec<_> = tuning.doctrines.iter().copied().filter(|doctrine| doctrine.suits(&ships)).collect();
        let count = if self.stardate >= level.doctrines_from { level.doctrines } else { 0 };
        let [doctrine, second_doctrine] = [1, 2].map(|place| {
            let drawn = dice.pick(&suitable).filter(|_| place <= count);
            suitable.retain(|&other| Some(other) != drawn);
            drawn
        });
        // One errand three times running is a chore.
        let is_recent = |&objective: &Objective| {
            objective != Objective::Survive
                && self.war.fleets.iter().rev().take(2).any(|fleet| fleet.objective == objective)
        };
        let objectives: Vec<_> = tuning.objectives.iter().copied().filter(|objective| !is_recent(objective)).collect();
        // A flagship is trouble enough.
        let has_hazard = dice.chance(tuning.hazard_share) && self.stardate >= level.hazards_from && !is_flagship;
        Fleet {
            id: FleetId(self.war.ledger.history.fleets_launched + 1),
            invader,
            at,
            target,
            flagship_hull: flagship.map(|class| class.parts(Rules::War).hull_now() + self.growth()),
            ships,
            objective: dice.pick(&objectives).unwrap_or(Objective::Survive),
            doctrine,
            second_doctrine,
            hazard: dice.pick(&tuning.hazards).filter(|_| has_hazard),
            salvage: dice.pick(&salvage).filter(|_| !is_flagship),
            lure: None,
            is_garrison: false,
        }
    }

    /// Its leader, then its elites, and then the rest from a shuffled deck. Losses come off the end.
    pub(super) fn draw_ships(
        &self,
        invader: Invader,
        flagship: Option<Class>,
        size: usize,
        dice: &mut Dice,
    ) -> Vec<Class> {
        let (data, elites_from) = (invader.data(), &self.difficulty().elites_from);
        let elites = elites_from.iter().filter(|&&stardate| stardate <= self.stardate).count();
        let mut ships = vec![flagship.unwrap_or(data.ships[0])];
        ships.extend((0..elites.min(size / 3)).filter_map(|_| dice.pick(&data.elites)));
        let mut deck = data.ships[1..].to_vec();
        while ships.len() < size {
            if deck.is_empty() {
                deck.clone_from(&data.ships);
            }
            ships.push(dice.draw(&mut deck));
        }
        ships
    }
}
