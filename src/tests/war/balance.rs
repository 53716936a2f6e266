//! That a War builds to a climax, and that the ladder rises evenly. docs/balance.md has the figures.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::flights::*;
use super::*;
use crate::rules::war::{Level, medals_earned};
use crate::rules::{Content, Locked};
use crate::scenario::starting_ships;
use crate::tests::harness::{Figure, assert_in_ranges};

/// The battles of one third of each War, the last stand aside.
fn third(wars: &[Flown], part: usize) -> impl Iterator<Item = &Fought> {
    wars.iter().flat_map(move |war| {
        let count = war.battles.iter().filter(|battle| !battle.is_last_stand).count();
        &war.battles[part * count / 3..(part + 1) * count / 3]
    })
}

fn shape(wars: &[Flown]) -> Vec<Figure> {
    let (battles, won) = (|| wars.iter().flat_map(|war| &war.battles), || wars.iter().filter(|war| war.is_won()));
    let turns = || battles().flat_map(|battle| &battle.turns);
    let losses = [0, 1, 2].map(|part| mean(third(wars, part).map(Fought::loss)));
    let saves =
        |part| percent(third(wars, part).flat_map(|battle| &battle.turns), |turn| turn.greedys_loss > turn.whole_loss);
    let by_machinery = |class: Option<Class>| {
        let against = || battles().filter(|battle| class.is_none() || battle.flagship == class);
        100.0 * mean(against().map(|battle| battle.machinery_damage))
            / mean(against().map(|battle| battle.flagship_damage))
    };
    let has_lost_world = |war: &&Flown| war.war().worlds().any(|place| place.has_fallen);
    let mut figures: Vec<Figure> = vec![
        (
            format!("loss in a battle by thirds is {losses:.2?}; the last against the first"),
            losses[2] / losses[0],
            1.5..=10.0,
        ),
        (
            "loss in the last stand".into(),
            mean(battles().filter(|battle| battle.is_last_stand).map(Fought::loss)),
            0.0..=10.0,
        ),
        (
            "turns in the last battle".into(),
            mean(won().map(|war| war.battles.last().unwrap().turns.len() as u32)),
            6.0..=8.0,
        ),
        ("turns in any battle".into(), mean(battles().map(|battle| battle.turns.len() as u32)), 3.0..=5.0),
        ("% of battles over by turn 2".into(), percent(battles(), |battle| battle.turns.len() <= 2), 0.0..=10.0),
        ("% of turns with more than six enemies".into(), percent(turns(), |turn| turn.enemies > 6), 0.0..=0.0),
        ("% of turns with one enemy or none".into(), percent(turns(), |turn| turn.enemies < 2), 0.0..=20.0),
        ("% of damage to flagships by their machinery".into(), by_machinery(None), 50.0..=100.0),
        ("battles in a won War".into(), mean(won().map(|war| war.battles.len() as u32)), 9.0..=15.0),
        (
            "% of stardates with two things to do".into(),
            percent(wars.iter().flat_map(|war| &war.choices), |&&count| count >= 2),
            85.0..=100.0,
        ),
        ("% of won Wars that lose a world".into(), percent(won(), has_lost_world), 50.0..=100.0),
    ];
    figures.extend([0, 1, 2].map(|part| {
        (format!("% of turns in third {} that the ace saves from greedy", part + 1), saves(part), 50.0..=100.0)
    }));
    let flagships = Invader::all().filter_map(|invader| invader.data().flagship);
    figures.extend(flagships.map(|class| {
        (format!("% of damage to the {class:?} by its machinery"), by_machinery(Some(class)), 40.0..=100.0)
    }));
    figures
}

#[test]
#[ignore = "flies 200 Wars"]
fn a_war_builds_to_a_climax() {
    assert_in_ranges(shape(&fly(200, "captain", None, Captain::Ace)));
}

#[test]
#[ignore = "flies 2,400 Wars"]
fn the_ladder_rises_by_even_steps() {
    let any = 0.0..=100.0;
    let targets = [
        (Captain::Officer, [85.0..=100.0, 40.0..=70.0, 0.0..=20.0, any.clone()]),
        (Captain::Ace, [any.clone(), 90.0..=100.0, 50.0..=80.0, 10.0..=35.0]),
    ];
    let mut figures = Vec::new();
    for (captain, ranges) in targets {
        let rates: Vec<_> = Level::all().map(|level| wins(&fly(100, level.key(), None, captain))).collect();
        for (rank, &rate) in (1..).zip(&rates) {
            let range =
                [1, 4, 8, 12].into_iter().zip(&ranges).find(|&(own, _)| own == rank).map_or(&any, |(_, range)| range);
            figures.push((format!("% won by the {captain} at rank {rank}"), rate, range.clone()));
        }
        let steepest = rates.windows(2).map(|step| step[0] - step[1]).fold(0.0, f64::max);
        figures.push((format!("the {captain}'s steepest step"), steepest, 0.0..=25.0));
    }
    assert_in_ranges(figures);
}

/// The medals that a player has after each War, who flies each ship that is open in turn.
fn medals_by_war(player: u64, wars: u64, captain: Captain) -> Vec<BTreeSet<&'static str>> {
    let (content, mut medals) = (Content::built_in(), BTreeSet::new());
    let mut war = |number: u64| {
        let closed = || content.unlocks.iter().filter(|unlock| unlock.medals > medals.len()).map(|unlock| unlock.opens);
        let ships: Vec<_> =
            starting_ships(content).filter(|&ship| closed().all(|locked| locked != Locked::Ship(ship))).collect();
        let mut setup = at_level(if number < 2 { "cadet" } else { "captain" }, player * wars + number);
        (setup.options.ship, setup.options.withheld) =
            (Some(ships[number as usize % ships.len()]), content.withheld(medals.len()));
        let mut game = Game::new(setup);
        let record = &game.fly(captain, usize::MAX).record;
        medals.extend(medals_earned(&record.opening, record.events()).into_iter().map(|medal| medal.key()));
        medals.clone()
    };
    (0..wars).map(&mut war).collect()
}

#[test]
#[ignore = "flies 320 Wars"]
fn medals_open_everything_in_about_ten_wars() {
    let players: Vec<_> = (0..20).into_par_iter().map(|player| medals_by_war(player, 16, Captain::Officer)).collect();
    let last = Content::built_in().unlocks.last().unwrap().medals;
    let mut needed: Vec<_> =
        players.iter().map(|wars| 1 + wars.iter().take_while(|medals| medals.len() < last).count()).collect();
    needed.sort_unstable();
    for medal in &Content::built_in().medals {
        println!(
            "{}: {} of 20 in a first War",
            medal.key(),
            players.iter().filter(|wars| wars[0].contains(medal.key())).count()
        );
    }
    assert_in_ranges(vec![
        ("medals after one War".into(), mean(players.iter().map(|wars| wars[0].len() as u32)), 2.0..=7.0),
        ("median Wars to open everything".into(), needed[needed.len() / 2] as f64, 8.0..=12.0),
    ]);
}
