//! Whatever the game writes, it reads: in every rule set, with every stat at an end of its range.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use strum::VariantArray;

use super::text_of;
use crate::record::{Record, Verified};
use crate::rules::{Class, Content, Item, MAX_STAT, Order, Rules, Side};
use crate::scenario::{Options, Scenario, Setup, takes_key};
use crate::tactics::Captain;
use crate::tests::harness::{Game, cases};

fn extreme() -> impl Strategy<Value = u32> {
    select(&[1, 1, 2, 3, MAX_STAT - 1, MAX_STAT, MAX_STAT][..])
}

/// A line for each of these keys that the game takes, or none.
fn stats(rules: Rules, keys: &'static [&'static str]) -> impl Strategy<Value = String> {
    let line = move |&key: &&'static str| {
        prop::option::of(extreme()).prop_map(move |value| match value {
            Some(value) if key == "shields" || takes_key(rules, key) => format!("{key} = {value}\n"),
            _ => String::new(),
        })
    };
    keys.iter().map(line).collect::<Vec<_>>().prop_map(|lines| lines.concat())
}

fn ship(rules: Rules, side: Side) -> impl Strategy<Value = String> {
    let is_player = side == Side::Player;
    let suits = move |class: &Class| match rules {
        Rules::Patrol => (class.key() == "enterprise") == is_player,
        _ => class.parts(rules).suits(rules.of_ships(), side),
    };
    let classes: Vec<_> = Class::of_game(rules).filter(suits).map(Class::key).collect();
    let abilities: Vec<_> = Content::built_in()
        .abilities(rules, side)
        .into_iter()
        .map(|row| row.key())
        .filter(|_| takes_key(rules, "add"))
        .collect();
    let most = abilities.len().min(Item::SLOTS - 1);
    let keys: &[&str] = match (rules, is_player) {
        (Rules::Patrol, true) => &["energy", "shields", "torpedoes"],
        (Rules::Patrol, false) => &["energy"],
        (_, true) => &["hull", "shields", "damage", "torpedoes"],
        (_, false) => &["hull", "shields", "damage"],
    };
    (select(classes), subsequence(abilities, 0..=most), stats(rules, keys)).prop_map(move |(class, added, stats)| {
        let added = if added.is_empty() { String::new() } else { format!("add = {added:?}\n") };
        format!("[[ship]]\nclass = '{class}'\nplayer = {is_player}\n{added}{stats}")
    })
}

fn scenario(rules: Rules) -> impl Strategy<Value = String> {
    let enemies = if rules == Rules::War { 0..1 } else { 1..4 };
    let ships = (ship(rules, Side::Player), prop::collection::vec(ship(rules, Side::Enemy), enemies));
    (stats(rules, &["turns", "resolve", "stardates"]), 3..6, ships).prop_map(move |(terms, size, (player, enemies))| {
        let size = if takes_key(rules, "size") { format!("size = {size}\n") } else { String::new() };
        let terrain = ["colony", "star", "mine"]
            .map(|kind| if takes_key(rules, kind) { format!("[[{kind}]]\n") } else { String::new() });
        // In Patrol they must share a quadrant to meet.
        let near = |ship: &String| {
            if takes_key(rules, "quadrant") { format!("{ship}quadrant = [4, 4]\n") } else { ship.clone() }
        };
        let ships: String = [player].iter().chain(&enemies).map(near).collect();
        format!("rules = '{rules}'\n{terms}{size}{ships}{}", terrain.concat())
    })
}

fn assert_loads_and_verifies(record: &Record) {
    let source = &record.setup.scenario.source;
    let read = Record::parse(&text_of(record)).unwrap_or_else(|fault| panic!("{fault}\n{source}"));
    assert_eq!((read.verify(), &read.present), (Ok(Verified::Whole), &record.present), "{source}");
}

#[test]
fn after_every_order_what_is_written_loads_and_verifies() {
    for &rules in Rules::VARIANTS {
        let valid = scenario(rules)
            .prop_filter_map("invalid", |text| Scenario::parse("extreme", &text).ok().map(std::sync::Arc::new));
        let games = std::env::var("PROPTEST_CASES").map_or(16, |games| games.parse().unwrap());
        let outcome =
            proptest::test_runner::TestRunner::new(cases(games)).run(&(valid, any::<u64>()), |(scenario, seed)| {
                let mut game = Game::new(Setup { scenario, options: Options::default(), seed });
                assert_loads_and_verifies(&game.record);
                for order in 0..30 {
                    if game.ending().is_some() {
                        return Ok(());
                    }
                    // Random orders find the odd corners, and a captain's reach the endings.
                    game = if (seed % 2 == 0 || order % 3 == 0) && game.scene.engagement.is_some() {
                        game.fly(Captain::Greedy, 1);
                        game
                    } else {
                        game.played(1)
                    };
                    assert_loads_and_verifies(&game.record);
                }
                if game.submit(Order::Quit).is_ok() {
                    assert_loads_and_verifies(&game.record);
                }
                Ok(())
            });
        assert!(outcome.is_ok(), "{rules}: {outcome:?}");
    }
}
