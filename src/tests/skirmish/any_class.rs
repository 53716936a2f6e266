//! Abilities go with the ship, whoever flies it.

use super::cruiser;
use crate::rules::{Prompt, Refusal, Sector, Weapon};
use crate::tests::plan::Plan;

#[test]
fn a_computer_cruiser_fires_its_torpedo_before_its_beam_and_regenerates() {
    let plan = Plan::skirmish().player("starship", [5, 5]).enemy("federation", [5, 6]);
    let mut game = plan.with("damage = 100\nshields = 0").start();
    assert_eq!(game.sit_out_turn().shots(), [(1, Weapon::QuantumTorpedo), (1, Weapon::Phasers)]);
    assert_eq!([game.shields_and_hull(0), game.shields_and_hull(1)], [(0, 300), (600, 400)]);
}

#[test]
fn a_player_with_no_torpedo_skips_that_step_and_fires_its_own_beam() {
    for (class, weapon, left) in [
        ("starship", Weapon::Phasers, (3800, 400)),
        ("klingon", Weapon::Disruptors, (3600, 400)),
        ("jemhadar", Weapon::Antiproton, (4000, 200)),
        ("borg", Weapon::Phasers, (3800, 400)),
    ] {
        let mut game = Plan::skirmish().player(class, [5, 5]).with("damage = 200").enemy("starship", [5, 6]).start();
        assert_eq!(game.play("pass").prompt(), Some(Prompt::Phasers));
        assert_eq!(game.play("phasers 5 6").shots()[0], (0, weapon));
        assert_eq!(game.shields_and_hull(1), left);
    }
}

#[test]
fn an_unarmed_player_is_only_asked_to_move() {
    let mut game = Plan::skirmish().player("transport", [5, 5]).enemy("starship", [0, 0]).start();
    assert_eq!((game.play("pass").prompt(), game.scene.turn.number), (Some(Prompt::Move), 2));
}

#[test]
fn a_cloaked_player_fires_ahead_of_a_klingon() {
    for plan in
        [Plan::skirmish().player("klingon", [5, 5]), cruiser().with("add = ['cloak']\nremove = ['quantum_torpedo']")]
    {
        let mut game = plan.enemy("klingon", [5, 6]).start();
        assert_eq!(game.play("pass").shots(), []);
        let order: Vec<_> = game.play("phasers 5 6").shots().into_iter().map(|(attacker, _)| attacker).collect();
        assert_eq!(order, [0, 1]);
    }
}

#[test]
fn hunters_head_for_where_a_cloaked_player_was_last_seen() {
    let mut game = Plan::skirmish().player("klingon", [0, 5]).computer("hunt", "starship", [9, 5]).start();
    game.play("pass");
    let row = game.at(1)[0];
    assert_eq!(game.play("pass").at(1)[0], row - 1);
    assert_eq!(game.ship(0).parts.last_seen.unwrap().at, Sector::new(0, 5));
}

#[test]
fn hunters_cannot_find_a_cloaked_player_that_they_have_never_seen() {
    let first_moves = |at| {
        let mut game = Plan::skirmish().player("klingon", at).computer("hunt", "starship", [5, 5]).start();
        game.trials(20, |game| game.at(1))
    };
    assert_eq!(first_moves([0, 0]), first_moves([9, 9]));
}

#[test]
fn a_player_with_transwarp_jumps_over_ships_up_to_its_range() {
    let mut game = Plan::skirmish().player("borg", [5, 5]).enemy("starship", [5, 6]).start();
    assert_eq!(game.refusal("move 5 9"), Refusal::OutOfRange { at: Sector::new(5, 9), range: 3 });
    assert_eq!(game.play("move 5 8").at(0), [5, 8]);
}

#[test]
fn a_cube_given_a_cloak_hides_and_still_adapts() {
    let mut game = cruiser().with("damage = 400").enemy("borg", [5, 6]).with("add = ['cloak']").start();
    assert!(!game.is_seen(1));
    game.play("pass; pass; phasers 5 6; pass; pass; phasers 5 6");
    assert_eq!(game.shields_and_hull(1), (8000 - 400 - 300, 800));
}
