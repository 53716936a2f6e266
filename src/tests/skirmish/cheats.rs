//! The four cheats.

use super::cruiser;
use crate::rules::{Ending, Harm, Prompt, Refusal, Sector};

#[test]
fn no_cheat_uses_up_a_step_at_any_prompt() {
    let plan = cruiser().enemy("starship", [0, 0]).enemy("starship", [0, 1]).enemy("starship", [0, 2]);
    let mut game = plan.enemy("starship", [0, 3]).start();
    for (col, prompt) in [Prompt::Move, Prompt::Torpedo, Prompt::Phasers].into_iter().enumerate() {
        for cheat in ["invulnerable", "sensors", &format!("slipstream 9 {col}"), &format!("cannon 0 {col}")] {
            game.play(&format!("cheat {cheat}"));
            assert_eq!((game.scene.turn.number, game.prompt()), (1, Some(prompt)), "{cheat}");
        }
        game.play("pass");
    }
}

#[test]
fn invulnerability_stops_every_weapon_until_it_is_switched_off() {
    let plan = cruiser().enemy("klingon", [5, 6]).enemy("federation", [5, 4]).enemy("jemhadar", [4, 5]);
    let mut game = plan.with("damage = 800").start();
    let harms = game.play("cheat invulnerable").sit_out_turn().harms_to(0);
    assert_eq!(harms.len(), 4);
    assert!(harms.iter().all(|(_, harm)| matches!(harm, Harm::Layers { to_shields: 0, to_hull: 0, .. })));
    assert_eq!(game.shields_and_hull(0), (6000, 400));
    assert_eq!(game.play("cheat invulnerable").sit_out_turn().ending(), Some(Ending::Destroyed));
}

#[test]
fn invulnerability_does_not_protect_the_enemy() {
    let mut game = cruiser().enemy("starship", [5, 6]).start();
    assert_eq!(game.play("cheat invulnerable; pass; torpedo 5 6").shields_and_hull(1), (0, 400));
}

#[test]
fn slipstream_goes_to_any_free_sector_and_leaves_the_move() {
    let mut game = cruiser().enemy("starship", [0, 0]).enemy("klingon", [0, 9]).start();
    assert_eq!(game.refusal("cheat slipstream 0 0"), Refusal::Occupied(Sector::new(0, 0)));
    assert_eq!(game.refusal("cheat slipstream 0 9"), Refusal::SomethingCloaked);
    assert!(matches!(game.refusal("cheat slipstream 10 0"), Refusal::OffGalaxy(_)));
    assert_eq!(game.play("cheat slipstream 9 0; move n").at(0), [8, 0]);
}

#[test]
fn cannon_torpedo_and_phasers_can_all_fire_in_one_turn() {
    let plan = cruiser().with("damage = 400").enemy("borg", [0, 0]).enemy("starship", [5, 6]);
    let mut game = plan.start();
    game.play("pass; cheat cannon 0 0; torpedo 5 6; phasers 5 6");
    assert_eq!((game.scene.turn.number, game.ending()), (1, Some(Ending::EnemiesDestroyed)));
}

#[test]
fn the_cannon_destroys_cloaked_ships_and_the_last_one_wins_at_once() {
    let mut game = cruiser().enemy("klingon", [0, 0]).enemy("klingon", [9, 9]).start();
    assert_eq!(game.play("cheat cannon 0 0").ending(), None);
    assert_eq!(game.play("cheat cannon ship 2").ending(), Some(Ending::EnemiesDestroyed));
}

#[test]
fn the_cannon_needs_another_ship() {
    let mut game = cruiser().enemy("starship", [0, 0]).start();
    assert_eq!(game.refusal("cheat cannon 5 5"), Refusal::OwnShip);
    assert_eq!(game.refusal("cheat cannon 1 1"), Refusal::NoShip(Sector::new(1, 1)));
    assert_eq!(game.refusal("cheat cannon ship 7"), Refusal::NoSuchShip);
    assert!(matches!(game.refusal("cheat cannon 0 10"), Refusal::OffGalaxy(_)));
}

#[test]
fn covert_sensors_show_a_cloaked_ship_only_while_they_are_on() {
    let mut game = cruiser().enemy("klingon", [0, 0]).start();
    assert!(game.play("cheat sensors").is_seen(1));
    assert!(!game.play("cheat sensors").is_seen(1));
}
