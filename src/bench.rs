//! Work for `benches/` to time. Each function sets a position up, and returns the work itself.

use crate::record::Record;
use std::hint::black_box;
use std::sync::Arc;

use bevy_ecs::world::World;

use crate::rules::{Cheat, GameWorld, Order, Turn, View, bare_world};
use crate::scenario::{Options, Scenario, Setup, starting_ships};
use crate::tactics::engagement::best_plan;
use crate::tactics::{Captain, Pilot, debrief, forecast, hint, sim};
#[cfg(feature = "window")]
pub use crate::window::bench::run as window;

/// Low shields among five mixed enemies, one cloaked, so that no sector is simply safe.
const MELEE: &str = r#"
rules = "skirmish"
ship = [
    { class = "federation", player = true, at = [5, 5], shields = 900 },
    { class = "jemhadar", at = [3, 5], tactic = "hold" },
    { class = "borg", at = [4, 7], tactic = "hold" },
    { class = "starship", at = [3, 6], tactic = "hold" },
    { class = "starship", at = [7, 4], tactic = "hold" },
    { class = "klingon", at = [5, 3], tactic = "hold" },
]"#;

fn setup(source: &str) -> Setup {
    let scenario = Scenario::parse("benchmark", source).expect("a benchmark's scenario is valid");
    Setup { scenario: Arc::new(scenario), options: Options::default(), seed: 1 }
}

fn built_in(name: &str) -> Setup {
    setup(&Scenario::find(name.as_ref()).expect("a built-in scenario").source)
}

fn at_first_prompt(source: &str) -> World {
    let mut world = bare_world();
    world.load(&setup(source).opening());
    world.run_to_prompt();
    world
}

/// The player among equal numbers of three classes.
fn crowd(ships: u32, size: u32, tactic: &str) -> String {
    let enemies = ["klingon", "jemhadar", "borg"]
        .map(|class| format!("{{ class = '{class}', count = {}, tactic = '{tactic}' }}", (ships - 1) / 3));
    let player = "{ class = 'federation', player = true }";
    format!("rules = 'skirmish'\nsize = {size}\nship = [{player}, {}]", enemies.join(", "))
}

fn ace_order(source: &str) -> impl FnMut() + use<> {
    let (view, mut ace) = (View::of(at_first_prompt(source).scene()), Pilot::new(Captain::Ace, 1));
    move || {
        black_box(ace.order(black_box(&view)));
    }
}

pub fn nine_sector_forecast() -> impl FnMut() {
    let view = View::of(at_first_prompt(MELEE).scene());
    assert_eq!(forecast::moves(&view).len(), 9);
    move || drop(black_box(forecast::moves(black_box(&view))))
}

/// The ace's first order in a built-in scenario.
pub fn ace_order_in(name: &str) -> impl FnMut() + use<> {
    ace_order(&built_in(name).scenario.source)
}

pub fn ace_order_among_hunters(ships: u32, size: u32) -> impl FnMut() {
    ace_order(&crowd(ships, size, "hunt"))
}

/// The position at the start of every turn of the ace's first battles at `captain` level.
fn engagement_turns(battles: u64) -> Vec<View> {
    turns_of(&built_in("engagement"), battles)
}

fn turns_of(first: &Setup, battles: u64) -> Vec<View> {
    let (mut world, mut turns) = (bare_world(), Vec::new());
    for seed in 0..battles {
        let mut ace = Pilot::new(Captain::Ace, seed);
        world.load(&Setup { seed, ..first.clone() }.opening());
        world.run_to_prompt();
        while world.resource::<Turn>().ending.is_none() {
            let view = View::of(world.scene());
            world.submit(ace.order(&view)).expect("the ace's orders are legal");
            turns.extend(Some(view).filter(View::is_start_of_turn));
        }
    }
    turns
}

/// The ace's search of each of those turns. The work returns how many positions it weighed.
pub fn engagement_search(battles: u64) -> impl FnMut() -> u64 {
    let turns = engagement_turns(battles);
    move || turns.iter().filter_map(View::position).map(|position| best_plan(&position, |_, _| true).positions).sum()
}

/// A hint for each of those turns, to be timed one by one.
pub fn engagement_hints(battles: u64) -> Vec<impl Fn()> {
    engagement_turns(battles).into_iter().map(|view| move || drop(black_box(hint(black_box(&view))))).collect()
}

/// Four modules with many targets, and more upgrades than a War gives: those that lengthen turns and chains.
const RICHEST: &str = "'transwarp_range_ii', 'buoy', 'star_seed', 'wake_mines', 'thrusters', 'phaser_bank', 'scavenger', \
    'solar_sail', 'bow_wave', 'wreckage', 'containment', 'capacitor', 'emitters', 'spoils', 'sunkiller', 'black_flag'";

/// The same at `admiral` level, for a ship with the richest build.
pub fn rich_hints(ship: &str, battles: u64) -> Vec<impl Fn() + use<>> {
    // The escort's cloak has one slot.
    let items = if ship == "escort" { RICHEST.replace("'wake_mines', ", "") } else { RICHEST.into() };
    let player = format!("{{ class = '{ship}', player = true, add = [{items}] }}");
    let first = setup(&format!("rules = 'engagement'\nlevel = 'admiral'\nship = [{player}]"));
    turns_of(&first, battles).into_iter().map(|view| move || drop(black_box(hint(black_box(&view))))).collect()
}

/// The ace's whole War with each seed, to be timed one by one.
pub fn ace_wars(level: &str, wars: u64) -> Vec<impl Fn() + use<>> {
    let first = Setup { options: Options { level: Some(level.into()), ..Options::default() }, ..built_in("war") };
    let war = |setup: Setup| move || drop(black_box(sim::play(&setup, Captain::Ace, &mut bare_world())));
    (0..wars).map(|seed| war(Setup { seed, ..first.clone() })).collect()
}

/// The same reckless games of Skirmish each time, on one thread. The work returns their turns.
pub fn reckless_skirmishes(games: u64) -> impl FnMut() -> u64 {
    let first = built_in("skirmish");
    let mut world = bare_world();
    move || {
        let turns = |seed| sim::play(&Setup { seed, ..first.clone() }, Captain::Reckless, &mut world).turns;
        (0..games).map(turns).map(u64::from).sum()
    }
}

/// One whole turn of a crowded galaxy, in which the player passes and cannot be harmed.
pub fn turn(ships: u32, size: u32, tactic: &str) -> impl FnMut() + use<> {
    let mut world = at_first_prompt(&crowd(ships, size, tactic));
    world.submit(Order::Cheat(Cheat::Invulnerable)).expect("a cheat is taken at any prompt");
    move || {
        let turn = world.resource::<Turn>().number;
        while world.resource::<Turn>().number == turn {
            black_box(world.submit(Order::Pass).expect("the player can always pass"));
        }
    }
}

/// The debrief of each of the officer's games, to be timed one by one. Every ship flies in turn.
pub fn debriefs(game: &str, level: &str, games: u64) -> Vec<impl Fn() + use<>> {
    let (first, mut world) = (built_in(game), bare_world());
    let play = |(seed, ship)| {
        let options = Options { level: Some(level.into()), ship: Some(ship), ..Options::default() };
        let mut record = Record::begin(Setup { seed, options, ..first.clone() }, &mut world);
        let mut officer = Pilot::new(Captain::Officer, seed);
        while record.outcome().is_none() {
            record.submit(officer.order(&record.view()), &mut world).expect("the officer's orders are legal");
        }
        move || drop(black_box(debrief::of(&record.opening, record.orders_and_events(), 0)))
    };
    (0..games).zip(Vec::from_iter(starting_ships(first.scenario.content)).into_iter().cycle()).map(play).collect()
}
