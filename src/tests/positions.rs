//! A position saved as a scenario.

use super::harness::{GAMES, Game, small};
use crate::rules::{Scene, Side};
use crate::scenario::{Options, Setup};

fn outline(scene: &Scene) -> impl PartialEq + std::fmt::Debug + use<> {
    let awaited = scene.mission.reinforcements.iter().map(|wave| &wave.ship);
    let ships = scene.ships.iter().chain(awaited).map(|ship| {
        let (parts, energy) = (&ship.parts, ship.parts.total_energy().round());
        let shields = parts.shields.map(|shields| shields.now.min(shields.max));
        (
            ship.class,
            ship.side,
            parts.quadrant,
            ship.at,
            parts.hull,
            shields,
            parts.torpedoes_left(),
            energy,
            parts.cloak.is_some(),
        )
    });
    let turns_left = scene.mission.last_turn.map(|last| last - scene.turn.number);
    (
        ships.collect::<Vec<_>>(),
        scene.terrain.clone(),
        scene.mission.objective,
        turns_left,
        scene.engagement.as_ref().map(|battle| battle.resolve),
    )
}

fn reopened(scene: &Scene) -> Setup {
    Setup {
        scenario: super::harness::scenario("duel").at_position(scene, "Kept \"here\"").unwrap().into(),
        options: Options::default(),
        seed: 9,
    }
}

#[test]
fn every_game_begins_again_from_where_it_was_saved() {
    let scenarios = GAMES
        .map(small)
        .into_iter()
        .chain(["patrol", "the-line", "shepherd", "versus", "visitor"].map(super::harness::scenario));
    let mut saved = 0;
    for (scenario, orders) in scenarios.flat_map(|scenario| [0, 3, 9].map(|orders| (scenario.clone(), orders))) {
        let scene = Game::of(scenario, 2).played(orders).scene;
        if scene.turn.ending.is_none() {
            let setup = reopened(&scene);
            assert_eq!((outline(&setup.opening().scene), &*setup.scenario.name), (outline(&scene), "Kept \"here\""));
            saved += 1;
        }
    }
    assert!(saved >= 22, "{saved}");
}

#[test]
fn an_engagement_keeps_its_aims() {
    let aims = |scene: &Scene| {
        scene.enemies().map(|ship| (ship.at, ship.parts.aim.map(|aim| aim.direction))).collect::<Vec<_>>()
    };
    let game = Game::from_source("visitor", 1);
    assert_eq!(aims(&Game::new(reopened(&game.scene)).scene), aims(&game.scene));
}

#[test]
fn a_wars_battle_is_saved_as_an_engagement_and_its_map_is_refused() {
    let mut game = Game::from_source("war", 1);
    assert!(game.record.setup.scenario.at_position(&game.scene, "Map").unwrap_err().contains("only its battles"));
    while game.scene.engagement.is_none() {
        game.fly(crate::tactics::Captain::Greedy, 1);
    }
    let opening = reopened(&game.scene).opening().scene;
    assert!(opening.war.is_none() && opening.ships.iter().any(|ship| ship.side == Side::Enemy));
    assert_eq!(outline(&opening), outline(&game.scene));
}
