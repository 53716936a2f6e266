//! How each puzzle went, and the rating and streak that follow from that.
//!
//! Each attempt is a file of its own, named after its puzzle. The rating and the streak are worked out from those, and
//! nothing is put in order by the clock, so neither a second copy of the game nor a wrong date can undo anything.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::kinds::ATTEMPT;
use super::{Fault, FileError, GameId, Home, disk};
use crate::scenario::day_number;
use crate::scenario::puzzles::{self, Puzzle, Theme};

pub(super) const FOLDER: &str = "puzzles";
const FIRST_RATING: f64 = 800.0;
const LEAST_RATING: f64 = 100.0;
/// The most that one answer moves a rating: far while it is a guess, and then less.
const EARLY_STEP: f64 = 160.0;
const LATE_STEP: f64 = 40.0;
const EARLY_ANSWERS: usize = 10;
/// Training draws from this many of the nearest ratings.
const NEAREST: usize = 20;

/// Which puzzle an attempt is at.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Posed {
    /// `day` is for one of a day's five. The rating is kept, since the puzzle may be retired.
    Shipped {
        number: u32,
        rating: u32,
        day: Option<Date>,
    },
    MissedTurn(GameId),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    FirstTry,
    /// Solved after a wrong answer or a nudge.
    Helped,
    /// It has had one of those, and is not solved yet.
    Unsolved,
    /// The solution was shown before it was found.
    Shown,
}

impl Grade {
    pub fn is_solved(self) -> bool {
        matches!(self, Self::FirstTry | Self::Helped)
    }
}

/// What the player has just done about a puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PuzzleStep {
    Solved,
    /// A wrong answer, or a nudge.
    Stumbled,
    SawSolution,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Attempt {
    puzzle: Posed,
    /// How many attempts came before it.
    place: usize,
    grade: Grade,
}

#[derive(Clone, Debug, Default)]
pub struct PuzzleLog(Vec<Attempt>);

impl Posed {
    pub fn of(puzzle: &Puzzle, day: Option<Date>) -> Self {
        Self::Shipped { number: puzzle.number, rating: puzzle.rating, day }
    }

    fn file_name(self) -> String {
        match self {
            Self::Shipped { number, day: None, .. } => format!("{number}.json"),
            Self::Shipped { number, day: Some(day), .. } => format!("{number}-on-{day}.json"),
            Self::MissedTurn(id) => format!("missed-{}", id.file_name()),
        }
    }
}

impl Home {
    /// With the files that could not be read.
    pub fn puzzle_log(&self) -> (PuzzleLog, Vec<FileError>) {
        let (mut attempts, errors) = ATTEMPT.read_folder::<Attempt>(&self.folder(FOLDER));
        attempts.sort_by_cached_key(|attempt| (attempt.place, attempt.puzzle.file_name()));
        (PuzzleLog(attempts), errors)
    }

    /// A file that cannot be read is left as it is.
    pub fn note_step(&self, puzzle: Posed, step: PuzzleStep) -> Result<(), FileError> {
        let (folder, path) = (self.folder(FOLDER), self.folder(FOLDER).join(puzzle.file_name()));
        let earlier = match ATTEMPT.read_json::<Attempt>(&path) {
            Err(FileError { fault: Fault::Missing, .. }) => None,
            read => Some(read?),
        };
        let is_missed_turn = matches!(puzzle, Posed::MissedTurn(_));
        let grade = match (earlier.map(|attempt| attempt.grade), step) {
            (None, PuzzleStep::Solved) => Grade::FirstTry,
            (None, PuzzleStep::Stumbled) => Grade::Unsolved,
            (None | Some(Grade::Unsolved), PuzzleStep::SawSolution) => Grade::Shown,
            (Some(Grade::Unsolved), PuzzleStep::Solved) => Grade::Helped,
            // A missed turn counts for nothing, so it can be ticked off whenever it is mastered.
            (Some(Grade::Shown), PuzzleStep::Solved) if is_missed_turn => Grade::Helped,
            _ => return Ok(()),
        };
        let attempt = match earlier {
            Some(attempt) => Attempt { grade, ..attempt },
            None => Attempt { puzzle, place: disk::list(&folder, "json")?.len(), grade },
        };
        ATTEMPT.write_json(&path, &attempt)
    }
}

impl PuzzleLog {
    pub fn grade(&self, puzzle: Posed) -> Option<Grade> {
        self.0.iter().find(|attempt| attempt.puzzle == puzzle).map(|attempt| attempt.grade)
    }

    /// The number, rating and grade of each puzzle, when it was first met.
    fn first_answers(&self) -> impl Iterator<Item = (u32, u32, Grade)> {
        let mut met = BTreeSet::new();
        self.0.iter().filter_map(move |attempt| match attempt.puzzle {
            Posed::Shipped { number, rating, .. } => met.insert(number).then_some((number, rating, attempt.grade)),
            Posed::MissedTurn(_) => None,
        })
    }

    pub fn answered(&self) -> usize {
        self.first_answers().count()
    }

    /// By Elo's rule, with each first answer as a game against the puzzle.
    pub fn rating(&self) -> u32 {
        let after = |own: f64, (index, (_, rating, grade)): (usize, (_, u32, _))| {
            let expected = 1.0 / (1.0 + libm::exp10((f64::from(rating) - own) / 400.0));
            let step = if index < EARLY_ANSWERS { EARLY_STEP } else { LATE_STEP };
            (own + step * (f64::from(grade == Grade::FirstTry) - expected)).max(LEAST_RATING)
        };
        self.first_answers().enumerate().fold(FIRST_RATING, after).round() as u32
    }

    pub fn grades_on(&self, day: Date) -> [Option<Grade>; puzzles::A_DAY] {
        puzzles::of_day(day).map(|puzzle| self.grade(Posed::of(puzzle, Some(day))))
    }

    /// The days in a row, up to today or yesterday, on which all five were answered.
    pub fn streak(&self, today: Date) -> usize {
        let mut answers = BTreeMap::<_, usize>::new();
        for attempt in &self.0 {
            if let Posed::Shipped { day: Some(day), .. } = attempt.puzzle {
                *answers.entry(day_number(day)).or_default() += 1;
            }
        }
        let is_done = |day: &i64| answers.get(day).is_some_and(|&count| count >= puzzles::A_DAY);
        let last = day_number(today) - i64::from(!is_done(&day_number(today)));
        (0..).map(|ago| last - ago).take_while(is_done).count()
    }

    /// Once all five have been answered. It gives nothing away.
    pub fn line_to_share(&self, day: Date) -> Option<String> {
        let square = |grade| match grade {
            Grade::FirstTry => '🟩',
            Grade::Helped => '🟨',
            Grade::Unsolved | Grade::Shown => '🟥',
        };
        let squares: Option<String> = self.grades_on(day).into_iter().map(|grade| grade.map(square)).collect();
        Some(format!("Transwarp {} {}", day_number(day) + 1, squares?))
    }

    /// One near the player's rating. It is never one of today's five, and is new while any is.
    pub fn next_in_training(&self, theme: Option<Theme>, today: Date) -> Option<&'static Puzzle> {
        let (own, met) = (self.rating(), BTreeSet::from_iter(self.first_answers().map(|(number, ..)| number)));
        let todays = puzzles::of_day(today).map(|puzzle| puzzle.number);
        let suits = |puzzle: &&Puzzle| {
            theme.is_none_or(|theme| puzzle.themes.contains(&theme)) && !todays.contains(&puzzle.number)
        };
        let (old, new): (Vec<_>, Vec<_>) =
            puzzles::shipped().iter().filter(suits).partition(|puzzle| met.contains(&puzzle.number));
        let mut choices = if new.is_empty() { old } else { new };
        choices.sort_by_key(|puzzle| puzzle.rating.abs_diff(own));
        choices[..NEAREST.min(choices.len())].choose(&mut rand::rng()).copied()
    }
}
