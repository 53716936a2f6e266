//! The new threats of each stardate: fleets, flagships, raids and supernovas.

use super::WarEvent::*;
use super::{Control, Front, Invader, MAP, MapPosition, Stage, Supernova};
use crate::rules::{Dice, Direction, Sector, SectorSet};

/// Far more than a War has. It keeps one that is left to itself from filling the map.
pub(super) const MOST_FLEETS: usize = 32;
/// A fleet makes for one of this many nearest targets.
const TARGETS: usize = 3;

impl MapPosition {
    pub(super) fn launch_fleets(&mut self, dice: &mut Dice) {
        let level = self.difficulty();
        let ready = self.ready_flagships();
        for Front { invader, edge, next_fleet, stage, .. } in self.war.fronts.clone() {
            let brings_flagship = ready.contains(&invader);
            if brings_flagship || matches!(stage, Stage::Invading | Stage::FlagshipOut) && next_fleet <= self.stardate {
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

    /// The powers whose flagships come out now. At a high rank, one that has been drawn out brings the next with it.
    fn ready_flagships(&self) -> Vec<Invader> {
        let mut waiting: Vec<_> = self.war.fronts.iter().filter(|front| front.stage == Stage::Invading).collect();
        waiting.sort_by_key(|front| std::cmp::Reverse(front.defeats));
        let drawn_out = waiting.iter().filter(|front| front.defeats >= self.tuning().defeats_to_flagship).count();
        let is_first = waiting.len() == self.war.fronts.len();
        let together = if drawn_out > 0 && is_first { self.difficulty().flagships_at_once } else { 0 };
        waiting.iter().take(drawn_out.max(together)).map(|front| front.invader).collect()
    }

    /// Raiders come by the edge that no power does.
    pub(super) fn launch_raid(&mut self, dice: &mut Dice) {
        let is_unused = |&edge: &Direction| self.war.fronts.iter().all(|front| front.edge != edge);
        let edge = Direction::CARDINAL.into_iter().find(is_unused);
        let raiders = self.tuning().invaders.iter().copied().filter(|invader| invader.is_raider());
        if let Some((invader, edge)) = dice.pick_among(raiders).zip(edge) {
            let at = self.entry(edge, dice);
            self.launch(invader, at, false, dice);
        }
    }

    fn entry(&self, edge: Direction, dice: &mut Dice) -> Sector {
        let all: SectorSet = along(edge).collect();
        let empty = all.iter().filter(|&at| self.is_empty(at)).collect();
        dice.pick_among(all.preferring(empty).iter()).unwrap_or_default()
    }

    fn launch(&mut self, invader: Invader, at: Sector, is_flagship: bool, dice: &mut Dice) {
        let earth = self.war.earth().map(|earth| earth.site);
        let mut targets = self.targets_for(invader, at);
        // So that it can be seen coming.
        targets.sort_by_key(|&site| self.war.place(site).is_some_and(|place| place.at.steps_to(at) <= 1));
        targets.truncate(TARGETS);
        let target =
            if is_flagship { earth } else { dice.pick(&targets).filter(|_| self.war.fleets.len() < MOST_FLEETS) };
        let Some(target) = target else { return };
        let fleet = self.new_fleet(invader, (at, target), is_flagship, self.fleet_size(), dice);
        self.happen(FleetLaunched { fleet });
    }

    /// If it can, it picks a star that a decoy could draw a fleet to. None is beside another, so none closes a route.
    pub(super) fn announce_supernova(&mut self, dice: &mut Dice) {
        if !self.stardate.is_multiple_of(self.tuning().supernova_every) {
            return;
        }
        let is_inside =
            |at: Sector| at.neighbours().all(|next| MAP.contains(next) && self.war.supernova_at(next).is_none());
        let stars: SectorSet = MAP.sectors().filter(|&at| is_inside(at) && self.is_quiet(at)).collect();
        let useful = stars.iter().filter(|&at| self.lured_by(at).is_some()).collect();
        if let Some(at) = dice.pick_among(stars.preferring(useful).iter()) {
            self.happen(SupernovaAnnounced {
                supernova: Supernova { at, stardate: self.stardate + self.tuning().supernova_warning },
            });
        }
    }
}

pub(super) fn is_on_edge(at: Sector, edge: Direction) -> bool {
    !MAP.contains(at.toward(edge))
}

/// The quadrants of an edge, less its corners.
fn along(edge: Direction) -> impl Iterator<Item = Sector> {
    let is_at_side = move |at: Sector| is_on_edge(at, edge.turned(2)) || is_on_edge(at, edge.turned(-2));
    MAP.sectors().filter(move |&at| is_on_edge(at, edge) && !is_at_side(at))
}
