//! The one source of chance in the rules.

use std::fmt;

use bevy::ecs::prelude::*;
use bevy::reflect::Reflect;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::{Occupancy, Sector};

pub type Seed = u64;

/// A generator that gives the same numbers on every platform and can be saved.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: Seed) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Dice for one decision. However many numbers it takes, these dice advance by one.
    pub fn fork(&mut self) -> Self {
        Self::new(self.0.random())
    }

    pub fn roll(&mut self, roll: Roll) -> u32 {
        roll.min + self.0.random_range(0..roll.faces()) * roll.step
    }

    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        self.0.random_range(low..=high)
    }

    /// From 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f64 {
        self.0.random()
    }

    pub fn amount(&mut self, [low, high]: [f64; 2]) -> f64 {
        low + (high - low) * self.fraction()
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.fraction() < probability
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        let last = i32::try_from(choices.len().checked_sub(1)?).ok()?;
        Some(choices[self.between(0, last) as usize])
    }

    pub fn free_sector(&mut self, board: &Occupancy) -> Option<Sector> {
        board.free_sectors().next()?;
        let bounds = board.bounds();
        let (first, last) = (bounds.first, bounds.last);
        std::iter::repeat_with(|| Sector::new(self.between(first, last), self.between(first, last)))
            .find(|&at| board.is_free(at))
    }
}

/// The values `min`, `min + step`, … `max`, each equally likely.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Roll {
    pub min: u32,
    pub max: u32,
    pub step: u32,
}

impl Roll {
    pub const fn whole_numbers(min: u32, max: u32) -> Self {
        Self { min, max, step: 1 }
    }

    pub fn faces(self) -> u32 {
        (self.max - self.min) / self.step + 1
    }

    pub fn values(self) -> impl Iterator<Item = u32> {
        (self.min..=self.max).step_by(self.step as usize)
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.faces() {
            1 => write!(f, "{}", self.min),
            _ => write!(f, "{}–{}", self.min, self.max),
        }
    }
}
