//! Damage control and the clock.

use super::enterprise;
use crate::rules::Refusal;
use crate::rules::patrol::{PatrolRefusal, ShipSystem};

#[test]
fn repairs_go_on_as_time_passes_and_twice_as_fast_when_stopped() {
    let mut game = enterprise().with("damaged = ['phasers', 'computer']").distant_klingon().start();
    for (order, left) in
        [("shields 1", Some(2.0)), ("warp 4 5", Some(1.5)), ("repair 0.5", Some(0.5)), ("warp 4 4", None)]
    {
        game.play(order);
        assert_eq!(
            [ShipSystem::Phasers, ShipSystem::Computer].map(|system| game.repair_time(system)),
            [left; 2],
            "{order}"
        );
    }
    game.assert_logged("phasers working again");
}

#[test]
fn a_stop_must_be_a_sensible_length() {
    let mut game = enterprise().distant_klingon().start();
    for time in ["0", "-1", "nan", "inf", "1e300"] {
        assert!(
            matches!(game.refusal(&format!("repair {time}")), Refusal::Patrol(PatrolRefusal::BadRepairTime(_))),
            "{time}"
        );
    }
}

#[test]
fn the_clock_runs_and_small_steps_add_up_exactly() {
    let mut game = enterprise().distant_klingon().start();
    for _ in 0..5 {
        game.play("impulse 5 2; impulse 5 1");
    }
    assert_eq!((game.time_used(), game.voyage().time_left().0), (1.0, 27.0));
}
