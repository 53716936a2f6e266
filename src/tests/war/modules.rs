//! Each module does what its example shows, and the example would not go so without it.

use super::*;
use crate::rules::{Content, Event};
use crate::tests::harness::example;

/// What an example comes to.
#[derive(Debug, Default, PartialEq)]
struct Outcome {
    /// Shields and hull together.
    own_loss: u32,
    enemy_loss: u32,
    resolve_lost: u32,
    /// The player's, at the end.
    shields: u32,
    refused: usize,
}

/// An order that is refused is passed over, as a player without the module would have to.
fn play(mut game: Game, module: Item) -> Outcome {
    let (start, mut outcome) = (game.scene.clone(), Outcome::default());
    let mut strength: Vec<_> =
        start.ships.iter().map(|ship| ship.parts.shields_now() + ship.parts.hull_now()).collect();
    for typed in &module.data().example.as_ref().unwrap().orders {
        if game.submit(game.read(typed)).is_err() {
            outcome.refused += 1;
            continue;
        }
        for event in &game.events {
            let (id, loss) = match *event {
                Event::Hit { target, harm: crate::rules::Harm::Layers { to_shields, to_hull, .. }, .. } => {
                    (target, to_shields + to_hull)
                }
                Event::Destroyed { ship, .. } => (ship, u32::MAX),
                _ => continue,
            };
            let loss = loss.min(strength[id.0 as usize]);
            strength[id.0 as usize] -= loss;
            let is_enemy = start.ship(id).unwrap().side == Side::Enemy;
            *if is_enemy { &mut outcome.enemy_loss } else { &mut outcome.own_loss } += loss;
        }
    }
    let (resolve_lost, shields) = (game.scene.deeds().unwrap().resolve_lost, game.ship(0).parts.shields_now());
    Outcome { resolve_lost, shields, ..outcome }
}

#[test]
fn every_example_ends_better_than_the_same_orders_without_its_module() {
    // Resolve counts most, since shields grow back.
    let worth = |outcome: &Outcome| {
        i64::from(2 * outcome.enemy_loss + outcome.shields) - i64::from(2 * outcome.own_loss + 5 * outcome.resolve_lost)
    };
    let is_no_better = |&module: &Item| {
        let with = play(Game::new(example(module)), module);
        let without = play(Game::new(example(module)).staged(|scene| scene.ships[0].parts.remove(module)), module);
        with.refused > 0 || worth(&with) <= worth(&without)
    };
    assert_eq!(Content::built_in().rewards().filter(is_no_better).collect::<Vec<_>>(), []);
}

#[test]
fn the_examples_do_what_the_modules_say() {
    let mut wrong = Vec::new();
    for (key, own_loss, enemy_loss) in [
        ("cloak", 0, 2),
        ("transwarp", 0, 2),
        ("adaptation", 1, 0),
        ("antiproton", 0, 3),
        ("first_strike", 0, 3),
        ("plasma", 0, 2),
        ("web", 0, 0),
        ("prow", 0, 3),
        ("mines", 0, 4),
        ("swap", 0, 1),
        ("scrambler", 0, 3),
        ("repulsor", 0, 3),
        ("piercing", 0, 4),
        ("concussion", 0, 3),
        ("core_breach", 0, 6),
        ("twin_tractor", 0, 5),
        ("long_tractor", 0, 3),
        ("mass_driver", 0, 6),
        ("reflector", 2, 3),
        ("colony_shield", 2, 0),
        ("marines", 0, 2),
        ("phaser_bank", 0, 4),
        ("warheads", 0, 2),
        ("emitters", 0, 3),
        ("thrusters", 0, 3),
        ("shear", 0, 2),
        ("scavenger", 0, 4),
        ("arc_coil", 0, 3),
        ("containment", 0, 2),
        ("wreckage", 0, 5),
        ("wrecking_ball", 0, 7),
        ("buoy", 0, 3),
        ("spotter", 0, 3),
        ("panic", 0, 1),
        ("puppeteer", 0, 3),
        ("star_seed", 0, 4),
        ("solar_sail", 0, 2),
        ("collapsar", 0, 8),
        ("sunkiller", 0, 5),
        ("aegis", 0, 0),
        ("bulwark", 2, 0),
        ("slingshot", 0, 2),
        ("undertow", 0, 2),
        ("bow_wave", 0, 4),
        ("blink_drive", 0, 2),
        ("ion_cannon", 0, 4),
        ("prize_crew", 0, 6),
        ("spoils", 0, 4),
        ("terror", 0, 1),
        ("black_flag", 0, 3),
    ] {
        let outcome = play(Game::new(example(module(key))), module(key));
        if [outcome.own_loss, outcome.enemy_loss, outcome.resolve_lost] != [own_loss, enemy_loss, 0] {
            wrong.push((key, outcome));
        }
    }
    assert_eq!(wrong, []);
}

#[test]
fn a_dynamo_pays_for_a_collision_twice_and_a_replicator_makes_a_torpedo_a_turn() {
    let power = Game::new(example(module("dynamo"))).play("push e").ship(0).parts.power.clone().unwrap();
    assert_eq!((power.now, power.reserve), (3, 1));
    let mut game = Game::new(example(module("replicator")));
    assert_eq!(["torpedo se", "end"].map(|typed| game.play(typed).ship(0).parts.torpedoes_left()), [2, 3]);
}

#[test]
fn thrusters_make_two_moves_free_whether_by_impulse_or_by_slingshot() {
    for moves in [["move n", "move n", "move e"], ["use slingshot 2 2", "move s", "move s"]] {
        let mut game =
            Game::new(example(module("slingshot"))).staged(|scene| scene.ships[0].parts.fit(module("thrusters")));
        assert_eq!(moves.map(|typed| game.play(typed).ship(0).parts.power.as_ref().unwrap().now), [3, 3, 2]);
    }
}

#[test]
fn a_booster_fills_the_shields_with_one_to_spare() {
    let mut game = Game::new(example(module("shield_booster")));
    assert_eq!(game.play("end").ship(0).parts.shields_now(), 3);
}

#[test]
fn the_players_adaptation_lasts_for_one_turn() {
    let drone = |at, aim| format!("{{ class = 'drone', at = {at}, aim = '{aim}', tactic = 'hold' }}");
    let player = "{ class = 'federation', player = true, at = [2, 2], add = ['borg_adaptation'] }";
    let source = format!(
        "rules = 'engagement'\nship = [{player}, {}, {}]",
        drone("[2, 0]", 'e'),
        drone("[2, 4]", 'w').replace("tactic", "damage = 2, tactic")
    );
    let mut game = Game::from_source(&source, 1).staged(|scene| scene.ships[0].parts.shields = None);
    assert_eq!(["end"; 3].map(|typed| game.play(typed).ship(0).parts.hull_now()), [9, 8, 7]);
}
