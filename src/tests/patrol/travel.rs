//! Impulse, warp and mines.

use super::enterprise;
use crate::rules::patrol::{Obstacle, PatrolEvent, PatrolRefusal, ShipSystem};
use crate::rules::{Bounds, Event, Quadrant, Refusal, Sector, Weapon};
use crate::tests::harness::{Game, assert_chance, assert_near};
use crate::tests::plan::{At, Plan};

fn quadrant(game: &Game) -> At {
    game.scene.quadrant().unwrap().into()
}

fn klingon_to_the_east(plan: Plan) -> Game {
    plan.klingon([1, 8], 300.0).with("quadrant = [4, 8]").start()
}

#[test]
fn impulse_costs_5_a_sector_and_a_tenth_of_a_stardate_a_move() {
    let mut game = enterprise().distant_klingon().start();
    assert_eq!((game.play("impulse 5 8").at(0), game.energy(0), game.time_used()), ([5, 8], 3965.0, 0.1));
    assert_eq!((game.play("impulse 2 4").at(0), game.energy(0), game.time_used()), ([2, 4], 3940.0, 0.2));
    assert_eq!(game.enterprise().energy_in_shields(), 400.0);
}

#[test]
fn an_obstacle_stops_her_one_sector_short_and_is_named() {
    let base = || enterprise().distant_klingon();
    for (plan, name) in [
        (base().terrain("star", [5, 4]), "star"),
        (base().terrain("starbase", [5, 4]), "starbase"),
        (base().klingon([5, 4], 100.0), "Klingon"),
    ] {
        for order in ["impulse 5 8", "impulse 5 4"] {
            let mut game = plan.start();
            game.play(order).assert_logged(&format!("A {name} at 5, 4"));
            assert_eq!(game.at(0), [5, 3]);
            assert_near(game.enterprise().free_energy(), 3590.0);
        }
    }
}

#[test]
fn impulse_that_would_go_nowhere_or_leave_the_quadrant_is_refused() {
    let mut game = enterprise().distant_klingon().terrain("star", [5, 2]).start();
    assert_eq!(game.refusal("impulse 5 1"), Refusal::AlreadyThere);
    assert_eq!(
        game.refusal("impulse 5 6"),
        Refusal::Patrol(PatrolRefusal::NoWayOut(Obstacle::Star, Sector::new(5, 2)))
    );
    for to in ["5 0", "9 1", "2147483647 -2147483648"] {
        assert_eq!(game.refusal(&format!("impulse {to}")), Refusal::Patrol(PatrolRefusal::OffQuadrant));
    }
}

#[test]
fn warp_costs_40_and_four_tenths_a_quadrant_plus_a_tenth_and_keeps_the_sector() {
    let mut game = enterprise().distant_klingon().start();
    assert_eq!((quadrant(game.play("warp 4 5")), game.energy(0), game.time_used()), ([4, 5], 3960.0, 0.5));
    assert_eq!((quadrant(game.play("warp 1 1")), game.energy(0), game.time_used()), ([1, 1], 3760.0, 2.6));
    assert_eq!(game.at(0), [5, 1]);
}

#[test]
fn a_warp_never_lands_on_a_star_but_on_the_nearest_free_sector() {
    let plan = enterprise().distant_klingon().terrain("star", [4, 1]).with("to = [6, 1]\nquadrant = [4, 5]");
    assert_eq!(plan.start().play("warp 4 5").at(0), [5, 2]);
}

#[test]
fn a_warp_over_the_edge_to_the_same_quadrant_or_into_a_full_one_is_refused() {
    let mut game =
        enterprise().distant_klingon().terrain("star", [1, 1]).with("to = [8, 8]\nquadrant = [4, 5]").start();
    assert_eq!(game.refusal("warp 4 4"), Refusal::Patrol(PatrolRefusal::SameQuadrant));
    assert_eq!(game.refusal("warp 4 5"), Refusal::Patrol(PatrolRefusal::QuadrantFull));
    for order in ["warp 0 4", "warp 4 9", "move 1 5", "move 3 1000000"] {
        assert_eq!(game.refusal(order), Refusal::OffGalaxy(Bounds::PATROL), "{order}");
    }
}

#[test]
fn damaged_engines_allow_impulse_only() {
    let mut game = enterprise().damaged("engines").distant_klingon().start();
    assert_eq!(
        [game.refusal("warp 4 5"), game.refusal("move 1 1")],
        [const { Refusal::Patrol(PatrolRefusal::Damaged(ShipSystem::Engines)) }; 2]
    );
    assert_eq!(game.play("impulse 5 2; move 1 0.25").at(0), [5, 4]);
}

#[test]
fn travel_cannot_draw_on_the_shields() {
    let mut game = enterprise().with("energy = 430").distant_klingon().start();
    assert_eq!(game.refusal("warp 4 5"), Refusal::Patrol(PatrolRefusal::NotEnoughEnergy { needed: 40.0, free: 30.0 }));
    assert_eq!(
        game.refusal("impulse 5 8"),
        Refusal::Patrol(PatrolRefusal::NotEnoughEnergy { needed: 35.0, free: 30.0 })
    );
    assert_eq!(quadrant(game.play("shields 390; warp 4 5")), [4, 5]);
}

#[test]
fn the_classic_move_only_picks_a_destination() {
    let mut game = enterprise().distant_klingon().start();
    for (classic, plain) in [
        ("move 1 0.5", "impulse 5 5"),
        ("move 3 0.25", "impulse 3 1"),
        ("move 7 2", "warp 6 4"),
        ("move 5 1", "warp 4 3"),
        ("move 2 1", "warp 3 5"),
    ] {
        let events = game.restart(0).play(classic).events.clone();
        assert_eq!(events, game.restart(0).play(plain).events, "{classic}");
    }
}

#[test]
fn the_classic_move_refuses_nan_infinity_and_huge_numbers() {
    let mut game = enterprise().distant_klingon().start();
    for number in ["nan", "inf", "1e300"] {
        assert_eq!(game.refusal(&format!("move {number} 1")), Refusal::Patrol(PatrolRefusal::BadCourse));
        assert_eq!(game.refusal(&format!("move 1 {number}")), Refusal::Patrol(PatrolRefusal::BadNumber));
    }
    assert_eq!(
        [game.refusal("move 1 0"), game.refusal("move 1 -1")],
        [const { Refusal::Patrol(PatrolRefusal::BadWarpFactor) }; 2]
    );
}

#[test]
fn rows_come_before_columns_in_orders_scene_chart_and_log() {
    let mut game = enterprise().klingon([2, 7], 10.0).with("quadrant = [3, 5]").start();
    let klingons = |row, col| game.view().chart.unwrap().entry(Quadrant::new(row, col)).survey.unwrap().klingons;
    assert_eq!([klingons(3, 5), klingons(5, 3)], [1, 0]);
    game.play("warp 3 5").assert_logged("Quadrant 3, 5, sector 5, 1");
    game.play("impulse 2 3").assert_logged("sector 2, 3");
    assert_eq!((game.ship(0).at.row, game.ship(0).at.col), (2, 3));
    game.until("warp 3 5; impulse 2 3; torpedo 1", |game| !game.is_alive(1)).assert_logged("Klingon at 2, 7 destroyed");
}

#[test]
fn one_arrival_in_twenty_among_klingons_sets_off_a_mine_of_50_to_150() {
    let mines = klingon_to_the_east(enterprise()).trials(1500, |game| {
        let mine = game.play("warp 4 8").hit_on(0, Weapon::Mine);
        let fire = game.hit_on(0, Weapon::Phasers).or(game.hit_on(0, Weapon::Torpedo));
        let lost = mine.unwrap_or(0.0) + fire.unwrap_or(0.0);
        assert_near(game.enterprise().energy_in_shields(), 400.0 - lost);
        assert_near(game.energy(0), 4000.0 - 160.0 - lost);
        let is_damaged =
            game.events.iter().any(|event| matches!(event, Event::Patrol(PatrolEvent::SystemDamaged { .. })));
        assert_eq!(is_damaged, game.hit_on(0, Weapon::Torpedo).is_some());
        mine
    });
    assert_chance(&mines, 0.05, Option::is_some);
    assert!(mines.iter().flatten().all(|amount| (50.0..=150.0).contains(amount)));
}

#[test]
fn an_empty_quadrant_has_no_mines() {
    let hits = klingon_to_the_east(enterprise()).trials(150, |game| game.play("warp 4 5").harms_to(0).len());
    assert_eq!(hits.iter().sum::<usize>(), 0);
}

#[test]
fn a_mine_too_big_for_the_shields_damages_a_system_and_does_not_destroy_her() {
    let mut game = klingon_to_the_east(enterprise().with("shields = 20"));
    game.until("warp 4 8", |game| game.hit_on(0, Weapon::Mine).is_some() && game.shots().is_empty());
    assert_eq!((game.ending(), game.enterprise().energy_in_shields(), game.energy(0)), (None, 0.0, 3820.0));
    let damage = game.events.iter().find_map(|event| match *event {
        Event::Patrol(PatrolEvent::SystemDamaged { system, stardates }) => Some((system, stardates.0)),
        _ => None,
    });
    let (system, stardates) = damage.unwrap();
    assert_eq!(game.repair_time(system), Some(stardates), "the journey there is no time spent on repairs");
}
