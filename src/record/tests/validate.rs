//! Each thing that would crash or hang the rules is turned away with its reason.

use serde_json::{Value, json};

use super::text_of;
use crate::record::Record;
use crate::tests::harness::*;

#[test]
fn impossible_records_are_refused_with_the_reason() {
    let cases = [
        ("skirmish", "/present/scene/ships/0/at", json!([0, 5]), "two things are on sector [0, 5]"),
        ("skirmish", "/present/scene/ships/0/at", json!([3, 3]), "two things are on sector [3, 3]"),
        ("skirmish", "/present/scene/ships/1/at", json!([6, 0]), "ship 1: sector [6, 0] is off the map"),
        ("skirmish", "/present/scene/ships/1/id", json!(0), "an id of its own"),
        ("skirmish", "/present/scene/ships/1/side", json!("player"), "exactly one ship"),
        ("skirmish", "/present/scene/ships/0/side", json!("enemy"), "exactly one ship"),
        ("skirmish", "/present/scene/ships/1/parts/hull/now", json!(401), "its hull is 401"),
        ("skirmish", "/present/scene/ships/1/parts/hull", json!(null), "it needs Hull"),
        ("skirmish", "/present/scene/ships/1/parts/beam/damage/step", json!(0), "step is 0"),
        ("skirmish", "/present/scene/ships/1/parts/beam/damage/min", json!(900), "lowest roll is 900"),
        ("skirmish", "/present/scene/ships/1/class", json!("ferengi"), "unknown class"),
        ("skirmish", "/present/scene/galaxy/size", json!(100_000), "size is 100000"),
        ("skirmish", "/present/scene/turn/phase", json!("warp"), "skirmish has no Warp phase"),
        ("skirmish", "/present/scene/turn/awaiting", json!("fire"), "no Fire prompt"),
        ("skirmish", "/present/scene/turn/awaiting", json!(null), "middle of a turn"),
        ("skirmish", "/present/scene/mission/reinforcements/0/ship/id", json!(1), "an id of its own"),
        ("skirmish", "/present/scene/mission/reinforcements", json!([]), "the events do not lead to"),
        ("skirmish", "/present/dice", json!(vec!["0".repeat(16); 4].join("-")), "dice are stuck"),
        ("skirmish", "/present/dice", json!("1-2-3-4"), "four groups of 16"),
        ("skirmish", "/seed", json!(u64::MAX), "in quotes"),
        ("skirmish", "/steps/0/events/0", json!({"type": "cloaked"}), "missing field `ship`"),
        ("patrol", "/steps/0/events/0", json!({"type": "docked"}), "missing field `base`"),
        ("skirmish", "/opening/ships/0/at", json!([-1, 0]), "in the opening, ship 0"),
        ("skirmish", "/steps", json!([]), "the events do not lead to"),
        ("skirmish", "/steps/0/events/0", json!({"type": "cloaked", "ship": 77}), "no ship 77"),
        ("skirmish", "/steps/0/events/0", json!({"type": "undocked"}), "in another game"),
        ("skirmish", "/scenario/source", json!("rules = 'chess'"), "its scenario, line 1"),
        ("duel", "/options/enemy_hull", json!(0), "`enemy_hull` is 0"),
        ("duel", "/present/scene/ships/1/side", json!("ally"), "no allies in duel"),
        ("patrol", "/options/level", json!("ensign"), "`level`"),
        ("patrol", "/present/scene/voyage", json!(null), "a patrol has a voyage"),
        ("patrol", "/present/scene/voyage/used", json!(41), "time used is 41"),
        ("patrol", "/present/scene/voyage/quadrant", json!([1, 1]), "quadrant on the board"),
        ("patrol", "/present/scene/voyage/tally/klingons_left", json!(9), "count of Klingons"),
        ("patrol", "/present/scene/ships/0/parts/shield_energy", json!(null), "it needs ShieldEnergy"),
        ("patrol", "/present/scene/ships/0/parts/shield_energy", json!(4001), "in its shields is 4001"),
        ("patrol", "/present/scene/ships/1/parts/quadrant", json!([0, 0]), "outside the galaxy"),
    ];
    for (game, pointer, value, reason) in cases {
        let mut file: Value = serde_json::from_str(&text_of(&Game::of(small(game), 1).record)).unwrap();
        *file.pointer_mut(pointer).expect(pointer) = value;
        let message = Record::parse(&file.to_string()).expect_err(pointer).to_string();
        assert!(message.contains(reason), "{pointer}: {message}");
    }
}

#[test]
fn every_position_that_play_reaches_is_valid() {
    for (scenario, seed) in every_scenario().into_iter().zip(0..) {
        let mut game = Game::of(scenario, seed).cheating();
        for _ in 0..150 {
            game = game.played(1);
            assert_eq!(game.record.present.validate(), Ok(()));
        }
    }
}
