//! Nothing that the player is given tells where a cloaked ship is.

use super::harness::Game;
use super::plan::{At, Plan};
use crate::rules::{Aim, Cheat, Order, Refusal, Sector};

fn with_klingon(tactic: &str, at: At) -> Plan {
    let plan = Plan::skirmish().player("federation", [0, 0]).computer(tactic, "klingon", at);
    plan.computer("wander", "jemhadar", [9, 0]).computer("wander", "borg", [9, 9])
}

#[track_caller]
fn assert_alike(one: &Game, other: &Game) {
    assert_ne!(one.scene, other.scene);
    let views = [one.view(), other.view()];
    assert_eq!(views[0], views[1]);
    assert_eq!(one.log, other.log);
    for at in one.scene.bounds().sectors() {
        let cheats = [Cheat::Slipstream(at), Cheat::Cannon(Aim::Sector(at))].map(Order::Cheat);
        for order in [Order::Move(at), Order::Torpedo(at), Order::Phasers(at)].into_iter().chain(cheats) {
            assert_eq!(views[0].check(order), views[1].check(order), "{order:?}");
        }
    }
}

#[test]
fn games_that_differ_only_in_where_a_klingon_hides_look_the_same() {
    for tactic in ["hold", "wander", "hunt"] {
        let [mut near, mut far] = [[0, 1], [2, 7]].map(|at| with_klingon(tactic, at).start());
        for seed in 0..10 {
            assert_alike(near.restart(seed), far.restart(seed));
            assert_alike(near.play("debug"), far.play("debug"));
        }
    }
}

#[test]
fn a_klingons_move_after_it_was_seen_gives_nothing_away() {
    let plan = Plan::skirmish().player("federation", [0, 0]).computer("wander", "klingon", [5, 5]);
    let [mut one, mut other] = [plan.start(), plan.start()];
    let (seen, hidden) = (one.at(1), one.sit_out_turn().at(1));
    let same_sighting = |game: &mut Game| game.at(1) == seen && game.sit_out_turn().at(1) != hidden;
    assert!((2..500).any(|seed| same_sighting(other.restart(seed))));
    assert_alike(&one, &other);
}

#[test]
fn a_cloaked_reinforcement_gives_nothing_away_before_or_as_it_arrives() {
    let plan = |at| Plan::skirmish().player("federation", [0, 0]).enemy("klingon", at).with("arrives = 2");
    let [mut near, mut far] = [[0, 1], [7, 7]].map(|at| plan(at).start());
    assert_alike(&near, &far);
    assert_alike(near.sit_out_turn(), far.sit_out_turn());
}

#[test]
fn its_sector_is_offered_as_a_move_but_entering_it_is_refused() {
    let mut game = with_klingon("hold", [0, 1]).start();
    assert_eq!(game.view().check(Order::Move(Sector::new(0, 1))), Ok(()));
    assert_eq!(game.refusal("move e"), Refusal::SomethingCloaked);
    assert_eq!(game.play("move s").at(0), [1, 0]);
}

#[test]
fn it_shows_at_any_distance_from_the_players_move_to_the_end_of_the_turn() {
    let mut game = with_klingon("hold", [2, 7]).start();
    assert!(!game.is_seen(1));
    game.play("pass").assert_logged("Klingon decloaks at 2, 7");
    assert!(game.is_seen(1));
    assert!(game.play("pass").is_seen(1));
    assert!(!game.play("pass").is_seen(1));
}
