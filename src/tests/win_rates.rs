//! The check figures: how a captain fares who always closes in and fires.

use super::harness::{assert_chance, builtin};
use crate::rules::{Direction, Event, GameWorld, Order, Outcome, Prompt, Scene, Weapon, bare_world, check};
use crate::scenario::Setup;

fn close_in_and_fire(scene: &Scene) -> Order {
    let here = scene.player().unwrap().at;
    let quarry = scene.enemies().min_by_key(|enemy| enemy.at.steps_to(here)).unwrap().at;
    match (scene.turn.awaiting.unwrap(), Direction::between(here, quarry)) {
        (Prompt::Move, None) => {
            let open = here.neighbours().filter(|&to| check(scene, Order::Move(to)).is_ok());
            open.min_by(|a, b| a.distance_to(quarry).total_cmp(&b.distance_to(quarry))).map_or(Order::Pass, Order::Move)
        }
        (Prompt::Move, Some(_)) | (_, None) => Order::Pass,
        (prompt, Some(direction)) => Order::toward(direction, here, Some(prompt)),
    }
}

/// Each game's outcome, and the weapon that struck last.
fn results(mut setup: Setup, games: u64) -> Vec<(Outcome, Option<Weapon>)> {
    let mut world = bare_world();
    let play = |seed| {
        setup.seed = seed;
        world.load(&setup.opening());
        let mut events = world.run_to_prompt();
        loop {
            let scene = world.scene();
            if let Some(ending) = scene.turn.ending {
                let weapon = |event: &Event| if let Event::Hit { weapon, .. } = event { Some(*weapon) } else { None };
                return (ending.outcome(), events.iter().rev().find_map(weapon));
            }
            events = world.submit(close_in_and_fire(&scene)).unwrap();
        }
    };
    (0..games).map(play).collect()
}

#[test]
fn skirmish_is_won_seven_times_in_ten_and_lost_to_the_antiproton_beam() {
    let results = results(builtin("skirmish"), 200);
    assert_chance(&results, 0.7, |(outcome, _)| *outcome == Outcome::Won);
    let losses: Vec<_> = results.iter().filter(|(outcome, _)| *outcome == Outcome::Lost).collect();
    let to_antiproton = losses.iter().filter(|(_, weapon)| *weapon == Some(Weapon::Antiproton)).count();
    assert!(to_antiproton * 10 >= losses.len() * 9, "{to_antiproton} of {}", losses.len());
}

#[test]
fn a_duel_is_won_99_90_and_50_times_in_100_against_hulls_of_100_200_and_400() {
    for (hull, chance) in [(100, 0.99), (200, 0.9), (400, 0.5)] {
        let mut setup = builtin("duel");
        setup.options.enemy_hull = Some(hull);
        assert_chance(&results(setup, 200), chance, |(outcome, _)| *outcome == Outcome::Won);
    }
}
