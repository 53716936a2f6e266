//! When the Klingons act, and what they do.

use super::enterprise;
use crate::rules::patrol::{PatrolEvent, ShipSystem};
use crate::rules::{Ending, Event, Sector, Weapon};
use crate::tests::harness::{assert_chance, assert_near};
use crate::tests::plan::Plan;

#[test]
fn they_wait_for_the_first_order_that_takes_time_and_answer_every_one() {
    let mut game = enterprise().klingon([1, 8], 300.0).klingon([8, 8], 300.0).start();
    assert_eq!(game.shots_taken(), 0);
    for order in ["torpedo 5", "phasers 1", "impulse 5 2", "repair 1"] {
        assert_eq!(game.restart(0).play(order).shots_taken(), 2, "{order}");
    }
}

#[test]
fn they_fire_before_she_warps_out_and_when_she_arrives() {
    let mut game = enterprise().klingon([1, 8], 300.0).klingon([1, 8], 300.0).with("quadrant = [4, 5]").start();
    let step = |event: &Event| match *event {
        Event::Hit { attacker: Some(ship), .. } | Event::Missed { attacker: ship, .. } => Some(ship.0.to_string()),
        Event::Patrol(PatrolEvent::Warped { .. }) => Some("warp".into()),
        _ => None,
    };
    assert_eq!(game.play("warp 4 5").events.iter().filter_map(step).collect::<Vec<_>>(), ["1", "warp", "2"]);
}

#[test]
fn a_ship_destroyed_by_parting_shots_never_leaves() {
    let mut game = enterprise().with("shields = 0").klingon([1, 8], 300.0).start();
    game.until("warp 4 5", |game| game.ending() == Some(Ending::Destroyed));
    assert!(!game.events.iter().any(|event| matches!(event, Event::Patrol(PatrolEvent::Warped { .. }))));
}

#[test]
fn four_shots_in_five_are_phasers_and_half_the_torpedoes_miss() {
    let shots = enterprise().klingon([5, 5], 300.0).start().trials(1500, |game| game.play("repair 0.1").shots());
    assert_chance(&shots, 0.8, |shots| shots[..] == [(1, Weapon::Phasers)]);
    assert_chance(&shots, 0.1, |shots| shots[..] == [(1, Weapon::Torpedo)]);
    assert_chance(&shots, 0.1, Vec::is_empty);
}

#[test]
fn phasers_spend_10_to_40_percent_and_that_comes_off_shields_and_total_by_distance() {
    let spent = enterprise().klingon([5, 5], 300.0).start().trials(300, |game| {
        let hit = game.play("repair 0.1").hit_on(0, Weapon::Phasers)?;
        let spent = 300.0 - game.energy(1);
        assert_near(hit, spent / 4f64.powf(0.4));
        assert_near(game.enterprise().energy_in_shields(), 400.0 - hit);
        assert_near(game.energy(0), 4000.0 - hit);
        Some(spent)
    });
    let spent: Vec<_> = spent.into_iter().flatten().collect();
    assert!(spent.iter().all(|spent| (30.0..=120.0).contains(spent)));
    assert_chance(&spent, 1.0 / 3.0, |&spent| spent < 60.0);
    assert_chance(&spent, 1.0 / 3.0, |&spent| spent > 90.0);
}

#[test]
fn a_torpedo_takes_50_and_damages_the_system_on_the_side_that_it_came_from() {
    use ShipSystem::*;
    let sides = [Torpedoes, Phasers, ShortRangeSensors, Computer, Engines, Engines, Shields, LongRangeSensors];
    let bearings = [[4, 7], [1, 7], [1, 4], [1, 1], [4, 1], [7, 1], [7, 4], [7, 7]];
    for (system, from) in sides.into_iter().zip(bearings) {
        let mut game = Plan::patrol([4, 4]).klingon(from, 300.0).start();
        game.until("repair 0.1", |game| game.hit_on(0, Weapon::Torpedo).is_some());
        assert_eq!((game.enterprise().energy_in_shields(), game.energy(0)), (350.0, 3950.0));
        assert!(game.repair_time(system).is_some_and(|time| (0.5..=2.5).contains(&time)), "{system}");
    }
}

#[test]
fn a_hit_that_leaves_the_shields_at_zero_destroys_her() {
    for (shields, ending) in [(50, Some(Ending::Destroyed)), (51, None)] {
        let mut game = enterprise().with(&format!("shields = {shields}")).klingon([5, 5], 300.0).start();
        assert_eq!(game.until("repair 0.1", |game| game.hit_on(0, Weapon::Torpedo).is_some()).ending(), ending);
    }
}

#[test]
fn a_passive_player_in_a_hostile_quadrant_is_destroyed() {
    let mut game = enterprise().klingon([5, 2], 300.0).klingon([4, 1], 300.0).start();
    assert_eq!((0..100).find_map(|_| game.play("repair 0.1").ending()), Some(Ending::Destroyed));
}

#[test]
fn they_recharge_once_she_has_left() {
    let mut game = enterprise().klingon([5, 2], 300.0).start();
    assert!(game.until("phasers 100", |game| game.scene.works(ShipSystem::Engines)).energy(1) <= 200.0);
    assert_eq!(game.play("warp 4 5").energy(1), 300.0);
}

#[test]
fn each_moves_at_most_one_sector_and_never_onto_a_star_a_base_or_her() {
    let plan = enterprise().computer("wander", "battlecruiser", [5, 2]).terrain("star", [4, 1]).with("to = [4, 3]");
    let mut ends = plan.terrain("starbase", [5, 3]).start().trials(80, |game| game.play("repair 0.1").at(1));
    ends.sort_unstable();
    ends.dedup();
    assert_eq!(ends, [[5, 2], [6, 1], [6, 2], [6, 3]]);
}

#[test]
fn a_full_quadrant_cannot_hang_their_move() {
    for tactic in ["wander", "hunt"] {
        let klingons = format!("[[ship]]\nclass = 'battlecruiser'\nquadrant = [4, 4]\ncount = 8\ntactic = '{tactic}'");
        let plan = enterprise().with("shields = 4000").with(&klingons);
        let mut game = plan.with("[[star]]\nquadrant = [4, 4]\ncount = 55").start();
        let places = |ships: &[crate::rules::Ship]| ships.iter().map(|ship| ship.at).collect::<Vec<Sector>>();
        let before = places(&game.scene.ships);
        assert_eq!(game.play("repair 0.1").shots_taken(), 8);
        assert_eq!(places(&game.scene.ships), before);
    }
}
