//! Which sectors a line or an attack covers.

use super::{Aiming, Attack, Position, Unit};
use crate::rules::{ANY_RANGE, BasicAction, Direction, Sector, SectorSet, Shape};

/// One line of an attack.
#[derive(Clone, Copy, Default)]
pub(super) struct Lane {
    /// Where a ship would be in its way.
    pub covered: SectorSet,
    pub struck: SectorSet,
    /// The last sector that it gets to, unless it goes straight off the board.
    pub end: Option<Sector>,
}

impl Position<'_> {
    /// The sectors in one direction, through anything, as far as the reach and the board allow.
    pub fn line(&self, from: Sector, direction: Direction, reach: u32) -> SectorSet {
        SectorSet::line(from, direction, reach) & self.board
    }

    /// Whether a line from one sector meets what is on another. It passes a cloak, unless it starts next to it.
    fn meets(&self, from: Sector, at: Sector) -> bool {
        !self.unit_at(at).is_some_and(|unit| unit.is_cloaked) || from.is_adjacent_to(at)
    }

    #[inline]
    fn first_met(&self, from: Sector, direction: Direction, mut things: SectorSet) -> Option<Sector> {
        loop {
            let at = things.first_toward(direction)?;
            if self.meets(from, at) {
                return Some(at);
            }
            things.remove(at);
        }
    }

    pub(super) fn first_on_line(&self, from: Sector, direction: Direction, reach: u32) -> Option<Sector> {
        self.first_met(from, direction, SectorSet::line(from, direction, reach) & self.solid())
    }

    /// All the lines of a ship's attack together, if it stood on this sector and only these things were solid.
    pub(super) fn lanes(&self, unit: &Unit, from: Sector, attack: Attack, aim: Aiming, solid: SectorSet) -> Lane {
        unit.directions(attack, aim).fold(Lane::default(), |all, direction| {
            let lane = self.lane(unit, from, attack, Aiming { direction, ..aim }, solid);
            Lane { covered: all.covered | lane.covered, struck: all.struck | lane.struck, end: None }
        })
    }

    pub(super) fn lane(&self, unit: &Unit, from: Sector, attack: Attack, aim: Aiming, solid: SectorSet) -> Lane {
        let (direction, line) = (aim.direction, self.line(from, aim.direction, attack.reach));
        let only = |at: Option<Sector>| {
            let covered = at.into_iter().collect();
            Lane { covered, struck: covered & solid, end: at }
        };
        let up_to = |stop: Option<Sector>| {
            let covered = stop.map_or(line, |at| line - SectorSet::line(at, direction, ANY_RANGE));
            Lane { covered, end: covered.first_toward(direction.opposite()), ..only(stop) }
        };
        match attack.shape() {
            Shape::Itself => only(Some(from)),
            Shape::Area | Shape::Jump => {
                let player = self.player();
                let is_in_reach = player.is_here() && !player.is_cloaked && player.at.steps_to(from) <= attack.reach;
                only(is_in_reach.then_some(player.at))
            }
            Shape::Lob => only(line.iter().find(|at| at.steps_to(from) == aim.distance)),
            Shape::Run => up_to((line & (solid | self.holes)).first_toward(direction)),
            Shape::Line | Shape::Sweep | Shape::EveryLine if unit.kit.change_to(BasicAction::Attack).pierces => {
                Lane { struck: (line & solid).iter().filter(|&at| self.meets(from, at)).collect(), ..up_to(None) }
            }
            Shape::Line | Shape::Sweep | Shape::EveryLine => up_to(self.first_met(from, direction, line & solid)),
        }
    }
}

impl Unit<'_> {
    /// Those that it fires in, given its aim.
    pub(super) fn directions(&self, attack: Attack, aim: Aiming) -> impl Iterator<Item = Direction> + use<> {
        let eighths = match attack.shape() {
            Shape::EveryLine => 0..8,
            Shape::Line | Shape::Sweep | Shape::Lob if self.kit.change_to(BasicAction::Attack).spreads => -1..2,
            Shape::Line | Shape::Sweep | Shape::Lob | Shape::Run | Shape::Itself | Shape::Area | Shape::Jump => 0..1,
        };
        eighths.map(move |eighths| aim.direction.turned(eighths))
    }
}
