//! What the player can ask for in an Engagement.

use super::Device;
use crate::rules::Sector;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::rules::{Direction, Order};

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
    Use(Device, Sector),
}

/// An action without its direction or its sector.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum ActionKind {
    Move,
    Phasers,
    Torpedo,
    Push,
    Pull,
    Shields,
    Board,
    #[strum(disabled)]
    Use(Device),
}

impl ActionKind {
    /// Those that need no module.
    pub const BASIC: [Self; 7] =
        [Self::Move, Self::Phasers, Self::Torpedo, Self::Push, Self::Pull, Self::Shields, Self::Board];

    /// Shields take no direction, and ignore it. A device takes a sector instead.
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
        matches!(self, Self::Move | Self::Use(Device::Transwarp))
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

/// The words that it is typed with.
impl fmt::Display for ActionKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Use(device) => write!(f, "use {device}"),
            basic => f.write_str(&format!("{basic:?}").to_lowercase()),
        }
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
            Self::Use(device, _) => ActionKind::Use(device),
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

impl From<EngagementOrder> for Order {
    fn from(order: EngagementOrder) -> Self {
        Self::Engagement(order)
    }
}

impl From<Action> for Order {
    fn from(action: Action) -> Self {
        EngagementOrder::Act(action).into()
    }
}
