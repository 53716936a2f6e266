//! The short game, rule by rule.

use super::harness::{Game, assert_chance, assert_uniform, builtin};
use super::plan::{At, Plan};
use crate::rules::{Bounds, DamageRange, Ending, Event, Hull, Outcome, Prompt, Refusal, Rules, Sector, Side, Weapon};
use crate::words;

const KEYPAD: [(&str, At); 8] = [
    ("7", [0, 0]),
    ("8", [0, 1]),
    ("9", [0, 2]),
    ("4", [1, 0]),
    ("6", [1, 2]),
    ("1", [2, 0]),
    ("2", [2, 1]),
    ("3", [2, 2]),
];

/// The computer lies to the east. Each side is given as its hull and its fixed roll.
fn alongside([hull, roll]: [u32; 2], [its_hull, its_roll]: [u32; 2]) -> Game {
    let plan = Plan::duel([1, 1]).with(&format!("hull = {hull}\ndamage = {roll}"));
    plan.enemy("fighter", [1, 2]).with(&format!("hull = {its_hull}\ndamage = {its_roll}")).start()
}

fn hulls(game: &Game) -> [u32; 2] {
    [0, 1].map(|id| game.shields_and_hull(id).1)
}

#[test]
fn two_unshielded_fighters_start_on_a_board_of_four_by_four() {
    let scene = builtin("duel").opening().scene;
    assert_eq!((scene.bounds(), scene.ships[0].at), (Bounds { first: 0, last: 3 }, Sector::new(0, 0)));
    assert_eq!(scene.ships.iter().map(|ship| ship.class.letter(ship.side)).collect::<String>(), "HC");
    for ship in &scene.ships {
        assert_eq!((ship.parts.shields_now(), ship.parts.hull_now(), ship.parts.range()), (0, 400, 1));
        assert_eq!(ship.parts.beam.unwrap().damage, DamageRange::whole_numbers(1, 100));
    }
}

#[test]
fn the_computer_starts_on_any_other_sector_with_equal_chance() {
    let mut setup = builtin("duel");
    let start = |seed| {
        setup.seed = seed;
        setup.opening().scene.ships[1].at
    };
    let others: Vec<_> = Bounds { first: 0, last: 3 }.sectors().skip(1).collect();
    assert_uniform(&(0..1500).map(start).collect::<Vec<_>>(), &others);
}

#[test]
fn the_chosen_hull_is_the_computers_alone_and_its_limit_for_repairs() {
    for hull in [1, 250, 9999] {
        let mut setup = builtin("duel");
        setup.options.enemy_hull = Some(hull);
        let hulls: Vec<_> = setup.opening().scene.ships.iter().map(|ship| (ship.side, ship.parts.hull)).collect();
        let full = |now| Some(Hull { now, max: now });
        assert_eq!(hulls, [(Side::Player, full(400)), (Side::Enemy, full(hull))]);
    }
}

#[test]
fn the_computer_moves_first_evenly_among_its_own_and_the_free_adjacent_sectors() {
    let mut game = Plan::duel([0, 0]).computer("wander", "fighter", [0, 1]).start();
    assert_uniform(&game.trials(1000, |game| game.at(1)), &[[0, 1], [0, 2], [1, 0], [1, 1], [1, 2]]);
}

#[test]
fn keypad_digits_move_the_way_that_they_lie_and_5_passes() {
    let mut game = Plan::duel([1, 1]).enemy("fighter", [3, 3]).start();
    for (digit, to) in KEYPAD.into_iter().chain([("5", [1, 1])]) {
        assert_eq!(game.restart(0).play(digit).at(0), to, "{digit}");
    }
}

#[test]
fn keypad_digits_fire_the_way_that_they_lie() {
    for (digit, at) in KEYPAD {
        let mut game = Plan::duel([1, 1]).enemy("fighter", at).start();
        assert_eq!(game.play("5").play(digit).shots(), [(0, Weapon::Phasers), (1, Weapon::Phasers)], "{digit}");
    }
}

#[test]
fn ramming_leaving_the_galaxy_and_orders_out_of_turn_are_refused() {
    let mut game = Plan::duel([0, 0]).enemy("fighter", [0, 1]).start();
    assert_eq!(game.refusal("6"), Refusal::Occupied(Sector::new(0, 1)));
    assert_eq!(game.refusal("8"), Refusal::OffGalaxy(Bounds { first: 0, last: 3 }));
    assert_eq!(game.refusal("fire e"), Refusal::WrongPrompt(Prompt::Move));
    assert_eq!(game.play("pass").refusal("move s"), Refusal::WrongPrompt(Prompt::Fire));
}

#[test]
fn there_is_an_attack_only_when_the_ships_are_adjacent() {
    let mut game = Plan::duel([0, 0]).enemy("fighter", [2, 2]).start();
    assert_eq!((game.play("pass").prompt(), game.shots()), (Some(Prompt::Move), vec![]));
    assert_eq!(game.play("move se").prompt(), Some(Prompt::Fire));
}

#[test]
fn the_computer_fires_whether_the_player_misses_or_passes() {
    let mut game = alongside([400, 100], [400, 100]);
    assert_eq!(game.play("pass; fire w").shots(), [(1, Weapon::Phasers)]);
    assert!(game.events.iter().any(|event| matches!(event, Event::Missed { .. })));
    assert_eq!(game.play("pass; pass").shots(), [(1, Weapon::Phasers)]);
    assert_eq!(hulls(&game), [280, 400]);
}

#[test]
fn the_two_rolls_are_separate_and_even_from_1_to_100() {
    let mut game = Plan::duel([1, 1]).enemy("fighter", [1, 2]).start();
    let rolls = game.trials(800, |game| [game.play("pass; fire e").rolls_at(0)[0], game.rolls_at(1)[0]]);
    let all = rolls.as_flattened();
    assert_eq!((all.iter().min(), all.iter().max()), (Some(&1), Some(&100)));
    assert_uniform(&all.iter().map(|roll| (roll - 1) / 25).collect::<Vec<_>>(), &[0, 1, 2, 3]);
    assert_chance(&rolls, 0.495, |[ours, theirs]| ours > theirs);
}

#[test]
fn shots_land_together_and_the_end_check_comes_before_repairs() {
    for (ours, theirs, outcome) in
        [(51, 50, Some(Outcome::Won)), (50, 51, Some(Outcome::Lost)), (50, 50, Some(Outcome::Draw)), (51, 51, None)]
    {
        let mut game = alongside([ours, 50], [theirs, 50]);
        assert_eq!(game.play("pass; fire e").ending().map(Ending::outcome), outcome);
        assert_eq!(game.shots().len(), 2);
        let repaired = game.events.iter().any(|event| matches!(event, Event::Regenerated { .. }));
        assert_eq!(repaired, outcome.is_none());
    }
}

#[test]
fn both_ships_regain_40_a_turn_up_to_their_starting_hull() {
    let mut game = alongside([400, 70], [200, 100]);
    assert_eq!(hulls(game.play("pass; fire e")), [340, 170]);
    assert_eq!(hulls(game.play("move w")), [380, 200]);
    assert_eq!(hulls(game.play("pass")), [400, 200]);
}

#[test]
fn zero_quits_at_either_prompt() {
    let mut game = alongside([400, 1], [400, 1]);
    for orders in ["0", "5; 0"] {
        assert_eq!(game.restart(0).play(orders).events, [Event::Ended { ending: Ending::Quit }]);
    }
}

#[test]
fn a_visit_to_the_menu_at_the_move_prompt_passes_the_move() {
    let mut game = alongside([400, 1], [400, 1]);
    assert_eq!(game.play("-1").prompt(), Some(Prompt::Cheat));
    assert_eq!(game.refusal("move n"), Refusal::WrongPrompt(Prompt::Cheat));
    assert_eq!((game.play("x").prompt(), game.at(0)), (Some(Prompt::Fire), [1, 1]));
}

#[test]
fn a_visit_at_the_attack_prompt_leaves_only_the_computer_firing() {
    let mut game = alongside([400, 100], [400, 100]);
    for visit in ["-42; x", "cheat debug"] {
        assert_eq!(game.restart(0).play("pass").play(visit).shots(), [(1, Weapon::Phasers)]);
        assert_eq!((game.scene.turn.number, hulls(&game)), (2, [340, 400]));
    }
}

#[test]
fn one_visit_can_set_both_switches_and_another_can_clear_them() {
    let mut game = alongside([400, 100], [400, 100]);
    assert_eq!(hulls(game.play("-1; i; d; x; fire e")), [400, 340]);
    assert!(game.scene.switches.debug);
    assert_eq!(hulls(game.play("-1; i; d; x; pass")), [340, 380]);
    assert!(!game.scene.switches.debug);
}

#[test]
fn the_list_of_orders_does_not_hint_at_the_menu() {
    let list = format!("{:?}", words::order_list(Rules::Duel).collect::<Vec<_>>()).to_lowercase();
    for word in ["cheat", "debug", "invuln", "negative", "minus", "hidden"] {
        assert!(!list.contains(word), "{word}");
    }
}

#[test]
fn debug_mode_logs_each_roll_and_each_hull_before_and_after() {
    let mut game = alongside([400, 70], [200, 90]);
    game.play("cheat debug; fire e").assert_logged("Roll 70. Hull 200 → 130");
    game.assert_logged("Roll 90. Hull 400 → 310");
    game.assert_logged("310 → 350");
}

#[test]
fn debug_mode_logs_each_ships_position_and_destination_even_if_it_stays() {
    let mut game = Plan::duel([0, 0]).enemy("fighter", [3, 3]).start();
    game.play("cheat debug; move e");
    let lines =
        ["You: destination 0, 1.", "Fighter: position 3, 3.", "Fighter: destination 3, 3.", "You: position 0, 1."];
    assert_eq!(game.debug_lines(), lines);
}
