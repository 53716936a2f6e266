//! Setting the shields, and docking.

use super::enterprise;
use crate::rules::patrol::{PatrolRefusal, ShipSystem};
use crate::rules::{Bounds, Refusal, Sector, Weapon};
use crate::tests::harness::assert_near;
use crate::tests::plan::Plan;

#[test]
fn they_are_refused_while_docked_then_for_damage_then_for_the_amount() {
    let mut game = enterprise().damaged("shields").distant_klingon().terrain("starbase", [5, 2]).start();
    assert_eq!(game.refusal("shields -1"), Refusal::Patrol(PatrolRefusal::Damaged(ShipSystem::Shields)));
    assert_eq!(game.play("dock").refusal("shields -1"), Refusal::Patrol(PatrolRefusal::ShieldsWhileDocked));
    game.play("impulse 4 1");
    for amount in ["-1", "3995.1", "nan", "inf", "1e300"] {
        assert_eq!(
            game.refusal(&format!("shields {amount}")),
            Refusal::Patrol(PatrolRefusal::BadShieldEnergy { most: 3995.0 }),
            "{amount}"
        );
    }
}

#[test]
fn setting_them_conserves_energy_takes_no_time_and_draws_no_fire() {
    let mut game = enterprise().klingon([5, 2], 300.0).start();
    for amount in [1000.0, 4000.0, 0.0, 12.5, 400.0] {
        let parts = game.play(&format!("shields {amount}")).enterprise();
        assert_eq!((parts.energy_in_shields(), parts.free_energy()), (amount, 4000.0 - amount));
        assert_eq!((game.energy(0), game.time_used(), game.shots_taken()), (4000.0, 0.0, 0));
    }
}

#[test]
fn the_present_setting_is_shown_first() {
    enterprise().distant_klingon().start().play("shields 900").assert_logged("were at 400; now 900");
}

#[test]
fn damaged_shields_still_protect() {
    let mut game = enterprise().damaged("shields").klingon([5, 2], 300.0).start();
    let hit = game.until("torpedo 5", |game| game.hit_on(0, Weapon::Phasers).is_some()).hit_on(0, Weapon::Phasers);
    assert_near(game.enterprise().energy_in_shields(), 400.0 - hit.unwrap());
}

#[test]
fn she_can_dock_from_the_eight_sectors_round_a_base_and_no_other() {
    let base = Sector::new(4, 4);
    for at in Bounds::PATROL.within(base, 2).filter(|&at| at != base) {
        let mut game = Plan::patrol(at.into()).distant_klingon().terrain("starbase", base.into()).start();
        let expected = if at.is_adjacent_to(base) { Ok(()) } else { Err(Refusal::Patrol(PatrolRefusal::NoStarbase)) };
        assert_eq!(game.submit(game.read("dock")), expected, "{at}");
    }
}

#[test]
fn a_base_in_another_quadrant_is_not_alongside() {
    let mut game = enterprise().distant_klingon().terrain("starbase", [5, 2]).with("quadrant = [4, 5]").start();
    assert_eq!(game.refusal("dock"), Refusal::Patrol(PatrolRefusal::NoStarbase));
}

#[test]
fn docking_refills_repairs_and_lowers_the_shields_in_three_tenths_of_a_stardate() {
    let plan = enterprise().with("energy = 500\ntorpedoes = 1\ndamaged = ['phasers', 'computer']");
    let mut game = plan.distant_klingon().terrain("starbase", [5, 2]).start();
    let parts = game.play("dock").enterprise();
    assert_eq!((parts.total_energy(), parts.torpedoes_left(), parts.energy_in_shields()), (4000.0, 10, 0.0));
    assert_eq!([ShipSystem::Phasers, ShipSystem::Computer].map(|system| game.repair_time(system)), [None; 2]);
    assert_eq!(game.time_used(), 0.3);
}

#[test]
fn a_docked_ship_cannot_be_hit_until_she_moves_off() {
    let mut game = enterprise().klingon([1, 1], 300.0).terrain("starbase", [5, 2]).start();
    for order in ["dock", "repair 1", "phasers 10", "torpedo 5", "repair 1"] {
        assert_eq!(game.play(order).harms_to(0), [], "{order}");
    }
    assert_eq!(game.play("impulse 6 1").shots_taken(), 1);
}
