//! Many Wars and battles, flown for their figures.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use rayon::prelude::*;

use super::*;
use crate::rules::engagement::{Action, EngagementOrder};
use crate::rules::{Fitting, GameWorld, Items, Order, Outcome, Prompt, Snapshot, View, bare_world};
use crate::tactics::{Pilot, sim};

pub const SEEDS: u64 = 200;

pub struct Flown {
    pub end: Scene,
    /// How many worthwhile places were in reach, at each stardate.
    pub choices: Vec<usize>,
    /// How many enemies were on the board, as each turn of a battle began.
    pub enemies: Vec<usize>,
    /// How many turns each battle had, and whether it was against a flagship.
    pub lengths: Vec<(u32, bool)>,
    /// The ship's items as each battle began.
    pub builds: Vec<Items>,
    pub actions: Vec<Action>,
}

impl Flown {
    pub fn is_won(&self) -> bool {
        self.end.turn.ending.is_some_and(|ending| ending.outcome() == Outcome::Won)
    }

    /// The last that it fought with.
    pub fn build(&self) -> &Items {
        self.builds.last().unwrap()
    }

    pub fn war(&self) -> &War {
        self.end.war.as_ref().unwrap()
    }
}

/// One captain fights the battles, and another does all the rest.
pub fn fly(level: &str, ship: Option<Class>, in_battle: Captain, on_map: Captain) -> Vec<Flown> {
    let war = |world: &mut bevy_ecs::world::World, seed| {
        let mut setup = at_level(level, seed);
        setup.options.ship = ship;
        world.load(&setup.opening());
        world.run_to_prompt();
        let [mut battle_pilot, mut map_pilot] = [in_battle, on_map].map(|captain| Pilot::new(captain, seed));
        let (mut scene, mut choices) = (world.scene(), Vec::new());
        let (mut enemies, mut lengths, mut counted_turn) = (Vec::new(), Vec::new(), None);
        let (mut builds, mut actions) = (Vec::new(), Vec::new());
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
                        builds.extend((battle.turn == 1).then(|| battle.player().parts().items.clone()));
                        enemies.push(battle.enemies().count());
                        lengths.truncate(lengths.len() - usize::from(battle.turn > 1));
                        let has_flagship = battle.marked().is_some_and(|unit| {
                            Invader::all().any(|each| each.data().flagship == Some(unit.ship.class))
                        });
                        lengths.push((battle.turn, has_flagship));
                    }
                    let order = battle_pilot.order(view);
                    if let Order::Engagement(EngagementOrder::Act(action)) = order {
                        actions.push(action);
                    }
                    return order;
                }
                counted_turn = None;
                // It never sees the map's prompts, so it would carry the rest of a plan into the next battle.
                battle_pilot = Pilot::new(in_battle, seed);
                map_pilot.order(view)
            };
            world.play_from_view(&mut scene, choose).unwrap();
        }
        Flown { end: scene, choices, enemies, lengths, builds, actions }
    };
    (0..SEEDS).into_par_iter().map_init(bare_world, war).collect()
}

pub fn percent<T>(all: impl Iterator<Item = T>, is_counted: impl Fn(&T) -> bool) -> f64 {
    let (part, whole) = all.fold((0, 0), |(part, whole), each| (part + u32::from(is_counted(&each)), whole + 1));
    100.0 * f64::from(part) / f64::from(whole)
}

pub fn assert_in_ranges(figures: Vec<(String, f64, RangeInclusive<f64>)>) {
    figures.iter().for_each(|(name, figure, _)| println!("{name}: {figure:.1}"));
    let missed: Vec<_> = figures.iter().filter(|(_, figure, range)| !range.contains(figure)).collect();
    assert!(missed.is_empty(), "{missed:?}");
}

pub fn wins(wars: &[Flown]) -> f64 {
    percent(wars.iter(), |war| war.is_won())
}

const BATTLES: u64 = 400;

/// What the ace loses with these items in each of the same Engagements at `admiral`: hull, resolve, and 1 for a defeat.
pub fn battles_with(items: &[Fitting]) -> impl IndexedParallelIterator<Item = u32> {
    static OPENINGS: LazyLock<Vec<Snapshot>> = LazyLock::new(|| {
        let options = at_level("admiral", 0).options;
        (0..BATTLES).map(|seed| Setup { options: options.clone(), ..setup("engagement", seed) }.opening()).collect()
    });
    let items: Items = items.iter().copied().collect();
    OPENINGS.par_iter().map_init(bare_world, move |world, opening| {
        let mut opening = opening.clone();
        opening.scene.ships[0].parts.items = items.clone();
        opening.scene.ships[0].parts.add_lent();
        let result = sim::play_from(&opening, Pilot::new(Captain::Ace, 0), world, || false);
        result.deeds.map_or(0, |deeds| deeds.hull_lost + deeds.resolve_lost)
            + u32::from(result.outcome() != Some(Outcome::Won))
    })
}

/// In a hundred of those battles.
pub fn losses_with(keys: &[&str]) -> f64 {
    let items: Vec<_> = keys.iter().map(|key| module(key).into()).collect();
    100.0 * f64::from(battles_with(&items).sum::<u32>()) / BATTLES as f64
}
