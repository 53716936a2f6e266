//! What the player can ask for in an Engagement.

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
}

/// An action without its direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum ActionKind {
    Move,
    Phasers,
    Torpedo,
    Push,
    Pull,
    Shields,
    Board,
}

impl ActionKind {
    /// Shields take no direction, and ignore it.
    pub fn toward(self, direction: Direction) -> Action {
        match self {
            Self::Move => Action::Move(direction),
            Self::Phasers => Action::Phasers(direction),
            Self::Torpedo => Action::Torpedo(direction),
            Self::Push => Action::Push(direction),
            Self::Pull => Action::Pull(direction),
            Self::Shields => Action::Shields,
            Self::Board => Action::Board(direction),
        }
    }

    /// Every action of this kind, allowed or not.
    pub fn actions(self) -> impl Iterator<Item = Action> {
        let ways = if self == Self::Shields { 1 } else { Direction::ALL.len() };
        Direction::ALL.into_iter().take(ways).map(move |direction| self.toward(direction))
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
        }
    }

    pub fn direction(self) -> Option<Direction> {
        use Action::*;
        match self {
            Move(way) | Phasers(way) | Torpedo(way) | Push(way) | Pull(way) | Board(way) => Some(way),
            Shields => None,
        }
    }
}

/// As it is typed.
impl fmt::Display for EngagementOrder {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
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
