//! What a card promises is what happens, and its numbers are its rule's.

use super::engagement;
use super::harness::Game;
use crate::rules::engagement::{ActionKind, EngagementEvent};
use crate::rules::war::WarEvent;
use crate::rules::{Content, Ending, Event, Fitting, Item, Parts, Side};
use crate::tactics::Captain;
use crate::tactics::engagement::Preview;
use crate::words::cards;

/// The player at (4, 2) with these abilities, among ships that hold still.
fn battle(add: &str, ships: &[&str], rest: &str) -> Game {
    engagement::battle(&format!("at = [4, 2], add = [{add}]"), ships, rest)
}

#[test]
fn a_kill_by_black_hole_sets_off_a_core_breach() {
    let ships = ["class = 'klingon', at = [4, 3], aim = 'n'", "class = 'klingon', at = [5, 4], aim = 's', hull = 4"];
    assert_eq!(
        battle("'core_breach'", &ships, "black_hole = [{ at = [4, 4] }]").play("push e").ship(2).parts.hull_now(),
        1
    );
}

#[test]
fn piercing_phasers_never_hit_a_colony() {
    let mut game = battle("'piercing'", &["class = 'klingon', at = [0, 7], aim = 'n'"], "colony = [{ at = [4, 3] }]");
    assert!(game.refusal("phasers e").to_string().contains("no enemy on that line"));
}

#[test]
fn two_cards_that_each_give_power_give_two() {
    let ships = ["class = 'klingon', hull = 1, at = [4, 3], aim = 'n'", "class = 'klingon', at = [2, 2], aim = 'n'"];
    assert_eq!(
        battle("'dynamo', 'scavenger'", &ships, "asteroid = [{ at = [4, 4] }]").play("phasers n; push e").power(),
        3
    );
}

#[test]
fn a_bonus_comes_on_top_of_a_floor() {
    let mut game = battle("'antiproton', 'piercing'", &["class = 'borg', at = [4, 5], aim = 'n'"], "");
    assert_eq!(game.play("phasers e").ship(1).parts.hull_now(), 2);
}

#[test]
fn a_battle_announces_no_gain_that_there_was_no_room_for() {
    let ships = ["class = 'borg', at = [0, 7], aim = 'n'"];
    let mut game = battle("'transwarp_range_ii', 'slingshot', 'replicator'", &ships, "star = [{ at = [4, 3] }]");
    game.play("use slingshot 4 3; end");
    let is_gain = |event: &Event| {
        matches!(event, Event::Engagement(EngagementEvent::PowerGained { .. } | EngagementEvent::Reloaded { .. }))
    };
    assert!(!game.record.events().any(is_gain));
}

#[test]
fn a_war_announces_no_gain_that_there_was_no_room_for() {
    let mut war = Game::from_source("war", 1);
    let (mut scene, mut gains) = (war.scene.clone(), 0);
    for event in war.fly(Captain::Ace, 150).record.events().skip_while(|event| !matches!(event, Event::Prompt { .. })) {
        let before = scene.clone();
        scene.apply(event);
        if matches!(event, Event::War(WarEvent::Gained { effect, .. }) if !effect.is_cost()) {
            assert!(scene != before, "{event:?}");
            gains += 1;
        }
    }
    assert!(gains > 0);
}

#[test]
fn a_win_by_reflection_comes_before_the_shots_that_would_follow() {
    let ships = [
        "class = 'klingon', at = [4, 4], aim = 'w', marked = true",
        "class = 'borg', at = [4, 1], aim = 'e', damage = 50",
    ];
    let mut game = battle("'reflector'", &ships, "objective = 'intercept'\nturns = 3");
    assert_eq!(Preview::of(&game.view(), &[]).unwrap().ending, Some(Ending::Intercepted));
    assert_eq!(game.play("end").ending(), Some(Ending::Intercepted));
}

#[test]
fn a_card_states_its_limits() {
    for (key, words) in [
        ("cloak", "ramming and lobbed shots still hit"),
        ("replicator", "up to a full load"),
        (
            "dynamo",
            "get back 1 spent power and store 1 power for next turn (2 at most, and once spent it cannot be got back)",
        ),
        ("arc_coil", "Of two that are equally near, it hits the one that fires first"),
        ("first_strike", "do double damage to shields"),
        ("strafe", "even when held"),
    ] {
        let card = cards::item(Item::named(key).unwrap(), Side::Player);
        assert!(card.contains(words), "{card}");
    }
}

#[test]
fn a_cards_numbers_follow_its_rating_and_no_note_has_a_number_of_its_own() {
    for item in Item::all() {
        let side = if item.is_trait() { Side::Enemy } else { Side::Player };
        let card = cards::item(Fitting { rated: Some(6), ..item.into() }, side);
        assert_eq!(card.contains('6'), item.data().rating.is_some(), "{card}");
        assert!(!item.data().note.iter().any(|note| note.contains(char::is_numeric)), "{item:?}");
    }
}

#[test]
fn an_actions_help_adds_up_the_items_that_change_it() {
    let help = |kind, keys: &[&str]| {
        let items = keys.iter().map(|key| Content::built_in().item(key).unwrap().into()).collect();
        cards::action(kind, &Parts { items, ..Parts::default() })
    };
    assert_eq!(
        help(ActionKind::Phasers, &[]),
        "1 power: do 1 damage to the first thing in line with you (range 3). Right beside you it does 2. It works once a turn."
    );
    assert_eq!(
        help(ActionKind::Phasers, &["antiproton", "emitters", "phaser_bank", "concussion"]),
        "1 power: do 3 damage to the first thing in line with you (any range). Its hits ignore shields. It works once a turn. When you fire phasers at or torpedo an enemy, push it 3 times."
    );
    assert!(help(ActionKind::Board, &["marines"]).ends_with("at most 2 hull. It works once a turn."));
}

#[test]
fn a_scenario_can_give_one_ship_another_rating() {
    let parts = "hull = { now = 9, max = 9 }, photon_torpedoes = { now = 0, max = 0 }, power = { now = 3, max = 3 }, plasma_launcher = 4, dynamo = {}, transwarp_range = 5";
    let source = format!(
        "rules = 'engagement'\nship = [{{ class = 'federation', player = true, at = [0, 0], parts = {{ {parts} }} }}, \
         {{ class = 'borg', at = [0, 3], tactic = 'hold', aim = 's' }}]"
    );
    let mut game = Game::from_source(&source, 1);
    assert_eq!(game.play("use plasma 0 3; use transwarp 5 5").ship(1).parts.hull_now(), 1);
    let abilities = serde_json::json!({ "plasma_launcher": 4, "dynamo": {}, "transwarp_range": 5 });
    assert_eq!(game.ship(0).parts.abilities_json(), abilities);
}
