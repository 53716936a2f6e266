//! Scans, the chart and the condition.

use super::enterprise;
use crate::rules::patrol::{ChartEntry, Condition, Survey};
use crate::rules::{Quadrant, Sector};
use crate::tests::harness::Game;
use crate::tests::plan::At;

fn entry(game: &Game, quadrant: At) -> ChartEntry {
    game.view().chart.unwrap().entry(quadrant.into())
}

fn surveyed(game: &Game) -> usize {
    let chart = game.view().chart.unwrap();
    Quadrant::all().filter(|&quadrant| chart.entry(quadrant).survey.is_some()).count()
}

#[test]
fn the_short_range_scan_shows_this_quadrant_or_when_damaged_the_adjacent_sectors() {
    for (plan, seen, stars) in
        [(enterprise(), [true, true, false], 2), (enterprise().damaged("short_range_sensors"), [true, false, false], 1)]
    {
        let plan = plan.klingon([4, 2], 300.0).klingon([5, 3], 300.0).distant_klingon();
        let game = plan.terrain("star", [6, 1]).terrain("star", [7, 1]).start();
        assert_eq!(([1, 2, 3].map(|id| game.is_seen(id)), game.view().terrain().len()), (seen, stars));
        assert_eq!(game.view().is_dark(Sector::new(7, 1)), stars == 1);
    }
}

#[test]
fn the_long_range_scan_counts_klingons_bases_and_stars_in_the_nine_quadrants_around() {
    let plan = enterprise().klingon([1, 1], 300.0).with("quadrant = [3, 5]").distant_klingon();
    let game = plan.with("[[star]]\nquadrant = [3, 5]\ncount = 3\n[[starbase]]\nquadrant = [3, 5]").start();
    assert_eq!(entry(&game, [3, 5]), ChartEntry { survey: Some(Survey { klingons: 1, stars: 3 }), starbases: 1 });
    assert_eq!((surveyed(&game), entry(&game, [8, 8]).survey), (9, None));
}

#[test]
fn the_chart_keeps_earlier_scans_and_follows_kills() {
    let mut game = enterprise().klingon([5, 2], 10.0).distant_klingon().start();
    assert_eq!(surveyed(game.play("phasers 100; warp 1 1")), 9 + 4);
    assert_eq!(entry(&game, [4, 4]).survey, Some(Survey::default()));
}

#[test]
fn starbases_are_on_the_chart_from_the_start() {
    let game = enterprise().distant_klingon().with("[[starbase]]\nquadrant = [1, 8]").start();
    assert_eq!(entry(&game, [1, 8]), ChartEntry { survey: None, starbases: 1 });
}

#[test]
fn damaged_long_range_sensors_chart_only_her_own_quadrant_until_repaired() {
    let mut game = enterprise().damaged("long_range_sensors").distant_klingon().start();
    assert_eq!(surveyed(&game), 1);
    assert_eq!(surveyed(game.play("repair 1")), 9);
}

#[test]
fn a_damaged_computer_shows_no_chart_and_records_nothing() {
    let mut game = enterprise().damaged("computer").distant_klingon().with("[[starbase]]\nquadrant = [1, 8]").start();
    assert_eq!(entry(game.play("warp 4 7"), [1, 8]), ChartEntry::default());
    game.play("repair 1");
    assert_eq!((entry(&game, [4, 4]).survey, entry(&game, [1, 8]).starbases, surveyed(&game)), (None, 1, 9));
}

#[test]
fn the_condition_is_docked_then_red_then_yellow_then_green() {
    let condition = |game: &Game| game.view().condition().unwrap();
    let mut game = enterprise().with("energy = 399").klingon([1, 1], 300.0).terrain("starbase", [5, 2]).start();
    assert_eq!(condition(&game), Condition::Red);
    assert_eq!(condition(game.play("dock")), Condition::Docked);
    assert_eq!(condition(&enterprise().damaged("short_range_sensors").klingon([1, 8], 1.0).start()), Condition::Red);
    assert_eq!(condition(&enterprise().with("energy = 399").distant_klingon().start()), Condition::Yellow);
    assert_eq!(condition(&enterprise().with("energy = 400").distant_klingon().start()), Condition::Green);
}
