//! Patrol's previews against what the orders really do.

use crate::rules::patrol::{Course, Obstacle, PatrolOrder, Stardates};
use crate::rules::{Dice, Ending, GameWorld, Order, Quadrant, Sector};
use crate::tactics::preview;
use crate::tests::harness::Game;

/// The Enterprise at 4, 1 of quadrant 4, 4, with Klingons of 300 in that quadrant.
fn patrol(enterprise: &str, klingons: &[[i32; 2]], rest: &str) -> String {
    let klingons = klingons.iter().map(|at| format!(", {{ class = 'battlecruiser', at = {at:?}, energy = 300 }}"));
    let enterprise = format!("{{ class = 'enterprise', player = true, quadrant = [4, 4], at = [4, 1], {enterprise} }}");
    format!("rules = 'patrol'\nship = [{enterprise}{}]\n{rest}", klingons.collect::<String>())
}

fn game(enterprise: &str, klingons: &[[i32; 2]], rest: &str) -> Game {
    Game::from_source(&patrol(enterprise, klingons, rest), 1)
}

#[test]
fn the_track_runs_past_a_klingon_and_ends_at_a_starbase() {
    let view = game("shields = 400", &[[4, 3]], "starbase = [{ at = [4, 5] }]").view();
    let met: Vec<_> = preview::track(&view, Course(1.0)).unwrap().into_iter().map(|(at, met)| (at.col, met)).collect();
    assert_eq!(met, [(2, None), (3, Some(Obstacle::Klingon)), (4, None), (5, Some(Obstacle::Starbase))]);
}

#[test]
fn phasers_split_as_in_the_rulebook_and_take_no_more_than_there_is() {
    let hits = preview::phasers(&game("shields = 400", &[[4, 2], [4, 5]], "").view(), 1000.0).unwrap();
    assert_eq!((hits[0].loses, hits[0].left), (300.0, 0.0));
    assert!((hits[1].loses - 287.17).abs() < 0.01 && hits[1].at == Sector::new(4, 5));
}

#[test]
fn a_sure_kill_is_the_least_that_destroys_them_all() {
    for klingons in [&[[4, 2], [4, 5]][..], &[[4, 2], [3, 1]], &[[1, 8], [8, 8], [5, 5]]] {
        let start = || game("shields = 0", klingons, "");
        let energy = preview::sure_kill(&start().view()).unwrap();
        for (energy, wins) in [(energy, true), (energy - 1.0, false)] {
            let mut game = start();
            game.order(Order::Patrol(PatrolOrder::Phasers(energy)));
            assert_eq!(game.scene.turn.ending == Some(Ending::EnemiesDestroyed), wins);
        }
    }
}

#[test]
fn the_surrender_window_is_for_a_lone_klingon_facing_raised_shields() {
    let window = |shields, klingons| preview::surrender_window(&game(shields, klingons, "").view());
    assert_eq!(window("shields = 400", &[[4, 2]]), Some(296.0..=299.0));
    assert_eq!(window("shields = 0", &[[4, 2]]), None);
    assert_eq!(window("shields = 400", &[[4, 2], [4, 3]]), None);
}

#[test]
fn no_volley_beats_the_worst_and_some_come_close() {
    let source = patrol("shields = 1000", &[[4, 3], [6, 1]], "");
    let mut game = Game::from_source(&source, 0);
    let (mut start, worst, mut most) = (game.world.snapshot(), preview::worst_volley(&game.view()).unwrap(), 0.0_f64);
    for seed in 0..500 {
        start.dice = Dice::new(seed);
        game.world.load(&start);
        game.order(Order::Patrol(PatrolOrder::Repair(Stardates(0.1))));
        most = most.max(1000.0 - game.view().player().unwrap().parts.energy_in_shields());
    }
    assert_eq!(worst, 240.0);
    assert!(most <= worst && most > 0.75 * worst, "{most}");
}

#[test]
fn previews_go_dark_with_their_systems() {
    let blind = game("damaged = ['short_range_sensors']", &[[4, 2], [4, 5]], "").view();
    assert_eq!(preview::phasers(&blind, 100.0), None);
    assert_eq!((preview::sure_kill(&blind), preview::worst_volley(&blind)), (None, None));
    assert_eq!(preview::surrender_window(&blind), None);
    assert_eq!(preview::track(&blind, Course(1.0)).unwrap().iter().filter(|(_, met)| met.is_some()).count(), 1);
    let witless = game("damaged = ['computer']", &[[4, 2]], "").view();
    assert_eq!((preview::track(&witless, Course(1.0)), preview::sure_kill(&witless)), (None, Some(300.0)));
}

#[test]
fn an_order_is_flagged_only_if_it_could_draw_fire_with_the_shields_down() {
    use PatrolOrder::*;
    let mut game = game("shields = 0", &[[4, 4]], "starbase = [{ at = [5, 1] }]");
    let exposes = |game: &mut Game, orders: [PatrolOrder; 5]| {
        orders.map(|order| preview::exposes_unshielded(&game.view(), order))
    };
    let (quiet, dark) = (Warp(Quadrant::new(4, 5)), Warp(Quadrant::new(8, 8)));
    let orders = [Phasers(10.0), Phasers(2000.0), Shields(0.0), Dock, quiet];
    assert_eq!(exposes(&mut game, orders), [true, false, false, false, true]);

    game.order(Order::Patrol(Dock));
    let orders = [Phasers(10.0), quiet, dark, Impulse(Sector::new(3, 1)), TorpedoAt(Sector::new(5, 1))];
    assert_eq!(exposes(&mut game, orders), [false, false, true, true, true]);
}
