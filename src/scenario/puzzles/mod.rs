//! The puzzles that ship with the game, and which five belong to a day.

mod board;

use std::sync::LazyLock;

pub use board::{Enemy, PuzzleBoard};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::calendar::{day_number, today};
use super::{Scenario, Setup};
use crate::rules::engagement::Action;
use crate::rules::{Content, UnknownKeys};

/// What they go by wherever a scenario is named.
pub const NAME: &str = "puzzle";
pub const A_DAY: usize = 5;
/// A prime, so that the days go through every puzzle of a band before any comes again, and not from easy to hard.
const STRIDE: i64 = 7919;

/// A line of `assets/puzzles.jsonl`, where it is an array of these fields.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Puzzle {
    pub number: u32,
    pub rating: u32,
    /// The main one first.
    pub themes: Vec<Theme>,
    /// One of the shortest.
    pub solution: Vec<Action>,
    pub board: PuzzleBoard,
}

/// Something that happens in every solution. The more striking come first.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::VariantArray, strum::Display,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Theme {
    BlockedArrival,
    Nova,
    BlackHole,
    BodyBlock,
    Chain,
    Crossfire,
    Capture,
    Cover,
    TwoForOne,
    Collision,
    Ambush,
}

/// In order of number. One that has been retired leaves a gap.
pub fn shipped() -> &'static [Puzzle] {
    static SHIPPED: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let read = |line| serde_json::from_str(line).unwrap_or_else(|error| panic!("assets/puzzles.jsonl: {error}"));
        let lines = include_str!("../../../assets/puzzles.jsonl").lines();
        Content::built_in().reading(UnknownKeys::Refused, || lines.map(read).collect())
    });
    &SHIPPED
}

/// One from each fifth of the ratings, the easiest first.
pub fn of_day(day: Date) -> [&'static Puzzle; A_DAY] {
    static BY_RATING: LazyLock<Vec<&Puzzle>> = LazyLock::new(|| {
        let mut all: Vec<_> = shipped().iter().collect();
        all.sort_by_key(|puzzle| puzzle.rating);
        all
    });
    let band = BY_RATING.len() / A_DAY;
    let place = (day_number(day) * STRIDE).rem_euclid(band as i64) as usize;
    std::array::from_fn(|index| BY_RATING[index * band + place])
}

/// The one that [`NAME`] means by itself.
pub fn first_of_today() -> &'static Puzzle {
    of_day(today())[0]
}

impl Puzzle {
    pub fn numbered(number: u32) -> Option<&'static Self> {
        shipped().binary_search_by_key(&number, |puzzle| puzzle.number).ok().map(|index| &shipped()[index])
    }

    pub fn setup(&self) -> Setup {
        let scenario = self.board.scenario(&format!("Puzzle {}", self.number));
        Setup::new(Scenario { id: Some(format!("{NAME}-{}", self.number)), ..scenario }, 1)
    }

    /// As the file has it.
    pub fn line(&self) -> String {
        let Self { number, rating, themes, solution, board } = self;
        serde_json::json!((number, rating, themes, solution, board.as_array())).to_string()
    }
}
