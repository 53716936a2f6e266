//! Gathering a varied set of puzzles from the boards of many Wars.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use rayon::prelude::*;

use super::appraisal::{Appraisal, MOST_PLANS, scene_of};
use super::boards::battles_of_war;
use super::likeness::{Likeness, likeness};
use super::paring::pare;
use crate::rules::engagement::{Action, Position};
use crate::rules::{Class, Content, Dice, Ending, Seed};
use crate::scenario::puzzles::{Puzzle, PuzzleBoard, Theme};
use crate::scenario::starting_ships;

/// So many are played at once, whatever the number of cores, so that a seed always gives the same set.
const WARS_AT_ONCE: usize = 20;
const LEAST_PERCENT_OF_SHIP: usize = 11;

/// The puzzles so far.
struct Haul {
    wanted: usize,
    puzzles: Vec<Puzzle>,
    likenesses: BTreeSet<Likeness>,
}

/// Calls `on_progress` with the number that it has so far.
pub fn mine(seed: Seed, wanted: usize, on_progress: impl Fn(usize)) -> Vec<Puzzle> {
    let (mut haul, mut dice) = (Haul { wanted, puzzles: Vec::new(), likenesses: BTreeSet::new() }, Dice::new(seed));
    while haul.puzzles.len() < wanted {
        let ships: Vec<_> =
            starting_ships(Content::built_in()).filter(|&ship| haul.wants(ship, 2) || haul.wants(ship, 3)).collect();
        let wars: Vec<_> =
            ships.into_iter().cycle().take(WARS_AT_ONCE.min(wanted)).map(|ship| (ship, dice.fork())).collect();
        let battles: Vec<_> =
            wars.into_par_iter().with_max_len(1).flat_map_iter(|(ship, dice)| battles_of_war(ship, dice)).collect();
        let found: Vec<_> = battles.into_par_iter().with_max_len(1).filter_map(|turns| haul.refine(turns)).collect();
        found.into_iter().for_each(|puzzle| haul.offer(puzzle));
        on_progress(haul.puzzles.len());
    }
    // So that neighbouring numbers are not of one ship.
    haul.puzzles.sort_by_cached_key(|_| dice.fork().state());
    haul.puzzles.into_iter().zip(1..).map(|(puzzle, number)| Puzzle { number, ..puzzle }).collect()
}

impl Haul {
    fn count(&self, is_counted: impl Fn(&Puzzle) -> bool) -> usize {
        self.puzzles.iter().filter(|puzzle| is_counted(puzzle)).count()
    }

    /// Of the whole set.
    fn share(&self, percent: usize) -> usize {
        (self.wanted * percent).div_ceil(100)
    }

    /// A tenth have two actions. Some ships give puzzles more readily than others, so room is kept for each one's share.
    fn wants(&self, ship: Class, length: usize) -> bool {
        let of_ship = |ship| self.count(|puzzle| puzzle.board.ship == ship);
        let owed = |ship| (self.wanted * LEAST_PERCENT_OF_SHIP / 100).saturating_sub(of_ship(ship));
        let owed_to_others: usize = starting_ships(Content::built_in()).filter(|&other| other != ship).map(owed).sum();
        let (long, short) =
            (self.count(|puzzle| puzzle.solution.len() > 2), self.count(|puzzle| puzzle.solution.len() == 2));
        of_ship(ship) < self.share(30)
            && if length > 2 { long + owed_to_others < self.share(90) } else { short < self.share(10) }
    }

    fn wants_theme(&self, theme: Theme) -> bool {
        self.count(|puzzle| puzzle.themes[0] == theme) < self.share(20)
    }

    /// One battle gives one puzzle, since its turns are much alike.
    fn refine(&self, turns: Vec<PuzzleBoard>) -> Option<Puzzle> {
        let is_wanted = |found: &Appraisal| {
            self.wants(found.board.ship, found.solution().len()) && self.wants_theme(found.themes[0])
        };
        let longest = if self.wants(turns.first()?.ship, 3) { usize::MAX } else { 2 };
        let boards = turns.into_iter().flat_map(|board| goals_for(board, longest));
        let pared = pare(boards.filter_map(Appraisal::of).find(is_wanted)?);
        let (rating, solution) = (pared.rating()?, pared.solution().into());
        Some(Puzzle { number: 0, rating, themes: pared.themes, solution, board: pared.board })
    }

    fn offer(&mut self, puzzle: Puzzle) {
        let is_wanted = self.wants(puzzle.board.ship, puzzle.solution.len()) && self.wants_theme(puzzle.themes[0]);
        if is_wanted && self.puzzles.len() < self.wanted && self.likenesses.insert(likeness(&puzzle.board)) {
            self.puzzles.push(puzzle);
        }
    }
}

/// The board with each goal that so many actions can meet, the plainest first.
fn goals_for(board: PuzzleBoard, longest: usize) -> impl Iterator<Item = PuzzleBoard> {
    let scene = scene_of(&board);
    let start = Position::of(&scene).filter(|start| start.loss_since(start) > 0);
    let feats = start.and_then(|start| feats_from(&start, longest)).unwrap_or_default();
    let most_kills = feats.iter().map(|&(kills, _)| (kills, 0)).max().filter(|&(kills, _)| kills > 0);
    let capture = feats.iter().find(|&&(_, captures)| captures > 0).map(|_| (0, 1));
    let goals = feats.first().map(|_| (0, 0)).into_iter().chain(most_kills).chain(capture);
    goals.map(move |(destroy, capture)| PuzzleBoard { destroy, capture, ..board.clone() })
}

/// The kills and captures of each solution of so many actions. `None` if there are too many plans to try.
fn feats_from(start: &Position, longest: usize) -> Option<BTreeSet<(u32, u32)>> {
    let (mut feats, mut plans) = (BTreeSet::new(), 0..MOST_PLANS);
    let mut visit = |next: &Position, _: &[Action]| {
        let (end, ending) = next.if_ended();
        feats.extend((ending == Some(Ending::Solved)).then(|| (end.kills(), end.captures())));
        if plans.next().is_some() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let is_whole = start.explore(&|next, _| next.actions_taken() < longest, &mut visit).is_continue();
    is_whole.then_some(feats)
}
