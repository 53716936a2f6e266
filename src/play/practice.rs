//! One turn played for its own sake: a puzzle, or a turn that was missed. It is no game to save or to score.

use std::sync::Arc;

use bevy::prelude::*;
use jiff::civil::Date;

use super::replay::Opener;
use super::{Files, Game, Screen};
use crate::record::{Posed, PuzzleLog, PuzzleStep, Record};
use crate::rules::engagement::EngagementOrder;
use crate::rules::{Order, Outcome, bare_world};
use crate::scenario::puzzles::{Puzzle, Theme};
use crate::tactics::engagement::orders_of;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    /// It counts for the day on which it was chosen, even if that ends before it is answered.
    Daily(&'static Puzzle, Date),
    Training(&'static Puzzle, Option<Theme>),
    /// From the player's own puzzles.
    Kept,
    /// Straight from a game's debrief, which it leads back to.
    Debrief,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Help {
    None,
    /// So many of the solution's actions are already taken, and the next is shown.
    Nudge(usize),
    /// The solution plays by itself.
    Solution,
}

#[derive(Clone)]
pub struct Exercise {
    pub source: Source,
    pub help: Help,
    pub start: Arc<Record>,
    pub solution: Arc<[EngagementOrder]>,
}

#[derive(Resource)]
pub struct Practice {
    pub exercise: Exercise,
    /// The player's rating before this puzzle was opened.
    pub rating_before: u32,
    /// Whether it follows straight on from another try at the same puzzle.
    pub is_retry: bool,
    /// As it stands once the answer is in.
    pub log: Option<PuzzleLog>,
    pub(super) opener: Opener,
}

impl Exercise {
    fn shipped(puzzle: &Puzzle, source: Source) -> Self {
        let start = Record::begin(puzzle.setup(), &mut bare_world());
        let solution = start.view().position().map(|now| orders_of(&now, &puzzle.solution)).unwrap_or_default();
        Self { source, help: Help::None, start: start.into(), solution: solution.into() }
    }

    pub fn daily(puzzle: &'static Puzzle, day: Date) -> Self {
        Self::shipped(puzzle, Source::Daily(puzzle, day))
    }

    pub fn training(puzzle: &'static Puzzle, theme: Option<Theme>) -> Self {
        Self::shipped(puzzle, Source::Training(puzzle, theme))
    }

    /// `solved` is the position, and then the better plan.
    pub fn missed(solved: &Record, source: Source) -> Self {
        let battle_order = |order| if let Order::Engagement(order) = order { Some(order) } else { None };
        let solution = solved.steps.iter().filter_map(|step| battle_order(step.order?)).collect();
        Self { source, help: Help::None, start: solved.back_at_position().into(), solution }
    }

    pub fn with(&self, help: Help) -> Self {
        Self { help, ..self.clone() }
    }

    /// The actions that stand in a game of it, which leaves out those that were undone.
    pub fn taken_in(&self, record: &Record) -> Vec<EngagementOrder> {
        let mut taken = Vec::new();
        for step in record.steps.iter().skip(self.start.steps.len()) {
            match step.order {
                Some(Order::Engagement(EngagementOrder::Undo)) => taken.truncate(taken.len().saturating_sub(1)),
                Some(Order::Engagement(order @ EngagementOrder::Act(_))) => taken.push(order),
                _ => {}
            }
        }
        taken
    }

    /// A nudge that keeps as much of this game as follows the solution.
    pub fn nudge_for(&self, record: &Record) -> Help {
        Help::Nudge(self.taken_in(record).iter().zip(&*self.solution).take_while(|(own, right)| own == right).count())
    }

    /// The game as the player is given it.
    pub fn opening(&self) -> Record {
        let mut record = Record::clone(&self.start);
        if let Help::Nudge(kept @ 1..) = self.help {
            let mut world = bare_world();
            record.resume(&mut world);
            for &order in &self.solution[..kept] {
                record.submit(order.into(), &mut world).expect("the player has just given it");
            }
        }
        record
    }

    pub fn puzzle(&self) -> Option<&'static Puzzle> {
        match self.source {
            Source::Daily(puzzle, _) | Source::Training(puzzle, _) => Some(puzzle),
            Source::Kept | Source::Debrief => None,
        }
    }

    pub fn posed(&self) -> Posed {
        match self.source {
            Source::Daily(puzzle, day) => Posed::of(puzzle, Some(day)),
            Source::Training(puzzle, _) => Posed::of(puzzle, None),
            Source::Kept | Source::Debrief => Posed::MissedTurn(self.start.position_id()),
        }
    }

    fn note(&self, step: PuzzleStep, files: &mut Files) {
        let noted = files.home.note_step(self.posed(), step);
        files.or_warn(noted);
    }
}

impl Practice {
    /// Help is noted at once, so that it counts even if the puzzle is left and opened again.
    pub(super) fn begin(exercise: Exercise, last: Option<Self>, opener: Opener, files: &mut Files) -> Self {
        let last_try = last.as_ref().filter(|last| last.exercise.posed() == exercise.posed());
        let is_retry = last_try.is_some();
        let rating_before = last_try.map_or_else(|| files.puzzle_log().rating(), |last| last.rating_before);
        match exercise.help {
            Help::None => {}
            Help::Nudge(_) => exercise.note(PuzzleStep::Stumbled, files),
            Help::Solution => exercise.note(PuzzleStep::SawSolution, files),
        }
        let opener = match exercise.source {
            Source::Debrief => last.map_or(opener, |last| last.opener),
            Source::Daily(..) | Source::Training(..) | Source::Kept => Opener::Screen(Screen::Puzzles),
        };
        Self { exercise, rating_before, is_retry, log: None, opener }
    }
}

pub(super) fn mark_answer(mut practice: ResMut<Practice>, game: Res<Game>, mut files: ResMut<Files>) {
    let Some(outcome) = game.record.outcome().filter(|_| practice.log.is_none()) else { return };
    if practice.exercise.help != Help::Solution {
        let step = if outcome == Outcome::Won { PuzzleStep::Solved } else { PuzzleStep::Stumbled };
        practice.exercise.note(step, &mut files);
    }
    practice.log = Some(files.puzzle_log());
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scenario::puzzles;

    #[test]
    fn a_nudge_keeps_what_follows_the_solution_and_undoes_the_rest() {
        let puzzle = puzzles::shipped().iter().find(|puzzle| puzzle.solution.len() >= 4).unwrap();
        let exercise = Exercise::training(puzzle, None);
        let (mut record, mut world) = (exercise.opening(), bare_world());
        record.resume(&mut world);
        let [first, second, third] = [0, 1, 2].map(|step| exercise.solution[step]);
        for order in [first, second, third, EngagementOrder::Undo] {
            record.submit(order.into(), &mut world).unwrap();
        }
        let on_the_path = record.scene().clone();
        let view = record.view();
        let stray = view.position().unwrap().actions().map(EngagementOrder::Act).find(|&order| order != third).unwrap();
        record.submit(stray.into(), &mut world).unwrap();

        assert_eq!(exercise.nudge_for(&record), Help::Nudge(2));
        assert_eq!(exercise.with(Help::Nudge(2)).opening().scene(), &on_the_path);
    }
}
