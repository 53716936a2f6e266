//! What `check` says of a scenario that is valid, but cannot be won or cannot end.

use super::harness::{Game, scenario, skirmish};
use crate::rules::Terrain;
use crate::scenario::{Scenario, builtins};
use crate::tactics::warnings;

const YOU: &str = "class = 'federation', at = [0, 0]";
const FAR: &str = "class = 'starship', tactic = 'hold', at = [9, 9]";

fn of(source: &str) -> String {
    warnings::of(&scenario(source), || false).join("\n")
}

fn engagement(ships: &[&str], rest: &str) -> String {
    skirmish(ships, rest).replace("'skirmish'", "'engagement'")
}

#[test]
fn no_built_in_scenario_draws_one() {
    for builtin in builtins() {
        assert_eq!(of(builtin.id), "", "{}", builtin.id);
    }
}

#[test]
fn each_cause_is_named() {
    let wall = "star = [{ at = [5, 0], to = [5, 9] }]";
    let convoy = "class = 'transport', ally = true, tactic = 'convoy'";
    let (defend, reach) =
        ("objective = 'defend'\nbeacon = [{ at = [8, 8] }]", "objective = 'reach'\nbeacon = [{ at = [8, 8] }]");
    for (source, words) in [
        (skirmish(&[YOU], ""), "there is no enemy"),
        (
            skirmish(&[YOU, "class = 'starship', arrives = 9"], "turns = 5"),
            "cannot be won: Starship `arrives` on turn 9",
        ),
        (skirmish(&[YOU, FAR], wall), "it may never end: you have no route to Starship"),
        (skirmish(&[YOU, "class = 'starship', at = [9, 9]"], wall), "no route to Starship"),
        (skirmish(&[YOU, FAR], "turns = 7"), "destroying Starship takes at least 8 turns"),
        (
            skirmish(&[YOU, "class = 'starship', count = 4"], "turns = 3"),
            "destroying every enemy takes at least 4 turns",
        ),
        (skirmish(&["class = 'federation', remove = ['beam']", FAR], ""), "your weapons cannot destroy Starship"),
        (
            skirmish(&["class = 'federation', damage = 40", "class = 'starship', add = ['auto_repair']"], ""),
            "your weapons cannot destroy",
        ),
        (skirmish(&[YOU], &format!("{reach}\n{wall}")), "no route to a beacon"),
        (skirmish(&[YOU], &format!("{reach}\nturns = 7")), "reaching a beacon takes at least 8 turns"),
        (skirmish(&[YOU, &format!("{convoy}, count = 2"), FAR], defend), "there are 2 of them, and only 1 beacon"),
        (
            skirmish(&[YOU, &format!("{convoy}, at = [0, 1]"), FAR], &format!("{defend}\n{wall}")),
            "Transport has no route to one",
        ),
        (
            skirmish(&[YOU, "class = 'transport', ally = true, tactic = 'hold', at = [1, 1]", FAR], defend),
            "Transport never moves",
        ),
        (engagement(&[YOU, "class = 'klingon'"], "bonus = 'black_hole'"), "cannot be met: there is no black hole"),
        (
            engagement(&[YOU, "class = 'klingon', marked = true, arrives = 4"], "objective = 'capture'\nturns = 3"),
            "cannot be won: Klingon 1 `arrives`",
        ),
        (engagement(&[YOU, "class = 'klingon', hull = 90"], "turns = 2"), "the ace won none of 30 games"),
        (
            skirmish(
                &[
                    "class = 'starship', hull = 1, shields = 0, at = [0, 0]",
                    "class = 'jemhadar', tactic = 'hunt', hull = 9000",
                ],
                "",
            ),
            "the ace won none",
        ),
    ] {
        assert!(of(&source).contains(words), "{source}\ngave: {}", of(&source));
    }
}

#[test]
fn what_can_only_just_be_won_draws_none() {
    let pushed = [
        YOU,
        "class = 'transport', ally = true, tactic = 'hold', at = [0, 1]",
        "class = 'borg', tactic = 'hold', at = [7, 7]",
    ];
    assert_eq!(of(&engagement(&pushed, "objective = 'escort'\nturns = 1\nbeacon = [{ at = [0, 2] }]")), "");
    let sure = "class = 'federation', at = [0, 0], damage = 880";
    assert_eq!(of(&skirmish(&[sure, FAR], "turns = 8")), "");
    assert_eq!(of(&skirmish(&[&format!("{sure}, range = 2"), FAR], "star = [{ at = [5, 0], to = [5, 9] }]")), "");
    assert_eq!(of(&skirmish(&[YOU], "objective = 'reach'\nbeacon = [{ at = [8, 8] }]\nturns = 8")), "");
}

#[test]
fn a_fault_that_only_some_seeds_have_comes_with_its_odds() {
    let walled = of(&skirmish(
        &["class = 'federation'", "class = 'starship', tactic = 'hold'"],
        "size = 6\nstar = [{ count = 20 }]",
    ));
    assert!(walled.ends_with("no route to Starship (with 29 of the first 100 seeds)"), "{walled}");
}

#[test]
fn a_trial_that_runs_out_of_time_says_so() {
    let warned = warnings::of(&scenario(&skirmish(&[YOU, FAR], "")), || true);
    assert_eq!(warned, ["it may never end: the ace had neither won nor lost when it was stopped, after 1 turn"]);
}

#[test]
fn ships_start_in_a_nebula_when_nothing_else_is_free() {
    let fog = |ships: u32| {
        skirmish(
            &["class = 'federation'", &format!("class = 'klingon', count = {ships}"), "class = 'borg', at = [1, 1]"],
            "size = 3\nnebula = [{ at = [0, 0], to = [1, 2] }]\nstar = [{ count = 2 }]",
        )
    };
    for seed in 0..20 {
        let opening = Game::from_source(&fog(5), seed).record.opening;
        assert_eq!(opening.validate(), Ok(()));
        assert_eq!(opening.ships.iter().filter(|ship| opening.terrain_at(ship.at) == Some(Terrain::Nebula)).count(), 6);
    }
    assert!(Scenario::parse("fog", &fog(6)).unwrap_err().to_string().contains("no room"));
}
