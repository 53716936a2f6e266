//! What the player can ask for in a Patrol, and why it may be refused.

use serde::{Deserialize, Serialize};

use crate::rules::basics::patrol::{Course, Obstacle, ShipSystem, Stardates};
use crate::rules::{Quadrant, Sector};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PatrolOrder {
    Torpedo(Course),
    /// A torpedo aimed at the centre of a sector.
    TorpedoAt(Sector),
    Phasers(f64),
    Shields(f64),
    Impulse(Sector),
    Warp(Quadrant),
    /// The classic order, which only picks a destination for impulse or warp.
    Move {
        course: Course,
        warp: f64,
    },
    Dock,
    Repair(Stardates),
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum PatrolRefusal {
    #[error("The {0} {verb} damaged: wait for repairs, or dock.", verb = .0.verb())]
    Damaged(ShipSystem),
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
