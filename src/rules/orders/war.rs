//! What the player can ask for in a War, outside its battles, and why it may be refused.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::rules::{Direction, Item, Sector};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WarOrder {
    Warp(Sector),
    Wait,
    /// A probe, to chart the signals on this bearing.
    Chart(Direction),
    /// A probe, to draw a fleet to this quadrant.
    Decoy(Sector),
    /// A reward, counted from 0. A module can take the slot of another, which goes to the hold.
    Take {
        choice: usize,
        replacing: Option<Item>,
    },
    /// An answer to a signal, counted from 0.
    Choose(usize),
    Fit(Item),
    Stow(Item),
    Undock,
}

/// As it is typed.
impl fmt::Display for WarOrder {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Warp(to) => write!(f, "warp {} {}", to.row, to.col),
            Self::Wait => write!(f, "wait"),
            Self::Chart(direction) => write!(f, "chart {direction}"),
            Self::Decoy(at) => write!(f, "decoy {} {}", at.row, at.col),
            Self::Take { choice, replacing: None } => write!(f, "take {}", choice + 1),
            Self::Take { choice, replacing: Some(old) } => write!(f, "take {} replace {}", choice + 1, old.key()),
            Self::Choose(choice) => write!(f, "choose {}", choice + 1),
            Self::Fit(module) => write!(f, "fit {}", module.key()),
            Self::Stow(module) => write!(f, "stow {}", module.key()),
            Self::Undock => write!(f, "undock"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum WarRefusal {
    #[error("That is too far: you warp up to {0} quadrants.")]
    TooFar(u32),
    #[error("You are already there: wait instead.")]
    AlreadyThere,
    #[error("A supernova has destroyed that quadrant.")]
    Burnt,
    #[error("The star there explodes this stardate: be somewhere else.")]
    AboutToErupt,
    #[error("You have no probes left.")]
    NoProbes,
    #[error("There is no unknown signal on that bearing.")]
    NothingToChart,
    #[error("A decoy needs an empty quadrant.")]
    NotEmpty,
    #[error("No fleet would follow: one must be within {0} quadrants, and flagships and garrisons are not fooled.")]
    NothingToLure(u32),
    #[error("Choose a number from 1 to {0}.")]
    NoSuchChoice(usize),
    #[error("You cannot spare the {0}.")]
    CannotAfford(&'static str),
    #[error("An upgrade takes no slot, and cannot be taken out.")]
    Permanent,
    #[error("That reward needs no slot, so it replaces nothing.")]
    NotAModule,
    #[error("That module is not fitted.")]
    NotFitted,
    #[error("That module is not in the hold.")]
    NotInHold,
    #[error("Every slot is full: stow a module first.")]
    SlotsFull,
    #[error("The last stand is here: go to Earth, from however far.")]
    LastStand,
    #[error("Your ship lacks what that answer needs.")]
    Unqualified,
}
