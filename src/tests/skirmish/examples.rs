//! The worked examples.

use super::cruiser;
use crate::rules::{Ending, Harm, Weapon};
use crate::tests::plan::Plan;

#[test]
fn a_torpedo_at_one_ship_and_phasers_at_another() {
    let plan = Plan::skirmish().player("federation", [1, 0]).with("damage = 880");
    let mut game = plan.enemy("starship", [0, 1]).with("shields = 2150").enemy("starship", [1, 1]).start();
    game.play("pass; torpedo 0 1; phasers 1 1");
    assert_eq!([game.shields_and_hull(1), game.shields_and_hull(2)], [(0, 400), (3120, 400)]);
}

#[test]
fn a_cube_takes_880_600_50_and_88_from_rolls_of_880_800_100_and_355() {
    let mut game = cruiser().enemy("borg", [5, 6]).start();
    for (roll, taken) in [(880, 880), (800, 600), (100, 50), (355, 88)] {
        game.fix_roll(0, roll).play("pass; pass; phasers 5 6");
        let harm = Harm::Layers { rolled: Some(roll), to_shields: taken, to_hull: 0 };
        assert_eq!(game.harms_to(1), [(Weapon::Phasers, harm)]);
    }
}

#[test]
fn disruptors_rolling_700_destroy_a_ship_with_600_shields_before_it_fires() {
    let mut game = cruiser().with("shields = 600").enemy("klingon", [5, 6]).with("damage = 700").start();
    game.play("pass");
    let harm = Harm::Layers { rolled: Some(700), to_shields: 600, to_hull: 400 };
    assert_eq!(game.harms_to(0), [(Weapon::Disruptors, harm)]);
    assert_eq!((game.ending(), game.prompt()), (Some(Ending::Destroyed), None));
    game.assert_logged("disruptors hit you for 700");
}

#[test]
fn attacking_a_fresh_jemhadar_kills_481_in_801_and_is_fatal_1600_in_5607() {
    let mut game = cruiser().enemy("jemhadar", [5, 6]).start();
    let [ours, theirs] = [0, 1].map(|id| game.ship(id).parts.beam.unwrap().damage);
    let mut attack = |our_roll, their_roll| {
        game.restart(0).fix_roll(0, our_roll).fix_roll(1, their_roll).play("pass; torpedo 5 6; phasers 5 6").ending()
    };
    let kills = ours.values().filter(|&roll| attack(roll, 800) == Some(Ending::EnemiesDestroyed)).count() as u32;
    let fatal = theirs.values().filter(|&roll| attack(80, roll) == Some(Ending::Destroyed)).count() as u32;
    assert_eq!((kills, ours.faces()), (481, 801));
    assert_eq!(((ours.faces() - kills) * fatal, ours.faces() * theirs.faces()), (1600, 5607));
}
