//! What holds in every game, whatever the seed and the orders.

pub mod generators;

use std::collections::HashSet;

use generators::{RandomOrder, random_orders, setups};
use proptest::prelude::*;

use super::harness::{Game, cases};
use crate::rules::patrol::{MAX_KLINGONS_IN_QUADRANT, PatrolOrder, ShipSystem, Stardates};
use crate::rules::{Event, GameWorld, Order, Quadrant, Scene, Terrain, Turn, View, bare_world, check};

/// Gives the orders until the game ends, calling `observe` after each that is accepted.
fn play(game: &mut Game, random_orders: &[RandomOrder], mut observe: impl FnMut(&mut Game, Order)) {
    for random_order in random_orders {
        let Some(order) = random_order.order(&game.scene) else { return };
        if game.submit(order).is_ok() {
            observe(game, order);
        }
    }
}

fn assert_one_thing_to_a_sector_on_the_map(scene: &Scene) {
    let ships = scene.ships.iter().map(|ship| (ship.parts.quadrant, ship.at));
    let solid = scene.terrain.iter().filter(|feature| feature.kind.blocks());
    let mut taken = HashSet::new();
    for (quadrant, at) in ships.chain(solid.map(|feature| (feature.quadrant, feature.at))) {
        assert!(scene.bounds().contains(at) && quadrant.is_none_or(Quadrant::is_in_galaxy), "{at} is off the map");
        assert!(taken.insert((quadrant, at)), "two things at {at}");
    }
}

fn assert_values_in_range(scene: &Scene) {
    for parts in scene.ships.iter().map(|ship| &ship.parts) {
        assert!(parts.hull.is_none_or(|hull| (1..=hull.max).contains(&hull.now)), "{parts:?}");
        let spare = u32::from(scene.engagement.is_some());
        assert!(parts.shields.is_none_or(|shields| shields.now <= shields.max + spare), "{parts:?}");
        assert!(parts.energy.is_none_or(|energy| (0.0..=energy.max).contains(&energy.now)), "{parts:?}");
        assert!((0.0..=parts.total_energy()).contains(&parts.energy_in_shields()), "{parts:?}");
        assert!(parts.damaged_systems.iter().flat_map(|damaged| &damaged.0).all(|(_, time)| time.0 > 0.0));
    }
    assert!(scene.voyage.as_ref().is_none_or(|voyage| voyage.time_left().0 >= 0.0));
}

fn assert_counts_match_the_map(scene: &Scene, view: &View) {
    let (Some(voyage), Some(chart)) = (&scene.voyage, &view.chart) else { return };
    assert_eq!(voyage.tally.klingons_left as usize, scene.enemies().count());
    assert!(scene.player().is_none_or(|ship| ship.parts.quadrant == Some(voyage.quadrant)));
    let klingons = scene.ships_here().count() - usize::from(scene.player().is_some());
    assert!(klingons <= MAX_KLINGONS_IN_QUADRANT);
    assert_eq!(chart.entry(voyage.quadrant).survey.unwrap().klingons as usize, klingons);
    if scene.works(ShipSystem::Computer) {
        let charted: u32 = Quadrant::all().map(|quadrant| chart.entry(quadrant).starbases).sum();
        assert_eq!(charted as usize, scene.terrain.iter().filter(|feature| feature.kind == Terrain::Starbase).count());
    }
}

/// Quitting is always open, so it does not count as a way on.
fn assert_no_dead_end(scene: &Scene) {
    let end = crate::rules::engagement::EngagementOrder::End.into();
    let ways_on = [end, Order::Pass, Order::LeaveHiddenMenu, Order::Patrol(PatrolOrder::Repair(Stardates(0.1)))];
    let on_map = crate::rules::war::MapPosition::of(scene)
        .zip(scene.turn.awaiting)
        .map(|(position, prompt)| position.orders(prompt));
    let position = crate::rules::engagement::Position::of(scene);
    let manoeuvres = position.iter().flat_map(|now| now.without_orders().flat_map(|unit| now.manoeuvres(unit)));
    let can_go_on = ways_on
        .into_iter()
        .chain(manoeuvres.map(Order::Manoeuvre))
        .chain(on_map.into_iter().flatten().map(Order::from))
        .any(|order| check(scene, order).is_ok());
    assert_eq!(can_go_on, scene.turn.ending.is_none(), "{:?}", scene.turn);
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn every_position_is_sound_and_can_be_played_on(setup in setups(), random_orders in random_orders()) {
        let assert_sound = |game: &Game| {
            assert_one_thing_to_a_sector_on_the_map(&game.scene);
            assert_values_in_range(&game.scene);
            assert_counts_match_the_map(&game.scene, &game.view());
            assert_no_dead_end(&game.scene);
            assert_eq!(game.scene.validate(), Ok(()));
        };
        let mut game = Game::new(setup);
        assert_sound(&game);
        play(&mut game, &random_orders, |game, _| assert_sound(game));
    }

    #[test]
    fn the_state_is_the_sum_of_its_events(setup in setups(), random_orders in random_orders()) {
        let mut folded = setup.opening().scene;
        let mut catch_up = |game: &Game| {
            game.events.iter().for_each(|event| folded.apply(event));
            assert_eq!(folded, game.scene);
        };
        let mut game = Game::new(setup);
        catch_up(&game);
        play(&mut game, &random_orders, |game, _| catch_up(game));
    }
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn a_refused_order_changes_nothing_not_even_the_dice(setup in setups(), random_orders in random_orders()) {
        let mut game = Game::new(setup);
        for random_order in random_orders {
            let before = game.world.snapshot();
            let Some(order) = random_order.order(&before.scene) else { break };
            if game.submit(order).is_err() {
                prop_assert_eq!(game.world.run_to_prompt(), []);
                prop_assert_eq!(game.world.snapshot(), before);
            }
        }
    }

    /// The twin is reloaded before every order, so its entities are numbered and stored differently.
    #[test]
    fn the_same_seed_and_orders_give_the_same_game(setup in setups(), random_orders in random_orders()) {
        let [mut game, mut twin] = [Game::new(setup.clone()), Game::new(setup)];
        prop_assert_eq!(&game.events, &twin.events);
        play(&mut game, &random_orders, |game, order| {
            let saved = twin.world.snapshot();
            twin.world.load(&saved);
            assert_eq!(twin.world.submit(order).as_ref(), Ok(&game.events));
            assert_eq!(twin.world.snapshot(), game.world.snapshot());
        });
    }

    #[test]
    fn stepping_one_phase_at_a_time_is_running_to_the_prompt(setup in setups(), random_orders in random_orders()) {
        let mut stepped = bare_world();
        stepped.load(&setup.opening());
        let mut keep_pace = |game: &mut Game, order: Option<Order>| {
            order.into_iter().for_each(|order| stepped.accept(order).unwrap());
            let mut events = Vec::new();
            while stepped.resource::<Turn>().is_running() {
                let step = stepped.run_one_phase();
                assert!(step.iter().filter(|event| matches!(event, Event::Phase { .. })).count() <= 1);
                events.extend(step);
            }
            assert_eq!((&events, stepped.snapshot()), (&game.events, game.world.snapshot()));
        };
        let mut game = Game::new(setup);
        keep_pace(&mut game, None);
        play(&mut game, &random_orders, |game, order| keep_pace(game, Some(order)));
    }
}

#[test]
fn different_seeds_give_different_games() {
    for name in super::harness::GAMES {
        let starts = Game::new(super::harness::builtin(name)).trials(10, |game| game.ship(1).at);
        assert!(starts.iter().collect::<HashSet<_>>().len() > 3, "{name}");
    }
}
