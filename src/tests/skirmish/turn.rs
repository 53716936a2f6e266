//! The six steps of a turn, and how a game ends.

use super::cruiser;
use crate::rules::{Bounds, Ending, Event, Outcome, Prompt, Refusal, Sector, Weapon};
use crate::tests::harness::assert_uniform;
use crate::tests::plan::{At, Plan};

#[test]
fn enemies_have_moved_in_id_order_before_the_first_prompt() {
    let plan = cruiser().computer("wander", "borg", [0, 0]).computer("wander", "starship", [9, 9]);
    let movers = plan.computer("wander", "borg", [0, 9]).start().trials(20, |game| {
        assert_eq!(game.prompt(), Some(Prompt::Move));
        let mover = |event: &Event| if let Event::Moved { ship, .. } = event { Some(ship.0) } else { None };
        game.events.iter().filter_map(mover).collect::<Vec<_>>()
    });
    assert!(movers.iter().all(|ids| ids.is_sorted()));
    assert!(movers.contains(&vec![1, 2, 3]));
}

#[test]
fn a_wanderer_picks_evenly_among_its_own_sector_and_the_free_ones() {
    let mut game = Plan::skirmish().player("federation", [0, 0]).computer("wander", "starship", [0, 1]).start();
    assert_uniform(&game.trials(1000, |game| game.at(1)), &[[0, 1], [0, 2], [1, 0], [1, 1], [1, 2]]);
}

#[test]
fn a_cube_jumps_over_ships_to_any_free_sector_within_three() {
    let plan = Plan::skirmish().player("federation", [0, 1]).computer("wander", "borg", [0, 0]);
    let mut game = plan.enemy("starship", [1, 0]).enemy("starship", [1, 1]).start();
    let corner = Bounds { first: 0, last: 3 }.sectors().map(At::from);
    let free: Vec<_> = corner.filter(|at| ![[0, 1], [1, 0], [1, 1]].contains(at)).collect();
    assert_uniform(&game.trials(1000, |game| game.at(1)), &free);
}

#[test]
fn an_enemy_with_no_free_sector_stays_where_it_is() {
    let plan = Plan::skirmish().with("size = 2").player("federation", [0, 0]).computer("wander", "borg", [1, 1]);
    let game = plan.computer("hunt", "starship", [0, 1]).computer("wander", "klingon", [1, 0]).start();
    assert_eq!([1, 2, 3].map(|id| game.at(id)), [[1, 1], [0, 1], [1, 0]]);
}

#[test]
fn the_player_moves_one_sector_in_any_of_eight_directions_or_passes() {
    let mut game = cruiser().enemy("starship", [0, 0]).start();
    let names = ["nw", "n", "ne", "w", "5", "e", "sw", "s", "se"];
    for (name, to) in names.into_iter().zip((Bounds { first: 4, last: 6 }).sectors()) {
        assert_eq!(game.restart(0).play(&format!("move {name}")).ship(0).at, to, "{name}");
    }
}

#[test]
fn every_turn_asks_for_move_torpedo_and_phasers_even_with_no_target() {
    let mut game = cruiser().enemy("starship", [0, 0]).start();
    let prompts = [(); 3].map(|()| game.play("pass").prompt().unwrap());
    assert_eq!(prompts, [Prompt::Torpedo, Prompt::Phasers, Prompt::Move]);
    assert_eq!(game.scene.turn.number, 2);
}

#[test]
fn the_klingon_fires_once_before_the_player_and_the_rest_after_in_id_order() {
    let plan = cruiser().enemy("borg", [4, 4]).enemy("klingon", [5, 6]).enemy("jemhadar", [6, 6]);
    let mut game = plan.with("damage = 200").enemy("starship", [5, 7]).start();
    assert_eq!(game.play("pass").shots(), [(2, Weapon::Disruptors)]);
    assert_eq!(game.play("torpedo 4 4").shots(), [(0, Weapon::QuantumTorpedo)]);
    assert_eq!(game.play("phasers 5 6").shots(), [(0, Weapon::Phasers), (1, Weapon::Phasers), (3, Weapon::Antiproton)]);
}

#[test]
fn enemies_out_of_reach_of_the_player_fire_on_nobody() {
    let mut game = cruiser().enemy("borg", [5, 7]).enemy("klingon", [4, 7]).enemy("jemhadar", [5, 8]).start();
    assert_eq!(game.sit_out_turn().shots(), []);
}

#[test]
fn an_enemy_destroyed_by_the_player_does_not_fire_back() {
    let mut game = cruiser().with("damage = 400").enemy("jemhadar", [5, 6]).with("damage = 800").start();
    assert_eq!(game.play("pass; torpedo 5 6; phasers 5 6").shots(), [(0, Weapon::Phasers)]);
    assert_eq!(game.ending().map(Ending::outcome), Some(Outcome::Won));
}

#[test]
fn nothing_fires_on_a_wreck_and_it_regenerates_nothing() {
    let plan = cruiser().with("shields = 0").enemy("jemhadar", [5, 6]).with("damage = 400");
    let mut game = plan.enemy("borg", [5, 4]).start();
    assert_eq!(game.sit_out_turn().shots(), [(1, Weapon::Antiproton)]);
    assert!(!game.events.iter().any(|event| matches!(event, Event::Regenerated { .. })));
    assert_eq!(game.ending().map(Ending::outcome), Some(Outcome::Lost));
}

#[test]
fn federation_shields_regain_600_from_zero_up_to_the_maximum_and_hulls_never_repair() {
    for (before, after) in [(0, 600), (5000, 5600), (5700, 6000), (6000, 6000)] {
        let plan = cruiser().with(&format!("shields = {before}\nhull = 100"));
        let mut game = plan.enemy("starship", [0, 0]).with("shields = 10").start();
        assert_eq!(game.sit_out_turn().shields_and_hull(0), (after, 100));
        assert_eq!(game.shields_and_hull(1), (10, 400));
    }
}

#[test]
fn a_destroyed_ships_sector_is_free_again() {
    let plan = cruiser().with("damage = 400").enemy("starship", [5, 6]).enemy("starship", [0, 0]);
    assert_eq!(plan.start().play("pass; torpedo 5 6; phasers 5 6; move e").ship(0).at, Sector::new(5, 6));
}

#[test]
fn the_player_can_quit_at_every_prompt_and_then_nothing_is_accepted() {
    let mut game = cruiser().enemy("starship", [5, 6]).start();
    for orders in ["quit", "pass; 0", "pass; pass; quit"] {
        assert_eq!(game.restart(0).play(orders).events, [Event::Ended { ending: Ending::Quit }]);
        assert_eq!(game.refusal("pass"), Refusal::GameOver);
    }
}
