//! That the War is hard enough, that the map matters, and that every module has its use. docs/war.md has the figures.

use std::ops::RangeInclusive;

use rayon::prelude::*;

use super::*;
use crate::rules::war::SiteKind;
use crate::rules::{Content, GameWorld, Outcome, Prompt, View, bare_world};
use crate::scenario::{LEVELS, starting_ships};
use crate::tactics::{Pilot, sim};

const SEEDS: u64 = 200;

struct Flown {
    end: Scene,
    /// How many worthwhile places were in reach, at each stardate.
    choices: Vec<usize>,
    /// How many enemies were on the board, as each turn of a battle began.
    enemies: Vec<usize>,
    /// How many turns each battle had, and whether it was against a flagship.
    lengths: Vec<(u32, bool)>,
}

impl Flown {
    fn is_won(&self) -> bool {
        self.end.turn.ending.is_some_and(|ending| ending.outcome() == Outcome::Won)
    }

    fn war(&self) -> &War {
        self.end.war.as_ref().unwrap()
    }
}

/// One captain fights the battles, and another does all the rest.
fn fly(level: &str, ship: Option<Class>, in_battle: Captain, on_map: Captain) -> Vec<Flown> {
    let war = |world: &mut bevy_ecs::world::World, seed| {
        let mut setup = at_level(level, seed);
        setup.options.ship = ship;
        world.load(&setup.opening());
        world.run_to_prompt();
        let [mut battle_pilot, mut map_pilot] = [in_battle, on_map].map(|captain| Pilot::new(captain, seed));
        let (mut scene, mut choices) = (world.scene(), Vec::new());
        let (mut enemies, mut lengths, mut counted_turn) = (Vec::new(), Vec::new(), None);
        while scene.turn.ending.is_none() {
            let choose = |view: &View| {
                if let Some(now) = view
                    .map()
                    .filter(|now| view.turn().awaiting == Some(Prompt::Course) && now.stardate as usize > choices.len())
                {
                    choices.push(now.reach().filter(|&at| now.is_worthwhile(at)).count());
                }
                if let Some(battle) = view.position() {
                    if counted_turn.replace(battle.turn) != Some(battle.turn) {
                        enemies.push(battle.enemies().count());
                        lengths.truncate(lengths.len() - usize::from(battle.turn > 1));
                        let has_flagship = battle.marked().is_some_and(|unit| {
                            Invader::all().any(|each| each.data().flagship == Some(unit.ship.class))
                        });
                        lengths.push((battle.turn, has_flagship));
                    }
                    return battle_pilot.order(view);
                }
                counted_turn = None;
                // It never sees the map's prompts, so it would carry the rest of a plan into the next battle.
                battle_pilot = Pilot::new(in_battle, seed);
                map_pilot.order(view)
            };
            world.play_from_view(&mut scene, choose).unwrap();
        }
        Flown { end: scene, choices, enemies, lengths }
    };
    (0..SEEDS).into_par_iter().map_init(bare_world, war).collect()
}

fn percent<T>(all: impl Iterator<Item = T>, is_counted: impl Fn(&T) -> bool) -> f64 {
    let (part, whole) = all.fold((0, 0), |(part, whole), each| (part + u32::from(is_counted(&each)), whole + 1));
    100.0 * f64::from(part) / f64::from(whole)
}

fn assert_in_ranges(figures: Vec<(String, f64, RangeInclusive<f64>)>) {
    figures.iter().for_each(|(name, figure, _)| println!("{name}: {figure:.1}"));
    let missed: Vec<_> = figures.iter().filter(|(_, figure, range)| !range.contains(figure)).collect();
    assert!(missed.is_empty(), "{missed:?}");
}

#[test]
#[ignore = "flies 2,000 Wars"]
fn the_wars_figures_are_in_their_ranges() {
    let wins = |wars: &[Flown]| percent(wars.iter(), |war| war.is_won());
    let [ace, greedy] =
        [Captain::Ace, Captain::Greedy].map(|captain| LEVELS.map(|level| fly(level, None, captain, captain)));
    let mut figures = Vec::new();
    for (index, ranges) in
        [[97.0..=100.0, 30.0..=70.0], [85.0..=100.0, 0.0..=15.0], [40.0..=75.0, 0.0..=2.0]].into_iter().enumerate()
    {
        let (level, [for_ace, for_greedy], won) =
            (LEVELS[index], ranges, || ace[index].iter().filter(|war| war.is_won()));
        let battles = || won().map(|war| war.war().ledger.history.battles);
        let mean = |values: Vec<u32>| f64::from(values.iter().sum::<u32>()) / values.len() as f64;
        let lengths = |flagships_only: bool| {
            let all = ace[index].iter().flat_map(|war| &war.lengths);
            all.filter(|&&(_, is_flagship)| is_flagship || !flagships_only).map(|&(turns, _)| turns).collect::<Vec<_>>()
        };
        let upgrades = |war: &Flown| war.end.ships[0].parts.items.won().filter(|each| each.is_upgrade()).count();
        let has_lost_world = |war: &&Flown| {
            war.war().places.iter().any(|place| place.has_fallen && place.site.kind() == SiteKind::World)
        };
        figures.extend(
            [
                ("% won by the ace", wins(&ace[index]), for_ace),
                ("% won by greedy", wins(&greedy[index]), for_greedy),
                ("battles in a won War", mean(battles().collect()), 10.0..=15.0),
                ("turns in a battle", mean(lengths(false)), 2.5..=5.0),
                ("turns against a flagship", mean(lengths(true)), if level == "cadet" { 2.5 } else { 3.0 }..=5.0),
                (
                    "% of battles that end on turn 1",
                    percent(lengths(false).into_iter(), |&turns| turns == 1),
                    0.0..=5.0,
                ),
                ("upgrades in a won War", mean(won().map(|war| upgrades(war) as u32).collect()), 2.0..=7.0),
                (
                    "% of won Wars with 10 to 15 battles",
                    percent(battles(), |count| (10..=15).contains(count)),
                    75.0..=100.0,
                ),
                (
                    "% of stardates with two things to do",
                    percent(ace[index].iter().flat_map(|war| &war.choices), |&&count| count >= 2),
                    85.0..=100.0,
                ),
                (
                    "% of turns against one enemy or none",
                    percent(ace[index].iter().flat_map(|war| &war.enemies), |&&count| count < 2),
                    0.0..=20.0,
                ),
                (
                    "% of won Wars that lose a world",
                    percent(won(), has_lost_world),
                    if level == "captain" { 50.1 } else { 0.0 }..=100.0,
                ),
            ]
            .map(|(name, figure, range)| (format!("{level}: {name}"), figure, range)),
        );
    }
    let simulated = sim::run(&at_level("admiral", 0), Captain::Ace, SEEDS, || ());
    assert_eq!(ace[2].iter().filter(|war| war.is_won()).count() as u64, simulated.won, "the wins that `sim` reports");
    let best = wins(&ace[2]);
    figures.push((
        "admiral: % won with random travel and rewards".into(),
        wins(&fly("admiral", None, Captain::Ace, Captain::Random)),
        0.0..=best - 25.0,
    ));
    let mut rates = vec![best];
    for ship in starting_ships(Content::built_in()).skip(1) {
        let (rate, range) = (
            wins(&fly("admiral", Some(ship), Captain::Ace, Captain::Ace)),
            rates.iter().fold(0.0..=100.0, |range: RangeInclusive<f64>, other| {
                range.start().max(other - 15.0)..=range.end().min(other + 15.0)
            }),
        );
        figures.push((format!("admiral: % won in the {}", ship.key()), rate, range));
        rates.push(rate);
    }
    assert_in_ranges(figures);
}

/// The hull and resolve that the ace loses in a hundred Engagements at `admiral`. A defeat counts as 1 more, as in a War.
fn losses_with(modules: &[Item]) -> f64 {
    let battle = |world: &mut bevy_ecs::world::World, seed| {
        let mut opening = Setup { options: at_level("admiral", seed).options, ..setup("engagement", seed) }.opening();
        modules.iter().for_each(|&module| opening.scene.ships[0].parts.fit(module));
        let result = sim::play_from(&opening, Pilot::new(Captain::Ace, seed), world, || false);
        result.deeds.map_or(0, |deeds| deeds.hull_lost + deeds.resolve_lost)
            + u32::from(result.outcome() != Some(Outcome::Won))
    };
    100.0 * f64::from((0..SEEDS).into_par_iter().map_init(bare_world, battle).sum::<u32>()) / SEEDS as f64
}

#[test]
#[ignore = "flies 4,800 battles"]
fn every_module_lowers_the_aces_losses_and_none_ends_them() {
    let bare = losses_with(&[]);
    println!("no module: {bare:.1}");
    assert_in_ranges(
        Content::built_in()
            .rewards()
            .map(|module| (module.key().into(), losses_with(&[module]), 0.5..=bare - 0.5))
            .collect(),
    );
}

#[test]
#[ignore = "flies 5,600 battles"]
fn the_strongest_pairs_of_modules_do_not_end_the_aces_losses() {
    let mut best: Vec<_> = Content::built_in().rewards().collect();
    best.sort_by_key(|module| std::cmp::Reverse(module.data().worth));
    let pairs = (0..8)
        .flat_map(|second| (0..second).map(move |first| [first, second]))
        .map(|pair| pair.map(|index| best[index]));
    let mut figures: Vec<_> =
        pairs.map(|pair| (pair.map(Item::key).join(" and "), losses_with(&pair), 0.5..=f64::MAX)).collect();
    figures.sort_by(|a, b| a.1.total_cmp(&b.1));
    assert_in_ranges(figures);
}
