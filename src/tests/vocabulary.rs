//! Whatever can be written with actions, modifiers and triggers plays by the same guarantees as our own items.

use std::sync::Arc;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::harness::{Game, cases, mod_of, reread};
use crate::rules::engagement::{EngagementEvent, EngagementOrder};
use crate::rules::{Content, Event, GameWorld, Side, Terrain, UnknownKeys};
use crate::scenario::Scenario;
use crate::tactics::engagement::Preview;
use crate::words::cards;

const EFFECTS: &[&str] = &[
    "'strike'",
    "'push'",
    "'pull'",
    "'go'",
    "'charge'",
    "'ram'",
    "'swap'",
    "'turn_aim'",
    "'fire'",
    "'capture'",
    "'ignite'",
    "{ lay = 'star' }",
    "{ lay = 'mine' }",
    "{ lay = 'black_hole' }",
    "{ shields = 2 }",
    "{ power = 2 }",
    "{ torpedoes = 1 }",
    "'vault'",
    "'disarm'",
    "'cripple'",
    "'nova'",
    "'lend_shield'",
    "'cloak'",
    "{ lay = 'sentry' }",
    "{ lay = 'buoy' }",
    "{ reserve = 1 }",
    "{ repair = 1 }",
    "{ again = 'phasers' }",
];
const SHAPES: &[&str] = &["itself", "line", "run", "sweep", "lob", "area", "jump", "every_line"];
const OCCASIONS: &[&str] = &[
    "hit",
    "last_hit",
    "action",
    "turn_end",
    "between_turns",
    "shield_hit",
    "jump",
    "landing",
    "destruction",
    "capture",
    "collision",
    "crossfire",
    "nova",
];
const WHOM: &[&str] = &["it", "owner", "neighbours", "opponents", "nearest_opponent", "opponents_in_line", "fleet"];

fn item(key: &str, rules: &str) -> String {
    format!("[[item]]\nkey = '{key}'\nname = '{key}'\nart = 'module_web'\nany_ship = true\n{rules}\n")
}

/// The player at (3, 1) with the item `own`. `rest` is the other ships, the `]` that ends them, and any further keys.
fn battle(content: &'static Content, rest: &str, seed: u64) -> Game {
    let source = format!(
        "rules = 'engagement'\nsize = 6\nship = [{{ class = 'federation', player = true, at = [3, 1], add = ['own'] }}, {rest}"
    );
    Game::of(Arc::new(content.reading(UnknownKeys::Refused, || Scenario::parse("test", &source)).unwrap()), seed)
}

/// The same, in a mod whose one item has these rules.
fn battle_with_item(rules: &str, rest: &str) -> Game {
    battle(mod_of(&[("items.toml", &item("own", rules))]).unwrap(), rest, 1)
}

fn effects() -> impl Strategy<Value = String> {
    vec(select(EFFECTS), 1..4).prop_map(|effects| format!("look = 'phasers', effects = [{}]", effects.join(", ")))
}

fn with_damage(effects: &str) -> String {
    let damage = if ["'strike'", "'ram'", "'cripple'"].iter().any(|effect| effects.contains(effect)) {
        ", damage = 1"
    } else {
        ""
    };
    format!("{effects}{damage}")
}

fn triggers() -> impl Strategy<Value = String> {
    let on_empty_sector =
        select(&["'go'", "'charge'", "{ lay = 'star' }", "{ lay = 'mine' }", "{ lay = 'black_hole' }"][..]);
    let trigger =
        (select(OCCASIONS), select(WHOM), effects(), on_empty_sector).prop_map(|(when, to, effects, other)| {
            let is_empty = to == "it" && ["jump", "destruction", "capture", "nova"].contains(&when);
            let effects = if is_empty { format!("effects = [{other}]") } else { with_damage(&effects) };
            format!("{{ when = '{when}', does = {{ to = '{to}', within = 3, {effects} }} }}")
        });
    vec(trigger, 1..5).prop_map(|triggers| format!("triggers = [{}]", triggers.join(", ")))
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn any_items_end_their_chains_and_are_previewed_undone_and_saved_exactly(
        (own, theirs) in (triggers(), triggers()),
        [(shape, action), (path, attack)] in [(select(SHAPES), effects()), (select(SHAPES), effects())],
        seed in any::<u64>(),
    ) {
        let items = item("own", &format!("action = {{ cost = 0, shape = '{shape}', reach = 3, {} }}\n{own}", with_damage(&action))) + &item("theirs", &theirs);
        let attacks = format!("attack = [{{ key = 'odd', name = 'Odd', shape = '{path}', {attack} }}]");
        let content = mod_of(&[("items.toml", &items), ("attacks.toml", &attacks)]).unwrap();
        prop_assert!(cards::item(content.item("own").unwrap(), Side::Player).ends_with('.'));
        let odd = "parts = { hull = { now = 9, max = 9 }, impulse = 1, attack = { kind = 'odd', reach = 3, damage = 1 } }";
        let rest = format!(
            "{{ class = 'klingon', count = 3, add = ['theirs'] }}, {{ class = 'rammer', count = 2, {odd} }}, {{ class = 'drone', arrives = 2, add = ['theirs'] }}]\n\
             star = [{{ count = 3 }}]\nmine = [{{ count = 2 }}]\ncolony = [{{ count = 1 }}]\nresolve = 30"
        );
        let mut game = battle(content, &rest, seed);
        for _ in 0..40 {
            let Some(order) = game.choose() else { break };
            let (before, preview) = (game.world.snapshot(), Preview::of(&game.view(), &[]).unwrap());
            game.order(order);
            prop_assert_eq!(game.scene.validate(), Ok(()));
            prop_assert!(game.record.scene_after(game.record.steps.len()) == game.scene, "a system has written what it does not declare");
            if order == EngagementOrder::End.into() {
                prop_assert_eq!((preview.ending, preview.resolve), (game.ending(), game.resolve()));
            } else if game.ending().is_none() && order != EngagementOrder::Undo.into() {
                prop_assert!(game.order(EngagementOrder::Undo.into()).world.snapshot() == before);
                game.order(order);
            }
        }
        prop_assert!(reread(&game.record).verify().is_ok());
    }
}

#[test]
fn two_triggers_that_answer_each_other_go_off_once_each() {
    let mirror =
        "triggers = [{ when = 'shield_hit', does = { look = 'reflection', damage = 1, effects = ['strike'] } }]";
    let mut game =
        battle_with_item(mirror, "{ class = 'klingon', at = [3, 3], tactic = 'hold', shields = 50, add = ['own'] }]");
    let hits = game.play("phasers e").events.iter().filter(|event| matches!(event, Event::Hit { .. })).count();
    assert_eq!(hits, 3);
}

#[test]
fn power_that_always_comes_back_does_not_make_a_turn_endless() {
    let rule = "triggers = [{ when = 'action', does = { effects = [{ power = 4 }] } }]";
    let mut game = battle_with_item(rule, "{ class = 'klingon', at = [0, 5], tactic = 'hold' }]");
    for _ in 0..6 {
        game.play("move n; move s");
    }
    assert!(game.refusal("move n").to_string().contains("already used"));
}

#[test]
fn each_public_occasion_is_heard_by_a_bystander() {
    let ships = "{ class = 'rammer', at = [3, 2], hull = 1, tactic = 'hold', aim = 'e' }, \
        { class = 'borg', at = [3, 4], tactic = 'hold', aim = 'n' }]\nstar = [{ at = [0, 1] }]";
    for (when, orders) in [
        ("capture", "board e"),
        ("nova", "torpedo n"),
        ("crossfire", "torpedo n; end"),
        ("collision", "torpedo n; end"),
    ] {
        let rule =
            format!("triggers = [{{ when = '{when}', does = {{ to = 'owner', effects = [{{ shields = 1 }}] }} }}]");
        let mut game = battle_with_item(&rule, ships);
        let is_gain =
            |event: &&Event| matches!(event, Event::Engagement(EngagementEvent::ShieldsChanged { to: 3, .. }));
        assert_eq!(game.play(orders).record.events().filter(is_gain).count(), 1, "{when}");
    }
}

#[test]
fn an_action_on_every_line_touches_only_what_its_first_effect_works_on() {
    let flail =
        "action = { shape = 'every_line', reach = 3, look = 'phasers', damage = 1, effects = ['pull', 'strike'] }";
    let ships = "{ class = 'borg', at = [3, 4], tactic = 'hold' }, { class = 'borg', at = [4, 1], tactic = 'hold' }]\ncolony = [{ at = [1, 1] }]";
    let mut game = battle_with_item(flail, ships);
    game.play("use own 3 1");
    assert_eq!(([1, 2].map(|id| game.ship(id).parts.hull_now()), game.resolve()), ([4, 5], 5));
}

#[test]
fn nothing_that_lasts_is_laid_where_a_ship_is_to_arrive() {
    let ships = "{ class = 'borg', at = [0, 5], tactic = 'hold' }, { class = 'drone', at = [3, 2], arrives = 2 }]";
    for (terrain, is_laid) in [("web", true), ("star", false), ("black_hole", false)] {
        let rule = format!("action = {{ shape = 'area', reach = 1, effects = [{{ lay = '{terrain}' }}] }}");
        let mut game = battle_with_item(&rule, ships);
        assert_eq!(game.submit(game.read("use own 3 2")).is_ok(), is_laid, "{terrain}");
    }
}

#[test]
fn a_torpedo_does_not_ignite_the_star_that_its_victim_leaves() {
    let rule = "triggers = [{ when = 'destruction', does = { effects = [{ lay = 'star' }] } }]";
    let content = mod_of(&[("items.toml", &item("own", rule))]).unwrap();
    assert_eq!(
        cards::item(content.item("own").unwrap(), Side::Player),
        "When a ship is destroyed, put a star on its sector."
    );
    let mut game = battle(
        content,
        "{ class = 'drone', at = [3, 3], hull = 1, tactic = 'hold' }, { class = 'borg', at = [0, 5], tactic = 'hold' }]",
        1,
    );
    assert_eq!(game.play("torpedo e").scene.terrain_at([3, 3].into()), Some(Terrain::Star));
}

#[test]
fn a_fireship_burns_where_it_collides_before_momentum_moves_it() {
    let source = "rules = 'engagement'\nasteroid = [{ at = [3, 3] }]\nship = [\
        { class = 'federation', player = true, at = [3, 1], add = ['momentum'] },\
        { class = 'fireship', at = [3, 2], tactic = 'hold' }]";
    let mut game = Game::from_source(source, 1);
    game.play("push e");
    assert_eq!((game.ship(0).parts.shields_now(), game.ship(1).at), (0, [3, 3].into()));
}
