//! What a generated battle is to be. Its board is left to the dice.

use super::{Opening, TerrainCounts};
use crate::rules::{Bonus, Class, Objective, Rules};

pub(in crate::rules) struct Terms<'a> {
    /// The game whose own kind of each class is dealt.
    pub rules: Rules,
    pub objective: Objective,
    /// One, or two that are rivals. They take turns to send a ship, and the first ship of each comes first.
    pub fleets: Vec<&'a [Class]>,
    /// In place of the very first ship.
    pub flagship: Option<Class>,
    /// The turn on which each enemy comes.
    pub arrivals: Vec<u32>,
    /// Of the ship to intercept or to capture, unless it is a flagship.
    pub marked_hull: u32,
    pub resolve: u32,
    pub bonus: Option<Bonus>,
    pub turns: u32,
    pub opening: Opening,
    pub terrain: &'a TerrainCounts,
}
