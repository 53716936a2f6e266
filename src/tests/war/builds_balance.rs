//! That builds differ, that every item has its use, and that no ship is the best. docs/balance.md has the figures.

use rayon::prelude::*;

use super::flights::*;
use super::*;
use crate::rules::engagement::ActionKind;
use crate::rules::{Content, Fitting, Items, Kit, Pack, Rules, bare_world};
use crate::scenario::starting_ships;
use crate::tests::harness::{Figure, assert_in_ranges};

/// For each pack, two items that are more than their parts.
const PAIRS: [(Pack, [&str; 2]); 6] = [
    (Pack::Collision, ["repulsor", "containment"]),
    (Pack::Crossfire, ["goad", "panic"]),
    (Pack::Nova, ["star_seed", "solar_sail"]),
    (Pack::Shields, ["bulwark", "reflector"]),
    (Pack::Jump, ["blink_drive", "wake_mines"]),
    (Pack::Capture, ["marines", "terror"]),
];

fn variety(wars: &[Flown]) -> Vec<Figure> {
    let won: Vec<_> = wars.iter().filter(|war| war.is_won()).collect();
    let kept = |item| percent(won.iter(), |war| war.build().has(item));
    let mut items: Vec<_> = Content::built_in().rewards().map(|item| (kept(item), item)).collect();
    items.sort_by(|a, b| b.0.total_cmp(&a.0));
    println!("kept: {}", items.iter().map(|(share, item)| format!("{item:?} {share:.0}, ")).collect::<String>());
    let pairs = won.iter().enumerate().flat_map(|(first, one)| {
        let others = won.iter().enumerate().filter(move |&(second, _)| second != first);
        others.flat_map(move |(_, other)| one.build().won().map(|item| other.build().has(item)))
    });
    let changes_late =
        |war: &&&Flown| war.battles[2 * war.battles.len() / 3 - 1..].iter().any(|old| old.build != *war.build());
    let slots = |kit: &Kit| kit.modules().collect::<Vec<_>>();
    let refits_late = |war: &&&Flown| slots(&war.battles[2 * war.battles.len() / 3 - 1].build) != slots(war.build());
    let has_mark_ii = |war: &&&Flown| war.build().fittings.iter().any(|fitting| fitting.is_mark_ii);
    let sizes = won.iter().map(|war| war.build().won().count()).sum::<usize>() as f64 / won.len() as f64;
    [
        ("% won", wins(wars), 85.0..=100.0),
        ("items in a won War", sizes, 6.0..=14.0),
        ("% of one War's items that another has", percent(pairs, |&is_shared| is_shared), 0.0..=30.0),
        ("% of Wars with the most popular item", items[0].0, 0.0..=45.0),
        ("items kept in 3% of Wars", items.iter().filter(|(share, _)| *share >= 3.0).count() as f64, 50.0..=60.0),
        ("% whose build changes in the last third", percent(won.iter(), changes_late), 80.0..=100.0),
        ("% whose modules change then", percent(won.iter(), refits_late), 20.0..=100.0),
        ("% with a Mark II", percent(won.iter(), has_mark_ii), 1.0..=100.0),
        ("% with a rule-breaker", percent(won.iter(), |war| war.build().all().any(Item::breaks_rules)), 10.0..=90.0),
    ]
    .map(|(name, figure, range)| (name.into(), figure, range))
    .into()
}

#[test]
#[ignore = "flies 200 Wars"]
fn builds_differ_and_none_ends_the_aces_losses() {
    let wars = fly(200, "captain", None, Captain::Ace);
    let mut figures = variety(&wars);
    let is_flawless = |war: &&Flown| battles_with(&war.build().fittings).all(|lost| lost == 0);
    let flawless: Vec<Vec<_>> = wars.iter().filter(is_flawless).map(|war| war.build().won().collect()).collect();
    println!("{} builds lose nothing in Engagements that are dealt for no items: {flawless:?}", flawless.len());
    let least = wars.par_iter().map(|war| loss_in_a_war(war.build())).min().unwrap();
    figures.push(("the least that any build loses in a War".into(), least.into(), 1.0..=f64::MAX));
    assert_in_ranges(figures);
}

/// In battles that are dealt against the build: a whole War at `admiral`, begun with it.
fn loss_in_a_war(build: &Items) -> u32 {
    let deeds = ace_with(build, at_level("admiral", 0).opening(), &mut bare_world()).deeds.unwrap();
    deeds.hull_lost + deeds.resolve_lost
}

/// An item that only answers jumps is measured beside one that causes them.
fn partner_of(item: Item) -> Option<&'static str> {
    (!Kit::default().can_use(Fitting::from(item))).then_some("transwarp")
}

#[test]
#[ignore = "flies 25,000 battles"]
fn every_item_lowers_the_aces_losses_and_none_ends_them() {
    let [bare, jumping] = [&[][..], &["transwarp"]].map(losses_with);
    println!("no item: {bare:.1}");
    let saved = |item: Item| {
        let (without, keys) = partner_of(item).map_or((bare, vec![]), |partner| (jumping, vec![partner]));
        let with = losses_with(&[&keys[..], &[item.key()]].concat());
        (format!("{item:?} saves"), without - with, 1.0..=without - 1.0)
    };
    assert_in_ranges(Content::built_in().rewards().map(saved).collect());
}

/// The percentage of the losses that a pair would leave if each of its items alone left half: 25 if they are independent.
fn as_if_halving(bare: f64, [one, other]: [f64; 2], both: f64) -> f64 {
    25.0 * (both / bare) / (one / bare * other / bare)
}

#[test]
#[ignore = "flies 7,600 battles"]
fn each_pack_has_a_pair_that_is_more_than_its_parts() {
    let bare = losses_with(&[]);
    let figure = |(pack, keys): (Pack, [&str; 2])| {
        assert_eq!(keys.map(|key| module(key).data().pack), [Some(pack); 2]);
        let (alone, both) = (keys.map(|key| losses_with(&[key])), losses_with(&keys));
        let name = format!("{keys:?} leave {alone:?} alone and {both} together, as if halving");
        (name, as_if_halving(bare, alone, both), 0.1..=15.0)
    };
    assert_in_ranges(PAIRS.map(figure).into());
}

/// In percent of its actions.
fn share_of_verb(ship: Class, wars: &[Flown]) -> f64 {
    let kit = &ship.parts(Rules::War).items;
    let is_own = |kind: ActionKind| match kind.basic() {
        // The tender's cutting beam is only a weaker phaser.
        Ok(basic) => kit.replacement_of(basic).is_some() && kind != ActionKind::Phasers,
        Err(item) => item.is_trait(),
    };
    percent(wars.iter().flat_map(|war| &war.actions), |action| is_own(action.kind()))
}

#[test]
#[ignore = "flies 900 Wars"]
fn the_ships_win_alike_and_each_by_its_own_verb() {
    let ships: Vec<_> = starting_ships(Content::built_in()).collect();
    let flown = |ship, captain| fly(100, "captain", Some(ship), captain);
    let rates: Vec<_> = ships.iter().map(|&ship| wins(&flown(ship, Captain::Officer))).collect();
    let best = rates.iter().copied().fold(0.0, f64::max);
    let mut figures: Vec<_> = ships
        .iter()
        .zip(rates)
        .map(|(ship, rate)| (format!("{ship:?}: % won by the officer"), rate, best - 15.0..=best))
        .collect();
    for &ship in &ships[1..] {
        let wars = flown(ship, Captain::Ace);
        figures.push((format!("{ship:?}: % won by the ace"), wins(&wars), 85.0..=100.0));
        figures.push((format!("{ship:?}: % of actions that are its verb"), share_of_verb(ship, &wars), 25.0..=100.0));
    }
    assert_in_ranges(figures);
}
