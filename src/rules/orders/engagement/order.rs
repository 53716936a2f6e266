//! What the player can ask for in an Engagement.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::rules::ships::engagement::{ActionKind, Aiming};
use crate::rules::{Direction, Item, Sector, ShipId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EngagementOrder {
    Act(Action),
    Undo,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Move(Direction),
    Phasers(Direction),
    Torpedo(Direction),
    Push(Direction),
    Pull(Direction),
    Shields,
    Board(Direction),
    Use(Item, Sector),
}

impl ActionKind {
    /// Shields take no direction, and ignore it. An item's action takes a sector instead.
    pub fn toward(self, direction: Direction) -> Option<Action> {
        Some(match self {
            Self::Move => Action::Move(direction),
            Self::Phasers => Action::Phasers(direction),
            Self::Torpedo => Action::Torpedo(direction),
            Self::Push => Action::Push(direction),
            Self::Pull => Action::Pull(direction),
            Self::Shields => Action::Shields,
            Self::Board => Action::Board(direction),
            Self::Use(_) => return None,
        })
    }

    /// Whether it can be the turn's free move.
    pub fn is_travel(self) -> bool {
        match self {
            Self::Use(item) => item.data().action.as_ref().is_some_and(|rule| rule.is_travel),
            basic => basic == Self::Move,
        }
    }

    /// Whether it can be stopped for a turn. A move and a gift cannot.
    pub fn is_system(self) -> bool {
        self != Self::Move && !self.basic().is_err_and(Item::is_gift)
    }

    pub fn is_tractor(self) -> bool {
        matches!(self, Self::Push | Self::Pull)
    }

    /// Every action of a basic kind, allowed or not.
    pub fn actions(self) -> impl Iterator<Item = Action> {
        let ways = if self == Self::Shields { 1 } else { Direction::ALL.len() };
        Direction::ALL.into_iter().take(ways).filter_map(move |direction| self.toward(direction))
    }
}

impl Action {
    pub fn kind(self) -> ActionKind {
        match self {
            Self::Move(_) => ActionKind::Move,
            Self::Phasers(_) => ActionKind::Phasers,
            Self::Torpedo(_) => ActionKind::Torpedo,
            Self::Push(_) => ActionKind::Push,
            Self::Pull(_) => ActionKind::Pull,
            Self::Shields => ActionKind::Shields,
            Self::Board(_) => ActionKind::Board,
            Self::Use(item, _) => ActionKind::Use(item),
        }
    }

    pub fn direction(self) -> Option<Direction> {
        use Action::*;
        match self {
            Move(way) | Phasers(way) | Torpedo(way) | Push(way) | Pull(way) | Board(way) => Some(way),
            Shields | Use(..) => None,
        }
    }
}

/// As it is typed.
impl fmt::Display for EngagementOrder {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Act(action @ Action::Use(_, at)) => write!(f, "{} {} {}", action.kind(), at.row, at.col),
            Self::Act(action) => {
                write!(f, "{}", action.kind())?;
                action.direction().map_or(Ok(()), |direction| write!(f, " {direction}"))
            }
            Self::Undo => write!(f, "undo"),
            Self::End => write!(f, "end"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manoeuvre {
    pub ship: ShipId,
    pub to: Sector,
    pub aim: Aiming,
}

/// As it is typed.
impl fmt::Display for Manoeuvre {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { ship, to, aim } = self;
        write!(f, "raider {} {} {} {} {}", ship.0, to.row, to.col, aim.direction, aim.distance)
    }
}
