//! The table of weapons, and Borg adaptation.

use super::cruiser;
use crate::rules::{DamageRange, Harm, Weapon};
use crate::tests::harness::{assert_chance, assert_uniform};
use crate::tests::plan::Plan;

/// What a base ship with these shields loses to one fixed roll: shields, then hull.
fn loss(attacker: &str, roll: u32, shields: u32) -> (u32, u32) {
    let plan = Plan::skirmish().player("starship", [5, 5]).with(&format!("shields = {shields}"));
    let mut game = plan.enemy(attacker, [5, 6]).with(&format!("damage = {roll}")).start();
    match game.sit_out_turn().harms_to(0)[..] {
        [(_, Harm::Layers { to_shields, to_hull, .. })] => (to_shields, to_hull),
        ref other => panic!("expected one hit: {other:?}"),
    }
}

#[test]
fn phasers_take_the_shields_first_and_the_rest_from_the_hull() {
    assert_eq!(loss("starship", 500, 4000), (500, 0));
    assert_eq!(loss("starship", 500, 500), (500, 0));
    assert_eq!(loss("starship", 500, 300), (300, 200));
    assert_eq!(loss("starship", 880, 0), (0, 400));
}

#[test]
fn disruptors_do_double_to_shields_and_pay_half_of_them_rounded_up() {
    assert_eq!(loss("klingon", 500, 4000), (1000, 0));
    assert_eq!(loss("klingon", 300, 601), (600, 0));
    assert_eq!(loss("klingon", 301, 601), (601, 0));
    assert_eq!(loss("klingon", 400, 601), (601, 99));
    assert_eq!(loss("klingon", 250, 0), (0, 250));
}

#[test]
fn the_antiproton_beam_goes_past_the_shields() {
    assert_eq!(loss("jemhadar", 300, 4000), (0, 300));
    assert_eq!(loss("jemhadar", 800, 4000), (0, 400));
}

#[test]
fn a_ship_is_destroyed_at_hull_0_and_not_at_1() {
    let mut game = cruiser().enemy("starship", [5, 6]).start();
    assert_eq!(game.fix_roll(0, 399).play("pass; torpedo 5 6; phasers 5 6").shields_and_hull(1), (0, 1));
    assert!(!game.restart(0).fix_roll(0, 400).play("pass; torpedo 5 6; phasers 5 6").is_alive(1));
}

#[test]
fn torpedoes_strip_shields_spare_the_hull_and_never_run_out() {
    let mut game = cruiser().enemy("federation", [5, 6]).with("damage = 0\nremove = ['quantum_torpedo']").start();
    for _ in 0..15 {
        assert_eq!(game.play("pass; torpedo 5 6").shields_and_hull(1), (0, 400));
        assert_eq!(game.play("pass").shields_and_hull(1), (600, 400));
    }
}

#[test]
fn phasers_and_disruptors_roll_evenly_from_80_to_880() {
    for class in ["starship", "federation", "klingon", "borg"] {
        let mut game = cruiser().enemy(class, [5, 6]).start();
        assert_eq!(game.ship(1).parts.beam.unwrap().damage, DamageRange::whole_numbers(80, 880));
        let rolls = game.trials(150, |game| game.sit_out_turn().rolls_at(0)[0]);
        assert!(rolls.iter().all(|roll| (80..=880).contains(roll)));
        assert_chance(&rolls, 400.0 / 801.0, |&roll| roll < 480);
        assert_chance(&rolls, 400.0 / 801.0, |&roll| roll % 2 == 1);
    }
}

#[test]
fn the_antiproton_beam_rolls_each_hundred_from_200_to_800_equally() {
    let rolls = cruiser().enemy("jemhadar", [5, 6]).start().trials(500, |game| game.sit_out_turn().rolls_at(0)[0]);
    assert_uniform(&rolls, &[200, 300, 400, 500, 600, 700, 800]);
}

#[test]
fn adaptation_stays_at_a_quarter_and_never_fades() {
    let mut game = cruiser().with("damage = 400").enemy("borg", [5, 6]).with("damage = 0").start();
    for _ in 0..5 {
        game.play("pass; pass; phasers 5 6");
    }
    for _ in 0..10 {
        game.sit_out_turn();
    }
    game.play("pass; pass; phasers 5 6");
    assert_eq!(game.shields_and_hull(1).0, 8000 - 400 - 300 - 200 - 100 - 100 - 100);
}

#[test]
fn each_attacker_is_adapted_to_separately_and_so_is_each_kind_of_beam() {
    let plan = Plan::skirmish().player("borg", [5, 5]).enemy("klingon", [5, 6]).with("damage = 100");
    let mut game = plan.enemy("jemhadar", [5, 4]).with("damage = 200").start();
    assert_eq!(game.sit_out_turn().shields_and_hull(0), (8000 - 200, 800 - 200));
    assert_eq!(game.sit_out_turn().shields_and_hull(0), (7800 - 150, 600 - 150));
}

#[test]
fn a_torpedo_is_neither_reduced_nor_counted_by_adaptation() {
    let mut game = cruiser().with("damage = 200").enemy("borg", [5, 6]).start();
    assert_eq!(game.play("pass; pass; phasers 5 6; pass; torpedo 5 6").shields_and_hull(1), (0, 800));
    assert_eq!(game.play("phasers 5 6").shields_and_hull(1), (0, 650));
}

#[test]
fn the_cannon_destroys_an_adapted_cube() {
    let mut game = cruiser().enemy("borg", [5, 6]).start();
    game.play("pass; pass; phasers 5 6; cheat cannon 5 6");
    assert_eq!(game.shots(), [(0, Weapon::PhotonicCannon)]);
    assert!(!game.is_alive(1));
}
