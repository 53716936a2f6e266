//! Two players at one screen.

use super::harness::{Game, scenario};
use crate::record::Verified;
use crate::rules::engagement::{EngagementOrder, EngagementRefusal};
use crate::rules::versus::Round;
use crate::rules::{Commander, Ending, Prompt, Refusal, Sector, ShipId, Side};
use crate::scenario::Scenario;
use crate::tactics::engagement::Preview;
use crate::tactics::{self, Captain};

/// One turn a round. The Klingon can reach the colony, and the cruiser is far from both.
const RAID: &str = "rules = 'versus'\nturns = 1\ncolony = [{ at = [1, 1] }]\n\
    ship = [{ class = 'federation', player = true, at = [7, 7] }, { class = 'klingon', at = [1, 5] }]";
const HIT: &str = "raider 1 1 3 w; end; end";
const MISS: &str = "raider 1 1 5 n; end; end";

fn raid() -> Game {
    Game::from_source(RAID, 1)
}

#[test]
fn the_raiders_go_first_and_then_the_cruiser() {
    let mut game = raid();
    let whose = |game: &Game| (game.scene.turn.awaiting.unwrap(), game.view().commander_to_act().unwrap());
    assert_eq!(whose(&game), (Prompt::Manoeuvre, Commander::First));
    assert_eq!(game.refusal("end"), EngagementRefusal::WithoutOrders(1).into());
    assert_eq!(game.refusal("move n"), Refusal::WrongPrompt(Prompt::Manoeuvre));
    assert_eq!(whose(game.play("raider 1 1 3 w")), (Prompt::Manoeuvre, Commander::First));
    assert_eq!(whose(game.play("end")), (Prompt::Action, Commander::Second));
    assert_eq!(game.refusal("raider 1 1 4 w"), Refusal::WrongPrompt(Prompt::Action));
    assert_eq!(game.refusal("undo"), EngagementRefusal::NothingToUndo.into(), "nobody undoes the other's go");
}

#[test]
fn a_raider_moves_and_aims_only_as_the_computer_could() {
    let mut game = raid();
    for (typed, refusal) in [
        ("raider 0 7 6 n", EngagementRefusal::NoSuchRaider),
        ("raider 1 1 2 w", EngagementRefusal::OutOfReach(Sector::new(1, 2))),
        ("raider 1 -70 900 w", EngagementRefusal::OutOfReach(Sector::new(-70, 900))),
        ("raider 1 1 3 w 7", EngagementRefusal::NoSuchAim),
    ] {
        assert_eq!(game.refusal(typed), refusal.into());
    }
    assert_eq!(game.play("raider 1 1 3 w").refusal("raider 1 1 4 w"), EngagementRefusal::HasOrders.into());
}

#[test]
fn an_undo_restores_a_raider_exactly_and_a_preview_is_what_happens() {
    let mut game = raid();
    let (before, order) = (game.scene.clone(), game.read("raider 1 1 3 w"));
    let crate::rules::Order::Manoeuvre(manoeuvre) = order else { panic!("{order:?}") };
    let preview = Preview::of_manoeuvre(&game.view(), manoeuvre).unwrap();
    assert!(game.order(order).events.starts_with(&preview.action_events));
    assert_eq!(game.play("undo").scene, before);
    assert_eq!(preview.hits_on_colony(Sector::new(1, 1)), 1);
}

#[test]
fn the_second_round_is_the_same_board_with_only_the_commanders_changed() {
    let mut game = Game::from_source("versus", 3);
    let mut first = game.scene.clone();
    while !game.scene.versus.as_ref().unwrap().is_swapped {
        game.fly(Captain::Greedy, 1);
    }
    first.all_ships_mut().for_each(|ship| ship.parts.commander = ship.parts.commander.map(Commander::other));
    first.versus.clone_from(&game.scene.versus);
    assert_eq!(game.scene, first);
    assert_eq!(game.view().commander_to_act(), Some(Commander::Second));
}

#[test]
fn more_harm_wins_and_then_fewer_ships_lost() {
    let ending = |first: &str, second: &str| raid().play(first).play(second).scene.turn.ending.unwrap();
    assert_eq!(
        [ending(HIT, MISS), ending(MISS, HIT), ending(HIT, HIT)],
        [Ending::FirstPlayerWon, Ending::SecondPlayerWon, Ending::Tied]
    );

    let mut game = Game::from_source(&RAID.replace("[1, 5]", "[5, 7], hull = 1"), 1);
    game.play("raider 1 6 7 w; end; phasers n").play("raider 1 5 7 w; end; end");
    assert_eq!(game.scene.versus.as_ref().unwrap().rounds, [Round { harm: 0, ships_lost: 1 }, Round::default()]);
    assert_eq!(game.scene.turn.ending, Some(Ending::SecondPlayerWon));
}

#[test]
fn a_match_goes_on_when_the_cruiser_is_destroyed_in_either_round() {
    let frail = RAID.replace("[7, 7]", "[1, 7], hull = 1, shields = 0");
    let mut game = Game::from_source(&frail, 1);
    game.play("raider 1 1 5 e; end; end").play("raider 1 1 5 e; end; end");
    assert_eq!(
        (game.scene.turn.ending, game.scene.player(), game.scene.validate()),
        (Some(Ending::Tied), None, Ok(()))
    );
    assert_eq!(game.record.verify(), Ok(Verified::Whole));
}

#[test]
fn who_commands_a_ship_is_apart_from_its_side() {
    let mixed = RAID.replace("at = [1, 5] }", "at = [1, 5] }, { class = 'klingon', at = [4, 1], tactic = 'raid' }");
    let game = Game::from_source(&mixed, 1);
    let is_aimed = |game: &Game, id| game.scene.ship(ShipId(id)).unwrap().parts.aim.is_some();
    assert_eq!([is_aimed(&game, 1), is_aimed(&game, 2)], [false, true], "the computer has flown its own");

    let game = game.staged(|scene| scene.ships[1].parts.commander = Some(Commander::Second));
    let view = crate::rules::View::of(game.scene);
    assert_eq!((view.ships()[1].side, view.commander_to_act()), (Side::Enemy, Some(Commander::Second)));
}

#[test]
fn every_hint_can_be_typed_and_a_whole_match_verifies() {
    for seed in 0..5 {
        let mut game = Game::of(scenario("versus"), seed);
        while game.scene.turn.ending.is_none() {
            match tactics::hint(&game.view()).unwrap().order {
                crate::rules::Order::Manoeuvre(manoeuvre) => game.play(&manoeuvre.to_string()),
                order => game.order(order),
            };
        }
        assert_eq!((game.record.verify(), game.scene.versus.as_ref().unwrap().rounds.len()), (Ok(Verified::Whole), 2));
        assert_eq!(crate::rules::check(&game.scene, EngagementOrder::End.into()), Err(Refusal::GameOver));
    }
}

#[test]
fn a_board_with_no_raiders_is_refused() {
    let error = Scenario::parse("x", "rules = 'versus'\n[[ship]]\nclass = 'federation'\nplayer = true\nat = [1, 1]")
        .unwrap_err();
    assert!(error.to_string().contains("needs raiders"), "{error}");
}
