//! The one source of chance in the rules.
//!
//! Every recorded game depends on these exact numbers, so none of them is left to a library.

use std::fmt;

use bevy_ecs::prelude::*;
use bevy_reflect::Reflect;
use serde::{Deserialize, Serialize};

use super::{Checked, Impossible, MAX_STAT, Occupancy, Sector, stat};

pub type Seed = u64;

/// Blackman and Vigna's xoshiro256++. It is saved as text, which no tool will round.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Dice([u64; 4]);

impl Dice {
    /// The seed is spread over the state by SplitMix64.
    pub fn new(mut seed: Seed) -> Self {
        Self(std::array::from_fn(|_| {
            seed = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
            let mixed = (seed ^ (seed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
            mixed ^ (mixed >> 31)
        }))
    }

    pub fn state(&self) -> [u64; 4] {
        self.0
    }

    fn next(&mut self) -> u64 {
        let [a, b, c, d] = self.0;
        self.0 = [a ^ b ^ d, a ^ b ^ c, a ^ c ^ (b << 17), (b ^ d).rotate_left(45)];
        a.wrapping_add(d).rotate_left(23).wrapping_add(a)
    }

    /// From 0 to `count - 1`, by Canon's method: a second draw settles a product that could carry.
    fn below(&mut self, count: u32) -> u32 {
        let mut scaled = || (self.next() >> 32) * u64::from(count);
        let first = scaled();
        let could_carry = first as u32 > count.wrapping_neg();
        ((first + if could_carry { scaled() >> 32 } else { 0 }) >> 32) as u32
    }

    /// Dice for one decision. However many numbers it takes, these dice advance by one.
    pub fn fork(&mut self) -> Self {
        Self::new(self.next())
    }

    pub fn roll(&mut self, roll: DamageRange) -> u32 {
        roll.min + self.below(roll.faces()) * roll.step
    }

    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low.wrapping_add_unsigned(self.below(high.abs_diff(low) + 1))
    }

    /// From 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f64 {
        (self.next() >> 11) as f64 / (1_u64 << 53) as f64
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

    pub fn pick_among<T: Copy>(&mut self, choices: impl Iterator<Item = T>) -> Option<T> {
        self.pick(&choices.collect::<Vec<_>>())
    }

    /// Takes one out of a deck, which must not be empty.
    pub fn draw<T>(&mut self, deck: &mut Vec<T>) -> T {
        deck.remove(self.between(0, deck.len() as i32 - 1) as usize)
    }

    pub fn free_sector(&mut self, board: &Occupancy) -> Option<Sector> {
        board.free_sectors().next()?;
        let bounds = board.bounds();
        let (first, last) = (bounds.first, bounds.last);
        std::iter::repeat_with(|| Sector::new(self.between(first, last), self.between(first, last)))
            .find(|&at| board.is_free(at))
    }
}

impl From<Dice> for String {
    fn from(dice: Dice) -> Self {
        dice.0.map(|word| format!("{word:016x}")).join("-")
    }
}

impl TryFrom<String> for Dice {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let word = |digits: &str| u64::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 16);
        let words: Option<Vec<u64>> = text.split('-').map(word).collect();
        let state = words.and_then(|words| words.try_into().ok());
        state.map(Self).ok_or("`dice` must be four groups of 16 hexadecimal digits, joined by hyphens")
    }
}

/// The values `min`, `min + step`, … `max`, each equally likely.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DamageRange {
    pub min: u32,
    pub max: u32,
    pub step: u32,
}

impl DamageRange {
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

impl fmt::Display for DamageRange {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.faces() {
            1 => write!(f, "{}", self.min),
            _ => write!(f, "{}–{}", self.min, self.max),
        }
    }
}

impl Dice {
    /// A generator whose state is all zeros never leaves it, and a wandering ship would draw for ever.
    pub fn validate(&self) -> Checked {
        let mut thrown = self.clone();
        thrown.fork();
        Impossible::unless(thrown != *self, "the dice are stuck on one number")
    }
}

impl DamageRange {
    pub(in crate::rules) fn validate(self) -> Checked {
        let Self { min, max, step } = self;
        stat("its highest roll", max)?;
        Impossible::unless_within("its lowest roll", min, 0..=max)?;
        Impossible::unless_within("its roll's step", step, 1..=MAX_STAT)?;
        Impossible::unless((max - min).is_multiple_of(step), "its roll must go from lowest to highest in whole steps")
    }
}
