//! Where each of the player's actions can be aimed, and which sectors it then works on.

use super::capability::{Capability, Refused};
use super::{Action, ActionKind, EngagementRefusal, Position, Unit};
use crate::rules::{Direction, Effect, Sector, SectorSet, Shape};

impl Position<'_> {
    /// The sector that an action would work on, whatever it costs.
    pub fn target(&self, action: Action) -> Refused<Sector> {
        let capability = self.fitted(action.kind())?;
        match action {
            Action::Use(_, at) if self.targets_of_device(&capability).contains(at) => Ok(at),
            // The other causes are worded for the basic actions.
            Action::Use(item, at) => Err(match self.check_aim(&capability, at) {
                Err(cause @ EngagementRefusal::Interdicted) if self.board.contains(at) => cause,
                _ => EngagementRefusal::NoTargetFor(item),
            }),
            basic => self.target_of_basic(basic.direction(), &capability),
        }
    }

    /// Inlined, so that a search does not work out why an action is refused.
    #[inline(always)]
    pub(super) fn target_of_basic(&self, direction: Option<Direction>, capability: &Capability) -> Refused<Sector> {
        let (here, reach) = (self.player().at, capability.reach);
        let at = match direction {
            None => here,
            Some(way) if capability.rule.throws() => {
                return self.end_of_throw(way, reach).ok_or(EngagementRefusal::Edge);
            }
            Some(way) if capability.pierces() => {
                self.pierced(way, reach).first_toward(way).ok_or(EngagementRefusal::NothingToPierce(reach))?
            }
            Some(way) if capability.rule.shape == Shape::Line => match self.first_on_line(here, way, reach) {
                Some(at) => at,
                None if capability.rule.effects[0] == Effect::Capture => return Err(self.nothing_to_board()),
                None if !(self.line(here, way, reach) & self.solid()).is_empty() => {
                    return Err(EngagementRefusal::PassesCloak);
                }
                None => return Err(EngagementRefusal::EmptyLine(reach)),
            },
            Some(way) if capability.rule.shape == Shape::Lob => (0..reach).fold(here, |at, _| at.toward(way)),
            Some(way) => here.toward(way),
        };
        self.check_aim(capability, at).map(|()| at)
    }

    pub fn nothing_to_board(&self) -> EngagementRefusal {
        EngagementRefusal::NothingToBoard { hull: self.boarding_limit(), reach: self.reach_of(ActionKind::Board) }
    }

    #[inline(always)]
    fn check_aim(&self, capability: &Capability, at: Sector) -> Refused<()> {
        if capability.rule.at.is_some_and(|subject| !self.is_subject(subject, self.player, self.target_at(at))) {
            return Err(EngagementRefusal::NoUse);
        }
        // What cannot be moved is still worth the action if an item then harms it.
        let is_harmed_after = || {
            capability.basic.is_some_and(|basic| self.player().kit.strikes_after(basic))
                && self.unit_at(at).is_some_and(Unit::is_enemy)
        };
        match self.check_effect(capability.rule.effects[0], self.player, at) {
            Err(EngagementRefusal::Immovable) if is_harmed_after() => Ok(()),
            checked => checked,
        }
    }

    /// The enemies that a piercing shot would strike. Any other action has none.
    pub fn pierced_by(&self, action: Action) -> SectorSet {
        let capability = self.capability(action.kind()).filter(Capability::pierces);
        capability.zip(action.direction()).map(|(each, way)| self.pierced(way, each.reach)).unwrap_or_default()
    }

    fn pierced(&self, direction: Direction, reach: u32) -> SectorSet {
        let ships = self.line(self.player().at, direction, reach) & self.ships;
        ships.iter().filter(|&at| self.unit_at(at).is_some_and(Unit::is_enemy)).collect()
    }

    fn firsts_on_lines(&self, reach: u32) -> SectorSet {
        Direction::ALL.into_iter().filter_map(|way| self.first_on_line(self.player().at, way, reach)).collect()
    }

    fn usable(&self, capability: &Capability, sectors: SectorSet) -> SectorSet {
        sectors.iter().filter(|&at| self.check_aim(capability, at).is_ok()).collect()
    }

    /// Where an item's action could be aimed, whatever it costs.
    pub(super) fn targets_of_device(&self, capability: &Capability) -> SectorSet {
        let (here, reach) = (self.player().at, capability.reach);
        let lines =
            |reach| Direction::ALL.into_iter().fold(SectorSet::default(), |all, way| all | self.line(here, way, reach));
        let usable = |sectors| self.usable(capability, sectors);
        match capability.rule.shape {
            _ if capability.rule.throws() => {
                Direction::ALL.into_iter().filter_map(|way| self.end_of_throw(way, reach)).collect()
            }
            Shape::Itself => usable(SectorSet::only(here)),
            Shape::Line | Shape::Run => usable(self.firsts_on_lines(reach)),
            Shape::Sweep => usable(lines(reach)),
            Shape::Lob => usable(lines(reach) - lines(Shape::SHORTEST_LOB - 1)),
            Shape::Area | Shape::Jump => {
                usable((SectorSet::only(here).grown_by(reach) & self.board) - SectorSet::only(here))
            }
            Shape::EveryLine => {
                let firsts = usable(self.firsts_on_lines(reach));
                if firsts.is_empty() { firsts } else { SectorSet::only(here) }
            }
        }
    }

    pub(super) fn worked_on(&self, action: Action, capability: &Capability, to: Sector) -> SectorSet {
        let here = self.player().at;
        match (capability.rule.shape, action.direction()) {
            (Shape::Line, Some(way)) if capability.pierces() => self.pierced(way, capability.reach),
            (Shape::Sweep, _) => {
                self.usable(capability, self.line(here, Direction::nearest(here, to), here.steps_to(to)))
            }
            (Shape::EveryLine, _) => self.usable(capability, self.firsts_on_lines(capability.reach)),
            _ => SectorSet::only(to),
        }
    }

    /// The most hull that a ship can have, and be boarded.
    pub fn boarding_limit(&self) -> u32 {
        self.player().kit.boarding_limit()
    }

    pub fn can_board(&self, unit: &Unit) -> bool {
        unit.is_enemy() && unit.layers.shields == 0 && unit.layers.hull <= self.boarding_limit()
    }
}
