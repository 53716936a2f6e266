//! What an enemy would like to hit, and which of its shots are best.

use std::cmp::Reverse;

use super::{Aiming, Attack, Position, Unit};
use crate::rules::{Direction, Sector, SectorSet, Shape, Tactic, Terrain};

impl Position<'_> {
    /// `settled` are the ships that have moved, and `webs` where they will spin.
    pub(super) fn targets_of(&self, unit: &Unit, settled: SectorSet, webs: SectorSet) -> Targets {
        let player = SectorSet::only(self.player().at);
        let wards = self.all(Terrain::Colony) | self.allies().map(|ally| ally.at).collect();
        let others = || self.enemies().filter(|other| other.ship.id != unit.ship.id);
        let enemies: SectorSet = others().map(|other| other.at).collect();
        // A rival that has yet to move would not be there to be hit.
        let rivals = settled & others().filter(|other| !other.is_in_fleet_of(unit)).map(|other| other.at).collect();
        let preferred = match unit.ship.parts.tactic {
            _ if unit.parts().attack.is_some_and(|attack| attack.lays_terrain()) => player,
            Some(Tactic::Hunt) => player,
            Some(Tactic::Raid) => wards,
            _ => rivals,
        };
        Targets { all: player | wards | rivals, wards, preferred, in_the_way: (enemies - rivals) | webs }
    }

    /// For a ship that may choose only how far to fire.
    pub(super) fn best_aim_toward(
        &self,
        unit: &Unit,
        attack: Attack,
        direction: Direction,
        targets: &Targets,
    ) -> Option<Aiming> {
        aims(attack, direction).min_by_key(|&aim| Reverse(self.merit(unit, unit.at, attack, aim, targets)))
    }

    /// For a ship whose shot would now hit nothing that it wants to: the best from where it is, if any would.
    pub(super) fn better_aim(&self, unit: &Unit) -> Option<Aiming> {
        let (attack, aim) = unit.parts().attack.zip(unit.aim)?;
        let targets = self.targets_of(unit, self.ships, SectorSet::default());
        let merit = |aim| self.merit(unit, unit.at, attack, aim, &targets);
        if merit(aim) > 0 {
            return None;
        }
        let all = Direction::ALL.into_iter().flat_map(|direction| aims(attack, direction));
        all.min_by_key(|&aim| Reverse(merit(aim))).filter(|&aim| merit(aim) > 0)
    }

    /// The shots from these stops that are as good as any, if any is worth taking.
    pub(super) fn best_shots(
        &self,
        unit: &Unit,
        stops: SectorSet,
        attack: Attack,
        targets: &Targets,
    ) -> Vec<(Sector, Aiming)> {
        let shots = stops.iter().flat_map(|at| Direction::ALL.into_iter().map(move |direction| (at, direction)));
        let rated: Vec<_> = shots
            .flat_map(|(at, direction)| aims(attack, direction).map(move |aim| (at, aim)))
            .map(|(at, aim)| (self.merit(unit, at, attack, aim, targets), (at, aim)))
            .collect();
        let best = rated.iter().map(|(merit, _)| *merit).max().filter(|&best| best > 0);
        rated.into_iter().filter(|(merit, _)| Some(*merit) == best).map(|(_, shot)| shot).collect()
    }

    /// 0 for a shot that it would never take.
    fn merit(&self, unit: &Unit, from: Sector, attack: Attack, aim: Aiming, targets: &Targets) -> u32 {
        let lanes = self.lanes(unit, from, attack, aim, self.solid());
        match attack.lays_terrain() {
            _ if !(lanes.covered & targets.in_the_way).is_empty() => 0,
            true => (lanes.covered & self.open() & SectorSet::only(self.player().at).grown()).len(),
            false => {
                let hits = lanes.struck & targets.all;
                // It would rather stand off than come alongside, and likes best a shot that the player dare not dodge.
                let stands_off = hits.steps_from(from).is_some_and(|steps| steps > 1);
                let pins = hits.contains(self.player().at) && {
                    let dodged = self.solid() - SectorSet::only(self.player().at);
                    !((self.lanes(unit, from, attack, aim, dodged).struck - hits) & targets.wards).is_empty()
                };
                2 * (hits.len() + (hits & targets.preferred).len()) + u32::from(stands_off) + 3 * u32::from(pins)
            }
        }
    }
}

pub(super) struct Targets {
    all: SectorSet,
    /// Colonies and allies.
    wards: SectorSet,
    preferred: SectorSet,
    /// What it will not aim through.
    in_the_way: SectorSet,
}

impl Targets {
    /// What a ship with no shot makes for.
    pub fn goals(&self) -> SectorSet {
        if self.preferred.is_empty() { self.all } else { self.preferred }
    }
}

pub(super) fn aims(attack: Attack, direction: Direction) -> impl Iterator<Item = Aiming> {
    let shortest = if attack.shape() == Shape::Lob { Shape::SHORTEST_LOB.min(attack.reach) } else { attack.reach };
    (shortest..=attack.reach).map(move |distance| Aiming { direction, distance })
}
