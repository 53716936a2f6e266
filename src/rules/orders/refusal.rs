//! Why an order cannot be carried out, and what would work instead.

use super::engagement::EngagementRefusal;
use super::patrol::PatrolRefusal;
use super::war::WarRefusal;
use crate::rules::{Bounds, Prompt, Sector, Terrain};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("The game is over.")]
    GameOver,
    #[error("The turn is still being played.")]
    MidTurn,
    #[error("That is not an order for this prompt: {}.", .0.expects())]
    WrongPrompt(Prompt),
    #[error("That is not an order in this game.")]
    WrongGame,
    #[error("That is off the galaxy: rows and columns run from {0}.")]
    OffGalaxy(Bounds),
    #[error("Sector {0} is not adjacent: choose one of the eight around you.")]
    NotAdjacent(Sector),
    #[error("Sector {at} is out of range: your ship jumps up to {range} sectors.")]
    OutOfRange { at: Sector, range: u32 },
    #[error("Sector {0} is occupied: choose a free one.")]
    Occupied(Sector),
    #[error("There is {} at {}: choose a free sector.", .1.with_article(), .0)]
    Blocked(Sector, Terrain),
    #[error("Something cloaked is there: choose another sector.")]
    SomethingCloaked,
    #[error("Something is hiding in the nebula there: choose another sector.")]
    SomethingInNebula,
    #[error("You are already there: choose another sector.")]
    AlreadyThere,
    #[error("There is no ship at {0}: aim at an enemy.")]
    NoShip(Sector),
    #[error("There is no such ship.")]
    NoSuchShip,
    #[error("That is your own ship: aim somewhere else.")]
    OwnShip,
    #[error("That ship is on your side: aim at an enemy.")]
    Friendly,

    #[error(transparent)]
    Patrol(#[from] PatrolRefusal),
    #[error(transparent)]
    Engagement(#[from] EngagementRefusal),
    #[error(transparent)]
    War(#[from] WarRefusal),
}
