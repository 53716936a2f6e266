//! Why an order cannot be carried out, and what would work instead.

use super::patrol::{Obstacle, System};
use super::{Bounds, Prompt, Sector, Terrain};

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
    #[error("There is a {1} at {0}: choose a free sector.")]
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

    #[error("The {0} {verb} damaged: wait for repairs, or dock.", verb = .0.verb())]
    Damaged(System),
    #[error("No torpedoes are left: dock at a starbase for more.")]
    NoTorpedoes,
    #[error("A course runs from 1 to 9: 1 is east, 3 north, 5 west and 7 south.")]
    BadCourse,
    #[error("There is no Klingon in this quadrant for the phasers to lock on to.")]
    NoKlingons,
    #[error("That needs {needed:.0} energy, and only {} is free of the shields.", .free.floor())]
    NotEnoughEnergy { needed: f64, free: f64 },
    #[error("The shields stay down while docked: move off the base on impulse first.")]
    ShieldsWhileDocked,
    #[error("The shields take from 0 to {}, the ship's whole energy.", .most.floor())]
    BadShieldEnergy { most: f64 },
    #[error("That is not a usable number: give one no larger than 1,000,000.")]
    BadNumber,
    #[error("That is outside the quadrant: sectors run from 1 to 8. Use warp to leave.")]
    OffQuadrant,
    #[error("You are already in that quadrant: use impulse to move within it.")]
    SameQuadrant,
    #[error("That quadrant has no free sector to arrive in.")]
    QuadrantFull,
    #[error("A {0} at {1} blocks the way: go round it.")]
    NoWayOut(Obstacle, Sector),
    #[error("A warp factor must be more than 0.")]
    BadWarpFactor,
    #[error("There is no starbase alongside: move next to one first.")]
    NoStarbase,
    #[error("Stop for more than 0 stardates, and at most {0}.")]
    BadRepairTime(f64),
}
