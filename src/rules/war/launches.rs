//! The new threats of each stardate: fleets, flagships, raids and supernovas.

use super::WarEvent::*;
use super::battle_plan::flagships_share;
use super::{Control, Fleet, FleetId, Front, Invader, MAP, MapPosition, SiteKind, Stage, Supernova};
use crate::rules::{Dice, Direction, Objective, Sector};

/// Far more than a War has. It keeps one that is left to itself from filling the map.
pub(super) const MOST_FLEETS: usize = 32;
/// A fleet makes for one of this many nearest targets.
const TARGETS: usize = 3;

impl MapPosition {
    pub(super) fn launch_fleets(&mut self, dice: &mut Dice) {
        let level = self.war.ledger.level.difficulty();
        for Front { invader, edge, defeats, next_fleet, stage } in self.war.fronts.clone() {
            let brings_flagship = stage == Stage::Invading && defeats >= self.tuning().defeats_to_flagship;
            if brings_flagship || stage != Stage::Withdrawn && next_fleet <= self.stardate {
                let at = self.entry(edge, dice);
                self.launch(invader, at, brings_flagship, dice);
                self.happen(LaunchScheduled { invader, stardate: self.stardate + level.launch_every });
            }
        }
        for place in self.war.places.clone() {
            if let Control::Occupied { by, since } = place.control
                && since < self.stardate
                && (self.stardate - since).is_multiple_of(level.build_every)
            {
                self.launch(by, place.at, false, dice);
            }
        }
        if self.stardate > 0 && self.stardate.is_multiple_of(level.raid_every) {
            self.launch_raid(dice);
        }
    }

    /// Raiders come by the edge that no power does.
    pub(super) fn launch_raid(&mut self, dice: &mut Dice) {
        let edge = EDGES.into_iter().find(|&edge| self.war.fronts.iter().all(|front| front.edge != edge));
        let raiders: Vec<_> = self.tuning().invaders.iter().copied().filter(|invader| invader.is_raider()).collect();
        if let Some((invader, edge)) = dice.pick(&raiders).zip(edge) {
            let at = self.entry(edge, dice);
            self.launch(invader, at, false, dice);
        }
    }

    fn entry(&self, edge: Direction, dice: &mut Dice) -> Sector {
        let (all, free): (Vec<_>, Vec<_>) =
            (along(edge).collect(), along(edge).filter(|&at| self.is_empty(at)).collect());
        dice.pick(if free.is_empty() { &all } else { &free }).unwrap_or_default()
    }

    fn launch(&mut self, invader: Invader, at: Sector, is_flagship: bool, dice: &mut Dice) {
        let (level, data) = (self.war.ledger.level.difficulty(), invader.data());
        let earth = self.war.places.iter().map(|place| place.site).find(|site| site.kind() == SiteKind::Earth);
        let mut targets = self.targets_for(invader, at);
        // So that it can be seen coming.
        targets.sort_by_key(|&site| self.war.place(site).is_some_and(|place| place.at.steps_to(at) <= 1));
        targets.truncate(TARGETS);
        let target =
            if is_flagship { earth } else { dice.pick(&targets).filter(|_| self.war.fleets.len() < MOST_FLEETS) };
        let Some(target) = target else { return };
        let size = (level.ships + (self.stardate / level.growth) as usize + self.war.withdrawn())
            .min(self.tuning().most_ships);
        let mut ships = vec![data.flagship.filter(|_| is_flagship).unwrap_or(data.ships[0])];
        let mut deck = data.ships[1..].to_vec();
        while ships.len() < size - usize::from(is_flagship) {
            if deck.is_empty() {
                deck.clone_from(&data.ships);
            }
            ships.push(deck.remove(dice.between(0, deck.len() as i32 - 1) as usize));
        }
        let is_promised = |module: &_| self.war.fleets.iter().any(|fleet| fleet.salvage.as_ref() == Some(module));
        let salvage: Vec<_> = self.salvage().into_iter().filter(|module| !is_promised(module)).collect();
        let doctrines: Vec<_> =
            self.tuning().doctrines.iter().copied().filter(|doctrine| doctrine.suits(&ships)).collect();
        let fleet = Fleet {
            id: FleetId(self.war.ledger.history.fleets_launched + 1),
            invader,
            at,
            target,
            flagship_hull: is_flagship.then(|| flagships_share(ships[0], level.flagship_hull)),
            ships,
            objective: dice.pick(&self.tuning().objectives).unwrap_or(Objective::Survive),
            doctrine: dice.pick(&doctrines).filter(|_| self.stardate >= level.doctrines_from),
            salvage: dice.pick(&salvage).filter(|_| !is_flagship),
            lure: None,
            is_garrison: false,
        };
        self.happen(FleetLaunched { fleet });
    }

    /// If it can, it picks a star that a decoy could draw a fleet to. None is beside another, so none closes a route.
    pub(super) fn announce_supernova(&mut self, dice: &mut Dice) {
        if !self.stardate.is_multiple_of(self.tuning().supernova_every) {
            return;
        }
        let is_inside =
            |at: Sector| at.neighbours().all(|next| MAP.contains(next) && self.war.supernova_at(next).is_none());
        let is_fit = |&at: &Sector| {
            is_inside(at) && at != self.ship.at && self.is_empty(at) && self.war.supernova_at(at).is_none()
        };
        let stars: Vec<_> = MAP.sectors().filter(is_fit).collect();
        let useful: Vec<_> = stars.iter().copied().filter(|&at| self.lured_by(at).is_some()).collect();
        if let Some(at) = dice.pick(if useful.is_empty() { &stars } else { &useful }) {
            self.happen(SupernovaAnnounced {
                supernova: Supernova { at, stardate: self.stardate + self.tuning().supernova_warning },
            });
        }
    }
}

pub(super) const EDGES: [Direction; 4] = [Direction::N, Direction::E, Direction::S, Direction::W];

/// The quadrants of an edge, less its corners.
pub(super) fn along(edge: Direction) -> impl Iterator<Item = Sector> {
    let is_on = move |at: Sector, edge| !MAP.contains(at.toward(edge));
    MAP.sectors().filter(move |&at| is_on(at, edge) && !is_on(at, edge.turned(2)) && !is_on(at, edge.turned(-2)))
}
