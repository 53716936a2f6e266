//! Illegal orders. `Game::refusal` checks for each that the game and the dice are untouched.

use super::cruiser;
use crate::rules::{Bounds, Prompt, Refusal, Sector};
use crate::tests::harness::Game;
use crate::tests::plan::Plan;

const OFF_GALAXY: Refusal = Refusal::OffGalaxy(Bounds { first: 0, last: 9 });

fn cornered() -> Game {
    Plan::skirmish().player("federation", [0, 0]).enemy("starship", [0, 1]).enemy("borg", [0, 2]).start()
}

#[test]
fn an_order_for_another_prompt_is_refused() {
    let mut game = cornered();
    for (prompt, orders) in [
        (Prompt::Move, ["torpedo 0 1", "phasers 0 1"]),
        (Prompt::Torpedo, ["move s", "phasers 0 1"]),
        (Prompt::Phasers, ["move s", "torpedo 0 1"]),
    ] {
        for order in orders {
            assert_eq!(game.refusal(order), Refusal::WrongPrompt(prompt));
        }
        game.play("pass");
    }
}

#[test]
fn a_move_off_the_galaxy_too_far_or_onto_a_ship_is_refused() {
    let mut game = cornered();
    assert_eq!(game.refusal("move n"), OFF_GALAXY);
    assert_eq!(game.refusal("move sw"), OFF_GALAXY);
    assert_eq!(game.refusal("move 2 0"), Refusal::NotAdjacent(Sector::new(2, 0)));
    assert_eq!(game.refusal("move e"), Refusal::Occupied(Sector::new(0, 1)));
    assert_eq!(game.refusal("move 0 0"), Refusal::AlreadyThere);
}

#[test]
fn the_far_edges_cannot_be_crossed_either() {
    let mut game = Plan::skirmish().player("federation", [9, 9]).enemy("starship", [0, 0]).start();
    assert_eq!([game.refusal("move s"), game.refusal("move e")], [OFF_GALAXY; 2]);
}

#[test]
fn a_shot_needs_another_ship_in_an_adjacent_sector() {
    let mut game = cornered();
    for weapon in ["torpedo", "phasers"] {
        game.play("pass");
        let mut at = |sector| game.refusal(&format!("{weapon} {sector}"));
        assert_eq!(at("-1 0"), OFF_GALAXY);
        assert_eq!(at("2147483647 -2147483648"), OFF_GALAXY);
        assert_eq!(at("0 2"), Refusal::NotAdjacent(Sector::new(0, 2)));
        assert_eq!(at("1 1"), Refusal::NoShip(Sector::new(1, 1)));
        assert_eq!(at("0 0"), Refusal::OwnShip);
    }
}

#[test]
fn an_ally_cannot_be_fired_on() {
    let mut game = cruiser().ally("hold", [5, 6]).enemy("starship", [0, 0]).start();
    assert_eq!(game.play("pass").refusal("torpedo 5 6"), Refusal::Friendly);
}
