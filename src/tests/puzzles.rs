//! A puzzle's goal, the shipped set, and the miner.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::date;
use rayon::prelude::*;

use super::harness::{Game, setup};
use crate::rules::engagement::Position;
use crate::rules::{Content, Ending, Order, Outcome, Sector, UnknownKeys, bare_world};
use crate::scenario::puzzles::{self, Puzzle, shipped};
use crate::scenario::{Scenario, Setup};
use crate::tactics::engagement::orders_of;
use crate::tactics::puzzles::{Answers, first_prompt, likeness, mine};
use crate::tactics::{Captain, hint, sim};

/// A Klingon with 1 hull aims at a colony. One push sends it into the black hole.
fn puzzle(goal: &str, more_ships: &str) -> String {
    format!(
        "rules = 'engagement'\nobjective = 'solve'\n{goal}\ncolony = [{{ at = [1, 4] }}]\nblack_hole = [{{ at = [3, 5] }}]\n\
         ship = [{{ class = 'federation', player = true, at = [3, 3] }}, \
         {{ class = 'klingon', at = [3, 4], hull = 1, aim = 'n', tactic = 'hold' }}, {more_ships}]"
    )
}

fn ending(goal: &str, more_ships: &str, orders: &str) -> Option<Ending> {
    Game::from_source(&puzzle(goal, more_ships), 1).play(orders).ending()
}

#[test]
fn any_line_that_meets_the_goal_solves_it_and_only_when_the_turn_is_ended() {
    for (goal, orders, expected) in [
        ("", "push e", None),
        ("", "push e; end", Some(Ending::Solved)),
        ("", "move ne; end", Some(Ending::Solved)),
        ("", "push e; undo; end", Some(Ending::Unsolved)),
        ("destroy = 1", "move ne; end", Some(Ending::Unsolved)),
        ("destroy = 1", "phasers e; end", Some(Ending::Solved)),
        ("destroy = 1", "board e; end", Some(Ending::Unsolved)),
        ("capture = 1", "board e; end", Some(Ending::Solved)),
        ("capture = 1", "phasers e; end", Some(Ending::Unsolved)),
    ] {
        assert_eq!(ending(goal, "", orders), expected, "{goal}: {orders}");
    }
}

#[test]
fn the_harm_that_an_arrival_does_counts() {
    let arrival = "{ class = 'klingon', at = [2, 4], arrives = 2 }";
    assert_eq!(ending("", arrival, "move ne; end"), Some(Ending::Unsolved));
    assert_eq!(ending("destroy = 1", arrival, "move s; torpedo ne; end"), Some(Ending::Solved));
}

#[test]
fn a_goal_that_makes_no_sense_is_refused_with_its_cause() {
    for (source, cause) in [
        (puzzle("destroy = 2", ""), "as many enemies"),
        (puzzle("turns = 3", ""), "one turn"),
        (puzzle("capture = -1", ""), "`capture`"),
        (puzzle("destroy = 1", "").replace("'solve'", "'destroy'"), "for the objective"),
    ] {
        let error = Scenario::parse("p.toml", &source).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn solutions_that_leave_the_enemy_the_same_count_as_one() {
    let scene = first_prompt(setup(&puzzle("capture = 1", ""), 1).opening());
    let answers = Answers::of(&Position::of(&scene).unwrap(), u32::MAX, usize::MAX);
    assert!(answers.is_whole && answers.solving_plans > 5);
    assert_eq!(answers.solutions.iter().map(Vec::len).collect::<Vec<_>>(), [1]);
}

fn follow_hints(game: &mut Game) -> Option<Ending> {
    while let Some(hint) = hint(&game.view()) {
        game.order(hint.order);
    }
    game.ending()
}

/// Through the real schedule. Returns what is wrong with it.
fn fault_of(puzzle: &Puzzle) -> Option<&'static str> {
    let mut game = Game::new(puzzle.setup());
    let line = orders_of(&game.view().position().expect("a puzzle is an Engagement"), &puzzle.solution);
    let is_legal = line.into_iter().all(|order| game.submit(Order::from(order)).is_ok());
    [
        (is_legal && game.ending() == Some(Ending::Solved), "its line fails"),
        (follow_hints(game.restart(2)) == Some(Ending::Solved), "the hints fail"),
        (game.restart(3).fly(Captain::Greedy, 30).ending() == Some(Ending::Unsolved), "greedy solves it"),
        (game.restart(4).play("end").ending() == Some(Ending::Unsolved), "doing nothing solves it"),
    ]
    .into_iter()
    .find_map(|(holds, fault)| (!holds).then_some(fault))
}

#[test]
fn every_shipped_puzzle_is_solved_by_its_line_and_by_hints_and_lost_by_greedy_and_by_waiting() {
    let spoilt: Vec<_> = shipped().par_iter().filter_map(|puzzle| Some((puzzle.number, fault_of(puzzle)?))).collect();
    assert_eq!(spoilt, [], "a change of rules has spoilt these: docs/puzzles.md says how to retire them");
}

#[test]
fn every_shipped_puzzle_has_few_solutions_and_none_shorter_than_its_line() {
    let is_loose = |puzzle: &&Puzzle| {
        let scene = first_prompt(puzzle.setup().opening());
        let Answers { solutions, is_whole, .. } = Answers::of(&Position::of(&scene).unwrap(), u32::MAX, 2);
        !is_whole || solutions.first().map(Vec::len) != Some(puzzle.solution.len())
    };
    assert_eq!(shipped().par_iter().filter(is_loose).map(|puzzle| puzzle.number).collect::<Vec<_>>(), [0; 0]);
}

#[test]
fn random_play_solves_under_2_percent() {
    let wins = |world: &mut _, puzzle: &Puzzle| {
        let setup = puzzle.setup();
        let is_won = |&seed: &_| {
            sim::play(&Setup { seed, ..setup.clone() }, Captain::Random, world).outcome() == Some(Outcome::Won)
        };
        (0..10).filter(is_won).count()
    };
    let won: usize = shipped().par_iter().map_init(bare_world, wins).sum();
    println!("random play solves {won} of {}", 10 * shipped().len());
    assert!(50 * won < 10 * shipped().len(), "{won}");
}

#[test]
fn the_set_is_varied_and_small() {
    let all = shipped();
    let tally = |key: fn(&Puzzle) -> String| {
        let mut counts = BTreeMap::<_, usize>::new();
        all.iter().for_each(|puzzle| *counts.entry(key(puzzle)).or_default() += 1);
        counts.into_values().collect::<Vec<_>>()
    };
    assert!(all.len() >= 1000 && all.is_sorted_by(|one, next| one.number < next.number));
    assert!(tally(|puzzle| puzzle.themes[0].to_string()).iter().all(|&count| 4 * count <= all.len()));
    let ships = tally(|puzzle| puzzle.board.ship.key().into());
    assert!(ships.len() == 5 && ships.iter().all(|&count| count >= 100), "{ships:?}");
    assert!(all.iter().all(|puzzle| puzzle.board.items.len() <= 2));
    assert_eq!(all.iter().map(|puzzle| likeness(&puzzle.board)).collect::<BTreeSet<_>>().len(), all.len());
    assert!(include_str!("../../assets/puzzles.jsonl").len() <= 300_000);

    let mut by_rating: Vec<_> = all.iter().collect();
    by_rating.sort_by_key(|puzzle| puzzle.rating);
    let least_actions = |place| if place < all.len() / 10 { 2 } else { 3 };
    assert!(by_rating.iter().enumerate().all(|(place, puzzle)| puzzle.solution.len() >= least_actions(place)));
}

#[test]
fn a_board_is_like_its_reflection_and_unlike_another() {
    let (board, mut turned) = (&shipped()[0].board, shipped()[0].board.clone());
    let places = turned.enemies.iter_mut().map(|enemy| &mut enemy.at).chain(turned.terrain.values_mut().flatten());
    places.chain([&mut turned.at]).for_each(|at| *at = Sector::new(at.col, 7 - at.row));
    assert_eq!(likeness(&turned), likeness(board));
    turned.at.row += 1;
    assert_ne!(likeness(&turned), likeness(board));
}

#[test]
fn each_day_has_five_of_rising_difficulty_and_none_comes_again_for_200_days() {
    let days = date(2025, 12, 1).series(jiff::Span::new().days(1)).take(200).map(puzzles::of_day);
    let numbers: BTreeSet<_> = days
        .inspect(|five| assert!(five.is_sorted_by_key(|puzzle| puzzle.rating)))
        .flat_map(|five| five.map(|puzzle| puzzle.number))
        .collect();
    assert_eq!(numbers.len(), 1000);
}

#[test]
fn the_miner_gives_the_same_sound_puzzles_for_a_seed_on_any_number_of_cores() {
    let on =
        |threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| mine(7, 3, drop));
    let found = on(1);
    assert_eq!((found.len(), &found), (3, &on(3)));
    for puzzle in found {
        let read = Content::built_in().reading(UnknownKeys::Refused, || serde_json::from_str::<Puzzle>(&puzzle.line()));
        assert_eq!((fault_of(&puzzle), read.unwrap()), (None, puzzle));
    }
}
