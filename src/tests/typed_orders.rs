//! From a typed line to an order.

use super::harness::{Game, builtin};
use crate::rules::patrol::{Course, PatrolOrder, Stardates};
use crate::rules::{Order, Quadrant, Sector};
use crate::words::{Input, parse};

#[test]
fn letter_case_commas_and_trailing_comments_make_no_difference() {
    let game = Game::new(builtin("skirmish"));
    for typed in ["torpedo 1 2", "TORPEDO 1,2", "  Torpedo\t1, 2\r\n", "\u{feff}torpedo (1, 2) # the Borg"] {
        assert_eq!(game.read(typed), Order::Torpedo(Sector::new(1, 2)), "{typed:?}");
    }
    assert_eq!([game.read("move SE"), game.read("move 3"), game.read("3")], [Order::Move(Sector::new(1, 1)); 3]);
}

#[test]
fn blank_lines_and_comments_are_skipped() {
    let view = Game::new(builtin("duel")).view();
    for typed in ["", " \t\r\n", "# move n", "  # move n"] {
        assert_eq!(parse(typed, &view), None, "{typed:?}");
    }
}

#[test]
fn three_letters_are_enough_in_patrol() {
    let game = Game::new(builtin("patrol"));
    for (typed, order) in [
        ("tor 2.5", PatrolOrder::Torpedo(Course(2.5))),
        ("pha 600", PatrolOrder::Phasers(600.0)),
        ("shi 400", PatrolOrder::Shields(400.0)),
        ("SHE 400", PatrolOrder::Shields(400.0)),
        ("imp 1,2", PatrolOrder::Impulse(Sector::new(1, 2))),
        ("war 3 4", PatrolOrder::Warp(Quadrant::new(3, 4))),
        ("mov 1 .5", PatrolOrder::Move { course: Course(1.0), warp: 0.5 }),
        ("doc", PatrolOrder::Dock),
        ("rep 2", PatrolOrder::Repair(Stardates(2.0))),
    ] {
        assert_eq!(game.read(typed), Order::Patrol(order), "{typed}");
    }
    for (typed, input) in
        [("sca", Input::Scan), ("cha", Input::Chart), ("dam", Input::Damage), ("res", Input::Order(Order::Quit))]
    {
        assert_eq!(parse(typed, &game.view()), Some(Ok(input)));
    }
}

#[test]
fn a_line_that_is_no_order_is_told_what_would_be() {
    for (game, typed, advice) in [
        ("skirmish", "dance", "`help`"),
        ("skirmish", "move up", "n, ne, e"),
        ("skirmish", "torpedo 1 2 3", "torpedo ROW COL"),
        ("skirmish", "phasers 99999999999 1", "phasers ROW COL"),
        ("skirmish", "-1", "keypad"),
        ("duel", "10", "keypad"),
        ("duel", "debug", "is not an order"),
        ("duel", "c", "is not an order"),
        ("duel", "i", "is not an order"),
        ("patrol", "to 1", "is not an order"),
        ("patrol", "phasers 1,000", "phasers ENERGY"),
        ("patrol", "warp 1.5 2", "warp ROW COL"),
        ("patrol", "shields", "hold 400"),
    ] {
        let misread = parse(typed, &Game::new(builtin(game)).view()).unwrap().unwrap_err().to_string();
        assert!(misread.contains(advice), "{typed}: {misread}");
    }
}

#[test]
fn only_a_blank_line_or_a_comment_goes_unanswered() {
    for game in ["skirmish", "duel", "patrol"] {
        let view = Game::new(builtin(game)).view();
        assert!(["", " \r\n", "\u{feff}", "# []"].iter().all(|line| parse(line, &view).is_none()));
        assert!(["[]", ",", "( )", ", # note"].iter().all(|line| matches!(parse(line, &view), Some(Err(_)))));
    }
}
