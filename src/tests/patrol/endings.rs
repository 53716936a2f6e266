//! The five endings and the score.

use super::enterprise;
use crate::rules::patrol::PatrolEvent;
use crate::rules::{Ending, Event, Outcome};
use crate::tests::harness::assert_near;
use crate::words;

#[test]
fn removing_the_last_klingon_wins_and_earns_500() {
    let mut game = enterprise().klingon([5, 2], 100.0).klingon([4, 1], 100.0).start();
    assert_eq!(game.play("phasers 200").ending().map(Ending::outcome), Some(Outcome::Won));
    assert_near(game.score(), 2.0 * 100.0 + 500.0 - 0.5);
}

#[test]
fn a_win_beats_a_clock_that_runs_out_on_the_same_order() {
    let mut game = enterprise().klingon([5, 2], 100.0).with("quadrant = [4, 5]").start();
    game.play("repair 27.48; warp 4 5; phasers 100");
    assert_eq!((game.ending(), game.voyage().time_left().0), (Some(Ending::EnemiesDestroyed), 0.0));
}

#[test]
fn reaching_the_deadline_loses() {
    let mut game = enterprise().distant_klingon().start();
    assert_eq!(game.play("repair 27.9").ending(), None);
    assert_eq!(game.play("impulse 5 2").ending(), Some(Ending::OutOfTime));
    assert_eq!(Ending::OutOfTime.outcome(), Outcome::Lost);
}

#[test]
fn running_out_of_energy_goes_by_the_total() {
    let mut game = enterprise().with("energy = 45\nshields = 5").distant_klingon().start();
    assert_eq!(game.play("warp 4 5").ending(), None);
    assert_eq!(game.play("shields 0; impulse 5 2").ending(), Some(Ending::OutOfEnergy));
    assert_eq!(Ending::OutOfEnergy.outcome(), Outcome::Lost);
}

#[test]
fn resigning_ends_the_patrol_with_an_itemised_score() {
    let mut game = enterprise().klingon([5, 2], 100.0).distant_klingon().start();
    assert_eq!(game.play("phasers 100; repair 1.95; resign").ending(), Some(Ending::Quit));
    let figures: Vec<_> = words::score_items(&game.view()).into_iter().map(|(_, figure)| figure).collect();
    assert_eq!(figures, ["+100", "+0", "+0", "-20.0", "×1.00", "80.0"]);
}

#[test]
fn only_a_positive_score_is_multiplied() {
    let mut game = enterprise().klingon([4, 1], 100.0).distant_klingon().terrain("starbase", [5, 4]).start();
    assert_near(game.play("phasers 100; torpedo 1").score(), (100.0 - 1.0) / 2.0);
    assert_near(game.play("repair 11.9").score(), 100.0 - 120.0);
}

#[test]
fn a_ship_is_told_when_it_can_reach_neither_a_klingon_nor_a_base() {
    let weak = |energy: u32| enterprise().with(&format!("energy = {energy}\nshields = 0")).distant_klingon();
    for (plan, stranded) in [
        (weak(30), true),
        (weak(50), false),
        (weak(30).terrain("starbase", [5, 5]), false),
        (weak(10).terrain("starbase", [5, 8]), true),
    ] {
        assert_eq!(
            plan.start().play("repair 0.1").events.contains(&Event::Patrol(PatrolEvent::Stranded)),
            stranded,
            "{}",
            plan.0
        );
    }
}
