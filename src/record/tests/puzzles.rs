//! Grades, the rating and the streak.

use std::fs;

use jiff::civil::{Date, date};

use super::copy_of_home;
use crate::record::PuzzleStep::*;
use crate::record::{Grade, Home, Posed, PuzzleStep, Record};
use crate::rules::Ending;
use crate::scenario::puzzles::{self, Theme, shipped};

const DAY: Date = date(2027, 3, 1);

fn new_home() -> (tempfile::TempDir, Home) {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    (folder, home)
}

fn answer_day(home: &Home, day: Date, steps: [&[PuzzleStep]; 5]) {
    for (puzzle, steps) in puzzles::of_day(day).into_iter().zip(steps) {
        steps.iter().for_each(|&step| home.note_step(Posed::of(puzzle, Some(day)), step).unwrap());
    }
}

#[test]
fn the_first_answer_counts_and_the_line_to_share_shows_it() {
    let (_folder, home) = new_home();
    answer_day(
        &home,
        DAY,
        [&[Solved, SawSolution], &[Solved, Stumbled], &[Stumbled, Solved], &[SawSolution, Solved], &[]],
    );
    assert_eq!((home.puzzle_log().0.line_to_share(DAY), home.puzzle_log().0.streak(DAY)), (None, 0));
    answer_day(&home, DAY, [&[], &[], &[], &[], &[Stumbled]]);
    assert_eq!(home.puzzle_log().0.line_to_share(DAY).unwrap(), "Transwarp 425 🟩🟩🟨🟥🟥");
}

#[test]
fn the_rating_moves_with_each_first_answer_and_with_no_other() {
    let (_folder, home) = new_home();
    let after = |number, rating, day, step| {
        home.note_step(Posed::Shipped { number, rating, day }, step).unwrap();
        home.puzzle_log().0.rating()
    };
    assert_eq!([after(1, 800, None, Solved), after(2, 880, None, Stumbled)], [880, 800]);
    assert_eq!([after(2, 880, None, Solved), after(1, 800, Some(DAY), Stumbled)], [800; 2]);
}

#[test]
fn a_streak_lasts_through_today_and_a_wrong_clock_takes_nothing_from_it() {
    let (_folder, home) = new_home();
    let day = |number| date(2027, 3, number);
    for day in [day(1), day(3), day(4), date(2099, 1, 1), date(1970, 1, 1), day(5)] {
        answer_day(&home, day, [&[Solved]; 5]);
    }
    let log = home.puzzle_log().0;
    assert_eq!([2, 4, 5, 6, 7].map(|today| log.streak(day(today))), [1, 2, 3, 3, 0]);
}

#[test]
fn two_copies_of_the_game_lose_none_of_each_others_answers() {
    let (_folder, home) = new_home();
    std::thread::scope(|scope| {
        for half in shipped()[..40].chunks(20) {
            scope.spawn(|| half.iter().for_each(|puzzle| home.note_step(Posed::of(puzzle, None), Solved).unwrap()));
        }
    });
    let (log, errors) = home.puzzle_log();
    assert_eq!((log.answered(), errors), (40, Vec::new()));
}

#[test]
fn a_file_that_cannot_be_read_is_named_and_left_alone() {
    let ((folder, home), posed) = (new_home(), Posed::of(&shipped()[0], None));
    home.note_step(Posed::of(&shipped()[1], None), Solved).unwrap();
    let (path, newer) = (folder.path().join("puzzles/1.json"), r#"{"format":"transwarp-attempt","version":9}"#);
    fs::write(&path, newer).unwrap();
    assert!(home.note_step(posed, Solved).is_err());
    let (log, errors) = home.puzzle_log();
    assert_eq!((log.answered(), &errors[0].file, fs::read_to_string(&path).unwrap()), (1, &path, newer.into()));
}

#[test]
fn training_keeps_to_the_theme_and_the_rating_and_never_repeats_or_spoils_today() {
    let (_folder, home) = new_home();
    for _ in 0..30 {
        let log = home.puzzle_log().0;
        let next = log.next_in_training(Some(Theme::Crossfire), DAY).unwrap();
        assert!(next.themes.contains(&Theme::Crossfire) && !puzzles::of_day(DAY).contains(&next));
        assert_eq!(log.grade(Posed::of(next, None)), None);
        assert!(log.next_in_training(None, DAY).unwrap().rating.abs_diff(log.rating()) < 600);
        home.note_step(Posed::of(next, None), Solved).unwrap();
    }
}

#[test]
fn the_first_attempts_and_missed_turns_still_load() {
    let (log, errors) = copy_of_home("version-1").1.puzzle_log();
    let posed = Posed::Shipped { number: 12, rating: 800, day: Some(DAY) };
    assert_eq!((log.grade(posed), log.rating(), errors), (Some(Grade::FirstTry), 880, Vec::new()));
    let (_folder, home) = copy_of_home("version-3");
    let solved = Record::read(&home.missed_turns().games[0].path).unwrap();
    assert_eq!(solved.scene().turn.ending, Some(Ending::Solved));
    assert_eq!(Some(solved.back_at_position().position_id()), home.missed_turns().games[0].position_id());
}
