//! That each rank's rule is felt.

use super::*;
use crate::rules::war::Level;
use crate::rules::{Content, Pack, Withheld};

fn level(rank: usize) -> Level {
    Content::built_in().war.levels[rank - 1]
}

fn new_war(rank: usize) -> Game {
    Game::new(at_level(level(rank).key(), 1))
}

/// The fleet that the first power launches on this stardate.
fn launched_on(stardate: u32, rank: usize) -> Fleet {
    let mut game = at_rank(rank, &[])
        .staged(|scene| (scene.turn.number, war_of(scene).fronts[0].next_fleet) = (stardate, stardate));
    game.play("wait").war().fleets[0].clone()
}

fn at_rank(rank: usize, fleets: &[Fleet]) -> Game {
    with_fleets(fleets).staged(|scene| war_of(scene).ledger.level = level(rank))
}

/// The first rank whose text has these words in it.
fn rank_of(words: &str) -> usize {
    Level::all().find(|level| level.data().text.contains(words)).unwrap().rank()
}

/// What `observe` finds just below that rank, and at it.
fn across<T>(words: &str, observe: impl Fn(usize) -> T) -> [T; 2] {
    [rank_of(words) - 1, rank_of(words)].map(observe)
}

#[test]
fn three_of_the_twelve_are_the_named_levels() {
    assert_eq!(Level::NAMED.map(|(rank, _)| level(rank).key()), crate::scenario::LEVELS);
}

#[test]
fn sieges_are_shorter() {
    let falls = |rank| at_rank(rank, &[fleet("klingon", [1, 1], "vega")]).play("wait").control("vega");
    assert_eq!(across("siege", falls), [4, 3].map(|falls| Control::Besieged { falls }));
}

#[test]
fn a_war_begins_with_less_resolve() {
    let resolve = |rank| new_war(rank).war().ledger.resolve;
    assert_eq!(across("resolve", resolve), [22, 9]);
    let mut setup = at_level("cadet", 1);
    setup.options.ship = Class::named("tender");
    assert_eq!(Game::new(setup).war().ledger.full_resolve, 19, "each ship has its own share");
}

#[test]
fn fleets_grow_faster_gain_an_elite_and_turn_ruthless() {
    let launched = |rank| launched_on(12, rank).ships;
    assert_eq!(across("a ship larger", launched).map(|ships| ships.len()), [10, 18]);
    assert_eq!(
        across("it is an elite", launched).map(|ships| ships.iter().filter(|class| class.data().elite).count()),
        [2, 3]
    );
    let is_ruthless = |stardate| {
        move |rank| {
            let game = at_rank(rank, &[fleet("klingon", [2, 4], "vega")]).staged(|scene| scene.turn.number = stardate);
            game.map().battle_at([2, 4].into()).unwrap().is_ruthless
        }
    };
    for (words, stardate) in [("From stardate 10, fleets", 10), ("ruthless sooner", 8), ("ruthless from the first", 1)]
    {
        assert_eq!(across(words, is_ruthless(stardate)), [false, true], "{words}");
    }
}

#[test]
fn there_are_three_slots() {
    let has_room = |rank| {
        at_rank(rank, &[])
            .staged(|scene| ["web", "mines", "swap"].into_iter().for_each(|key| scene.ships[0].parts.fit(module(key))))
            .map()
            .has_free_slot()
    };
    assert_eq!(across("slots", has_room), [true, false]);
}

#[test]
fn two_flagships_come_out_at_once() {
    let out =
        |rank| at_rank(rank, &[]).staged(|scene| war_of(scene).fronts[0].defeats = 3).play("wait").war().fleets.len();
    assert_eq!(across("Two flagships", out), [1, 2]);
}

#[test]
fn the_first_fleets_have_elites_and_later_ones_two_doctrines() {
    let first = |rank| new_war(rank).war().fleets.clone();
    let elites = |rank| first(rank).iter().filter(|fleet| fleet.ships.iter().any(|class| class.data().elite)).count();
    assert_eq!(across("Every fleet has an elite", elites), [0, 3]);
    let doctrines = |rank| launched_on(9, rank).doctrines().count();
    assert_eq!(across("two doctrines", doctrines), [1, 2]);
}

#[test]
fn the_ship_has_worn_conduits() {
    let is_worn = |rank| new_war(rank).ship(0).parts.items.has(module("brittle"));
    assert_eq!(across("hull", is_worn), [false, true]);
}

#[test]
fn what_is_withheld_is_never_dealt_and_the_record_says_so() {
    let mut setup = at_level("cadet", 1);
    setup.options.withheld =
        Withheld { packs: vec![Pack::Nova, Pack::Jump], items: vec![module("wrecking_ball"), module("puppeteer")] };
    let mut game = Game::new(setup.clone());
    let ledger = &game.fly(Captain::Officer, 300).war().ledger;
    assert_eq!(ledger.packs, [Pack::Collision, Pack::Crossfire, Pack::Shields, Pack::Capture]);
    let breakers: Vec<_> = ledger.history.modules_met.iter().filter(|item| item.breaks_rules()).collect();
    assert!(
        !breakers.is_empty() && breakers.iter().all(|item| !setup.options.withheld.items.contains(item)),
        "{breakers:?}"
    );
    let folder = tempfile::tempdir().unwrap();
    let home = crate::record::Home::at(folder.path());
    home.save_as("war", &game.record).unwrap();
    let read = crate::record::Record::read(&home.listing().named.games[0].path).unwrap();
    assert_eq!(read.setup.options, setup.options);
    read.verify().unwrap();
}
