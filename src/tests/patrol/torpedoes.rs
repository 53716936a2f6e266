//! Photon torpedoes.

use super::enterprise;
use crate::rules::patrol::{FlightEnd, Incident, PatrolRefusal, ShipSystem};
use crate::rules::{Bounds, Cause, Quadrant, Refusal, Sector};
use crate::tests::harness::{Game, assert_chance, assert_near, assert_uniform};
use crate::tests::plan::{At, Plan};

fn track(game: &Game) -> Vec<At> {
    game.flight().track.iter().map(|&at| at.into()).collect()
}

#[test]
fn it_is_refused_for_damaged_tubes_then_for_none_left_then_for_the_course() {
    let refusal = |plan: Plan| plan.distant_klingon().start().refusal("torpedo 0");
    assert_eq!(
        refusal(enterprise().with("torpedoes = 0").damaged("torpedoes")),
        Refusal::Patrol(PatrolRefusal::Damaged(ShipSystem::Torpedoes))
    );
    assert_eq!(refusal(enterprise().with("torpedoes = 0")), Refusal::Patrol(PatrolRefusal::NoTorpedoes));
    assert_eq!(refusal(enterprise()), Refusal::Patrol(PatrolRefusal::BadCourse));
}

#[test]
fn a_course_outside_1_to_9_or_no_number_at_all_is_refused() {
    let mut game = enterprise().klingon([5, 5], 300.0).start();
    for course in ["0.999", "9.001", "-1", "nan", "inf", "-inf", "1e308"] {
        assert_eq!(game.refusal(&format!("torpedo {course}")), Refusal::Patrol(PatrolRefusal::BadCourse), "{course}");
    }
}

#[test]
fn aiming_at_ones_own_sector_or_outside_the_quadrant_is_refused() {
    let mut game = enterprise().distant_klingon().start();
    assert_eq!(game.refusal("torpedo at 5 1"), Refusal::OwnShip);
    assert_eq!(game.refusal("torpedo at 0 1"), Refusal::Patrol(PatrolRefusal::OffQuadrant));
}

#[test]
fn whole_courses_run_anticlockwise_from_east_until_they_leave_the_quadrant() {
    let mut game = Plan::patrol([4, 4]).distant_klingon().start();
    let ways =
        [(0, 1, 4), (-1, 1, 3), (-1, 0, 3), (-1, -1, 3), (0, -1, 3), (1, -1, 3), (1, 0, 4), (1, 1, 4), (0, 1, 4)];
    for (course, (rows, cols, length)) in (1..).zip(ways) {
        let expected: Vec<_> = (1..=length).map(|step| [4 + rows * step, 4 + cols * step]).collect();
        assert_eq!(track(game.play(&format!("torpedo {course}"))), expected, "course {course}");
        assert_eq!(game.flight().end, FlightEnd::Missed);
    }
}

#[test]
fn a_fractional_course_is_followed_one_sectors_length_at_a_time() {
    let mut game = enterprise().distant_klingon().start();
    // At 22.5°, each step from 5.5, 1.5 is 0.383 up and 0.924 across.
    assert_eq!(track(game.play("torpedo 1.5")), [[5, 2], [4, 3], [4, 4], [3, 5], [3, 6], [3, 7], [2, 7], [2, 8]]);
}

#[test]
fn firing_spends_one_torpedo_a_twentieth_of_a_stardate_and_no_energy() {
    let mut game = enterprise().distant_klingon().start();
    game.play("torpedo 5");
    assert_eq!((game.enterprise().torpedoes_left(), game.time_used(), game.energy(0)), (9, 0.05, 4000.0));
}

#[test]
fn every_sector_can_be_hit_from_every_other_along_a_clear_line() {
    for from in Bounds::PATROL.sectors() {
        let mut game = Plan::patrol(from.into()).with("torpedoes = 63").distant_klingon().start();
        for to in Bounds::PATROL.sectors().filter(|&to| to != from) {
            assert!(game.play(&format!("torpedo at {to}")).flight().track.contains(&to), "{from} to {to}");
        }
    }
}

#[test]
fn a_klingon_is_destroyed_whatever_its_energy_but_dodges_one_in_ten() {
    let dodged =
        enterprise().with("energy = 1e6\nshields = 1e6").klingon([5, 3], 9000.0).start().trials(1500, |game| {
            let dodged = game.play("torpedo 1").flight().dodges == 1;
            let expected =
                if dodged { (FlightEnd::Missed, 7, None) } else { (FlightEnd::Klingon, 2, Some(Cause::Weapon)) };
            assert_eq!((game.flight().end, track(game).len(), game.fate_of(1)), expected);
            dodged
        });
    assert_chance(&dodged, 0.1, |&dodged| dodged);
}

#[test]
fn a_dodged_torpedo_can_hit_the_klingon_behind() {
    let mut game = enterprise().klingon([5, 3], 100.0).klingon([5, 6], 100.0).start();
    game.until("torpedo 1", |game| !game.is_alive(2));
    assert_eq!((game.is_alive(1), game.flight().dodges), (true, 1));
}

#[test]
fn a_klingon_on_a_diagonal_gets_one_dodge_though_two_steps_land_in_its_sector() {
    let mut game = enterprise().klingon([4, 2], 100.0).start();
    assert_chance(&game.trials(400, |game| game.play("torpedo 2").is_alive(1)), 0.1, |&alive| alive);
}

#[test]
fn a_star_absorbs_half_and_deflects_the_rest_evenly_in_every_direction() {
    let mut game = enterprise().distant_klingon().terrain("star", [5, 4]).start();
    let flights = game.trials(1200, |game| game.play("torpedo 1").flight().clone());
    assert_eq!(game.scene.terrain.len(), 1);
    assert_chance(&flights, 0.5, |flight| flight.end == FlightEnd::Absorbed && flight.deflections == 0);
    let octant = |path: &[[f64; 2]]| {
        let [rows, cols] = [path[2][0] - path[1][0], path[2][1] - path[1][1]];
        (rows.atan2(cols) / std::f64::consts::FRAC_PI_4).floor() as i32
    };
    let deflected = flights.iter().filter(|flight| flight.deflections == 1);
    assert_uniform(&deflected.map(|flight| octant(&flight.path)).collect::<Vec<_>>(), &[-4, -3, -2, -1, 0, 1, 2, 3]);
}

#[test]
fn a_torpedo_that_comes_back_does_no_harm_and_flies_on() {
    let mut game = Plan::patrol([5, 4]).distant_klingon().terrain("star", [5, 5]).start();
    game.until("torpedo 1", |game| game.flight().incidents.contains(&(Sector::new(5, 4), Incident::CameBack)));
    game.assert_logged("Our own torpedo");
    assert_eq!((game.flight().end, game.energy(0), game.harms_to(0)), (FlightEnd::Missed, 4000.0, vec![]));
    assert_ne!(track(&game).last(), Some(&[5, 4]));
}

#[test]
fn a_starbase_is_destroyed_leaves_the_chart_and_halves_the_multiplier() {
    let mut game = enterprise().distant_klingon().terrain("starbase", [5, 4]).terrain("starbase", [1, 1]).start();
    let charted = |game: &Game| game.view().chart.unwrap().entry(Quadrant::new(4, 4)).starbases;
    assert_eq!(game.play("torpedo 1").flight().end, FlightEnd::Starbase);
    game.assert_logged("destroyed our own starbase at 5, 4");
    assert_eq!((charted(&game), game.scene.terrain_at(Sector::new(5, 4))), (1, None));
    assert_near(game.voyage().tally.multiplier, 0.5);

    game.play("torpedo 3").assert_logged("our last starbase");
    assert_eq!(charted(&game), 0);
    assert_near(game.voyage().tally.multiplier, 0.25);
}

#[test]
fn destroying_the_base_that_she_is_docked_at_casts_her_off() {
    let mut game = enterprise().distant_klingon().terrain("starbase", [5, 2]).start();
    assert_eq!(game.play("dock; torpedo 1").enterprise().docked, None);
    assert_eq!(game.refusal("dock"), Refusal::Patrol(PatrolRefusal::NoStarbase));
}

#[test]
fn the_log_tells_of_a_spent_torpedo() {
    use crate::rules::patrol::{Flight, PatrolEvent};
    let mut game = enterprise().distant_klingon().start();
    let spent = Flight { end: FlightEnd::Spent, ..game.play("torpedo 5").flight().clone() };
    let event = crate::rules::Event::Patrol(PatrolEvent::Torpedo(Box::new(spent)));
    let lines = crate::words::narrate(&event, &crate::rules::Watcher::new(game.scene.clone()));
    assert_eq!(lines.last().unwrap().text, "It runs out of fuel.");
}
