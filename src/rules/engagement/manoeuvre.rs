//! Moving and aiming by a player's order. A ship with a `Commander` does by order what the computer would choose for it.

use super::EngagementEvent::{Aimed, Manoeuvred};
use super::{Aiming, EngagementRefusal, EventLog, Manoeuvre, Position, Unit, targeting};
use crate::rules::{Direction, Event, Sector, Side};

impl Unit<'_> {
    pub fn is_commanded(&self) -> bool {
        self.ship.parts.commander.is_some() && self.ship.side != Side::Player
    }

    /// The ways that it can fire in one direction, the furthest last. With no attack, it only faces that way.
    pub fn aims(&self, direction: Direction) -> Vec<Aiming> {
        self.parts()
            .attack
            .map_or(vec![Aiming { direction, distance: 0 }], |attack| targeting::aims(attack, direction).collect())
    }
}

impl<'a> Position<'a> {
    /// Those on the board.
    pub fn commanded(&self) -> impl Iterator<Item = &Unit<'a>> {
        self.units().iter().filter(|unit| unit.is_here() && unit.is_commanded())
    }

    pub fn without_orders(&self) -> impl Iterator<Item = &Unit<'a>> {
        self.commanded().filter(|unit| unit.aim.is_none())
    }

    /// Every order that this ship can be given. A lock needs no aiming, so one direction stands for all.
    pub fn manoeuvres(&self, unit: &Unit) -> Vec<Manoeuvre> {
        let locks = unit.parts().attack.is_none_or(|attack| !attack.shape().is_aimed());
        let from = |to: Sector| {
            let ways = Direction::ALL
                .into_iter()
                .filter(move |&way| !locks || way == Direction::nearest(to, self.player().at));
            ways.flat_map(|way| unit.aims(way)).map(move |aim| Manoeuvre { ship: unit.ship.id, to, aim })
        };
        self.reach(unit).iter().flat_map(from).collect()
    }

    pub fn check_manoeuvre(&self, Manoeuvre { ship, to, aim }: Manoeuvre) -> Result<(), EngagementRefusal> {
        match self.commanded().find(|unit| unit.ship.id == ship) {
            None => Err(EngagementRefusal::NoSuchRaider),
            Some(unit) if unit.aim.is_some() => Err(EngagementRefusal::HasOrders),
            Some(unit) if !self.reach(unit).iter().any(|stop| stop == to) => Err(EngagementRefusal::OutOfReach(to)),
            Some(unit) if !unit.aims(aim.direction).contains(&aim) => Err(EngagementRefusal::NoSuchAim),
            Some(_) => Ok(()),
        }
    }

    /// Carries out one that has passed [`Self::check_manoeuvre`].
    pub fn manoeuvre(&mut self, Manoeuvre { ship, to, aim }: Manoeuvre, log: &mut impl EventLog) {
        let Some(slot) = self.units().iter().position(|unit| unit.ship.id == ship) else { return };
        let from = self.slots[slot].at;
        self.put(slot, to);
        self.slots[slot].aim = Some(aim);
        log.note(|| Manoeuvred { ship });
        if to != from {
            log.note(|| Event::Moved { ship, from, to });
        }
        log.note(|| Aimed { ship, aim });
    }
}
