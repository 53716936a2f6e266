//! Phasers, and Klingons who give up.

use super::enterprise;
use crate::rules::patrol::{PatrolRefusal, ShipSystem};
use crate::rules::{Cause, GameWorld, Refusal, Weapon};
use crate::tests::harness::{Game, assert_chance, assert_near};
use crate::tests::plan::Plan;

fn loss(game: &Game, id: u32) -> f64 {
    game.hit_on(id, Weapon::Phasers).unwrap()
}

/// One Klingon with 300 alongside, so that a volley leaves it 300 less the amount.
fn lone_klingon(plan: Plan) -> Game {
    plan.klingon([5, 2], 300.0).distant_klingon().start()
}

#[test]
fn they_are_refused_for_no_klingon_then_for_damage_then_for_the_amount() {
    assert_eq!(
        enterprise().damaged("phasers").distant_klingon().start().refusal("phasers 5000"),
        Refusal::Patrol(PatrolRefusal::NoKlingons)
    );
    assert_eq!(
        lone_klingon(enterprise().damaged("phasers")).refusal("phasers 5000"),
        Refusal::Patrol(PatrolRefusal::Damaged(ShipSystem::Phasers))
    );
    let mut game = lone_klingon(enterprise());
    assert_eq!(
        game.refusal("phasers 3601"),
        Refusal::Patrol(PatrolRefusal::NotEnoughEnergy { needed: 3601.0, free: 3600.0 })
    );
    assert_eq!(game.play("phasers 3600").energy(0), 400.0);
}

#[test]
fn nan_infinity_and_huge_amounts_are_refused() {
    let mut game = lone_klingon(enterprise());
    for amount in ["nan", "inf", "-inf", "1e300"] {
        assert_eq!(game.refusal(&format!("phasers {amount}")), Refusal::Patrol(PatrolRefusal::BadNumber), "{amount}");
    }
}

#[test]
fn an_amount_of_0_or_less_cancels_at_no_cost() {
    let mut game = lone_klingon(enterprise());
    let before = game.world.snapshot();
    assert_eq!(game.play("phasers 0; phasers -50").world.snapshot(), before);
}

#[test]
fn a_thousand_units_at_klingons_1_and_4_away_take_500_and_287_17() {
    let mut game = enterprise().klingon([5, 2], 600.0).klingon([5, 5], 600.0).start();
    game.play("phasers 1000");
    assert_near(loss(&game, 1), 500.0);
    assert_near(loss(&game, 2), 287.17);
    game.assert_logged("Klingon at 5, 2 takes 500, 100 left");
    game.assert_logged("Klingon at 5, 5 takes 287, 313 left");
}

#[test]
fn the_split_stays_at_two_when_the_first_is_destroyed() {
    let mut game = enterprise().klingon([5, 2], 500.0).klingon([5, 5], 600.0).start();
    assert_eq!(game.play("phasers 1000").fate_of(1), Some(Cause::Weapon));
    assert_near(loss(&game, 2), 287.17);
}

#[test]
fn distance_is_a_straight_line_and_only_klingons_here_are_harmed() {
    let plan = enterprise().klingon([2, 5], 300.0).distant_klingon();
    let mut game = plan.terrain("star", [4, 2]).terrain("starbase", [3, 4]).start();
    assert_near(loss(game.play("phasers 1000"), 1), 1000.0 / 5f64.powf(0.4));
    assert_eq!((game.energy(0), game.energy(2), game.scene.terrain.len(), game.time_used()), (3000.0, 300.0, 2, 0.05));
}

#[test]
fn with_damaged_sensors_each_target_gets_a_random_fraction_of_what_the_last_got() {
    let plan = enterprise().damaged("short_range_sensors").klingon([5, 2], 600.0).klingon([4, 1], 600.0);
    let fractions = plan.start().trials(500, |game| {
        game.play("phasers 1000");
        [loss(game, 1) / 500.0, loss(game, 2) / loss(game, 1)]
    });
    assert!(fractions.as_flattened().iter().all(|fraction| (0.0..1.0).contains(fraction)));
    for (target, limit) in [(0, 0.25), (0, 0.75), (1, 0.25), (1, 0.75)] {
        assert_chance(&fractions, limit, |pair| pair[target] < limit);
    }
}

#[test]
fn with_damaged_sensors_the_log_calls_it_a_best_guess_and_gives_only_the_sector() {
    let mut game = enterprise().damaged("short_range_sensors").klingon([5, 6], 300.0).start();
    game.play("debug; phasers 100").assert_logged("best guess");
    game.assert_logged("Klingon at 5, 6 hit.");
    let exact = loss(&game, 1).to_string();
    assert!(!game.log.iter().any(|line| line.text.contains("takes") || line.text.contains(&exact)));
}

#[test]
fn a_beaten_klingon_gives_up_4_times_in_10_and_then_self_destructs_7_in_10() {
    let fates = lone_klingon(enterprise()).trials(1500, |game| game.play("phasers 296").fate_of(1));
    assert_chance(&fates, 0.4, Option::is_some);
    let given_up: Vec<_> = fates.into_iter().flatten().collect();
    assert_chance(&given_up, 0.7, |&cause| cause == Cause::SelfDestruct);
    assert_chance(&given_up, 0.3, |&cause| cause == Cause::Surrender);
}

#[test]
fn it_gives_up_only_with_at_most_a_hundredth_of_the_energy_in_her_shields() {
    let mut game = lone_klingon(enterprise());
    for (orders, may_give_up) in [("phasers 295.9", false), ("shields 1000; phasers 290", true)] {
        assert_eq!(game.trials(40, |game| game.play(orders).is_alive(1)).contains(&false), may_give_up, "{orders}");
    }
}

#[test]
fn it_gives_up_only_if_it_is_alone_when_it_is_hit() {
    for (energies, beaten, may_give_up) in
        [([301.0, 301.0], 2, false), ([301.0, 10.0], 1, false), ([10.0, 301.0], 2, true)]
    {
        let mut game = enterprise().klingon([5, 2], energies[0]).klingon([4, 1], energies[1]).start();
        let stayed = game.trials(40, |game| game.play("phasers 600").is_alive(beaten));
        assert_eq!(stayed.contains(&false), may_give_up, "{energies:?}");
    }
}

#[test]
fn a_self_destruct_earns_50_more() {
    let mut game = lone_klingon(enterprise());
    game.until("phasers 298", |game| game.fate_of(1) == Some(Cause::SelfDestruct));
    assert_near(game.score(), 100.0 + 50.0 - 0.5);
}

#[test]
fn a_surrender_raises_the_multiplier_and_takes_half_a_stardate_of_repairs() {
    let mut game = lone_klingon(enterprise().damaged("engines"));
    game.until("phasers 298", |game| game.fate_of(1) == Some(Cause::Surrender));
    assert_eq!((game.time_used(), game.repair_time(ShipSystem::Engines)), (0.55, Some(1.45)));
    assert_near(game.score(), (100.0 - 5.5) * 1.1);
}

#[test]
fn a_klingons_energy_before_its_loss_and_what_is_left_add_up_as_shown() {
    for (energy, fired) in [(167.3, 900), (300.5, 100), (300.2, 151), (250.9, 77)] {
        let mut game = enterprise().klingon([5, 4], energy).distant_klingon().start();
        let hit = crate::tactics::preview::phasers(&game.view(), fired.into()).unwrap().remove(0);
        let left = hit.left.max(0.0).ceil();
        assert_eq!(crate::words::energy_lost(energy, hit.loses), energy.ceil() - left);
        game.play(&format!("phasers {fired}")).assert_logged(&format!("takes {}, {left} left", energy.ceil() - left));
    }
}
