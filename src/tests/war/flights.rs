//! Many Wars and battles, flown for their figures.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};

use bevy_ecs::world::World;
use rayon::prelude::*;

use super::*;
use crate::rules::engagement::planning::search::after_greedys_turn;
use crate::rules::engagement::{Action, EngagementOrder, Position, Unit};
use crate::rules::{
    BattleResult, Event, Fitting, GameWorld, Harm, Items, Order, Outcome, Snapshot, View, Weapon, bare_world,
};
use crate::tactics::{Pilot, sim};

/// One War.
pub struct Flown {
    pub end: Scene,
    /// How many worthwhile places were in reach, at each stardate.
    pub choices: Vec<usize>,
    pub battles: Vec<Fought>,
    pub actions: Vec<Action>,
}

/// One battle.
#[derive(Default)]
pub struct Fought {
    pub build: Items,
    pub flagship: Option<Class>,
    pub is_last_stand: bool,
    pub is_won: bool,
    pub turns: Vec<Played>,
    /// The hull that its flagship lost.
    pub flagship_damage: u32,
    /// The part of that which came through the flagship's own machinery.
    pub machinery_damage: u32,
}

/// One turn.
pub struct Played {
    pub enemies: usize,
    /// As it began: the hull and resolve, and those with the allies' hull.
    stakes: [u32; 2],
    /// In hull and resolve.
    pub loss: u32,
    /// These two count the allies' hull too.
    pub whole_loss: u32,
    pub greedys_loss: u32,
}

fn stakes(position: &Position) -> [u32; 2] {
    [position.resolve, position.protected() as u32].map(|rest| rest + position.player().layers.hull)
}

impl Fought {
    pub fn loss(&self) -> u32 {
        self.turns.iter().map(|turn| turn.loss).sum()
    }

    fn begin_turn(&mut self, now: &Position) {
        let greedys_loss = after_greedys_turn(now).loss_since(now);
        self.turns.push(Played {
            enemies: now.enemies().count(),
            stakes: stakes(now),
            loss: 0,
            whole_loss: 0,
            greedys_loss,
        });
    }

    fn follow(&mut self, now: &Position, order: Order) {
        let (mut after, mut events) = (now.clone(), Vec::new());
        let ending = match order {
            Order::Engagement(EngagementOrder::Act(action)) => {
                after.act(action, &mut events);
                after.verdict()
            }
            _ => after.end_turn(&mut events),
        };
        self.is_won = ending.is_some_and(|ending| ending.outcome() == Outcome::Won);
        let turn = self.turns.last_mut().unwrap();
        [turn.loss, turn.whole_loss] = [0, 1].map(|kind| turn.stakes[kind].saturating_sub(stakes(&after)[kind]));
        let unit = |id| now.units().iter().find(|unit| unit.ship.id == id).unwrap();
        for event in events {
            if let Event::Hit { attacker, target, weapon, harm: Harm::Layers { to_hull, .. }, .. } = event
                && unit(target).parts().flagship.is_some()
            {
                // While it has a turret, a collision that harms it is with one.
                let is_turret = |unit: &Unit| unit.kit.screens_flagship;
                let is_machinery = weapon == Weapon::Overload
                    || attacker.is_some_and(|id| is_turret(unit(id)))
                    || weapon == Weapon::Collision && after.enemies().any(is_turret);
                self.flagship_damage += to_hull;
                self.machinery_damage += to_hull * u32::from(is_machinery);
            }
        }
    }
}

impl Flown {
    pub fn is_won(&self) -> bool {
        self.end.turn.ending.is_some_and(|ending| ending.outcome() == Outcome::Won)
    }

    /// The last that it fought with.
    pub fn build(&self) -> &Items {
        &self.battles.last().unwrap().build
    }

    pub fn war(&self) -> &War {
        self.end.war.as_ref().unwrap()
    }
}

pub fn fly(wars: u64, level: &str, ship: Option<Class>, captain: Captain) -> Vec<Flown> {
    let done = AtomicU64::new(0);
    let war = |world: &mut World, seed| {
        let mut setup = at_level(level, seed);
        setup.options.ship = ship;
        let flown = fly_one(world, &setup, captain);
        let done = done.fetch_add(1, Ordering::Relaxed) + 1;
        if done.is_multiple_of(50) {
            eprintln!("{captain} at {level}: {done} of {wars} Wars");
        }
        flown
    };
    (0..wars).into_par_iter().map_init(bare_world, war).collect()
}

fn fly_one(world: &mut World, setup: &Setup, captain: Captain) -> Flown {
    world.load(&setup.opening());
    world.run_to_prompt();
    let new_pilot = || Pilot::new(captain, setup.seed);
    let (mut battle_pilot, mut map_pilot) = (new_pilot(), new_pilot());
    let (mut scene, mut choices, mut battles, mut actions) =
        (world.scene(), Vec::new(), Vec::<Fought>::new(), Vec::new());
    while scene.turn.ending.is_none() {
        let choose = |view: &View| {
            let Some(now) = view.position() else {
                if let Some(map) = view
                    .map()
                    .filter(|map| view.turn().awaiting == Some(Prompt::Course) && map.stardate as usize > choices.len())
                {
                    choices.push(map.reach().filter(|&at| map.is_worthwhile(at)).count());
                }
                // It never sees the map's prompts, so it would carry the rest of a plan into the next battle.
                battle_pilot = new_pilot();
                return map_pilot.order(view);
            };
            let war = view.war().unwrap();
            if battles.len() < war.ledger.history.battles as usize {
                let fittings = now.player().parts().items.fittings.iter().copied();
                battles.push(Fought {
                    build: fittings.filter(|own| !own.item.is_gift()).collect(),
                    flagship: now.marked().filter(|unit| unit.parts().flagship.is_some()).map(|unit| unit.ship.class),
                    is_last_stand: war.is_last_stand(),
                    ..Fought::default()
                });
            }
            let (battle, order) = (battles.last_mut().unwrap(), battle_pilot.order(view));
            if battle.turns.len() < now.turn as usize {
                battle.begin_turn(&now);
            }
            battle.follow(&now, order);
            if let Order::Engagement(EngagementOrder::Act(action)) = order {
                actions.push(action);
            }
            order
        };
        world.play_from_view(&mut scene, choose).unwrap();
    }
    Flown { end: scene, choices, battles, actions }
}

pub fn mean(values: impl Iterator<Item = u32>) -> f64 {
    let (sum, count) = values.fold((0, 0), |(sum, count), value| (sum + value, count + 1));
    f64::from(sum) / f64::from(count)
}

pub fn percent<T>(all: impl Iterator<Item = T>, is_counted: impl Fn(&T) -> bool) -> f64 {
    let (part, whole) = all.fold((0, 0), |(part, whole), each| (part + u32::from(is_counted(&each)), whole + 1));
    100.0 * f64::from(part) / f64::from(whole)
}

pub fn wins(wars: &[Flown]) -> f64 {
    percent(wars.iter(), |war| war.is_won())
}

/// The ace's game from this opening, with these items in place of the ship's own.
pub fn ace_with(items: &Items, mut opening: Snapshot, world: &mut World) -> BattleResult {
    opening.scene.ships[0].parts.items = items.clone();
    opening.scene.ships[0].parts.add_lent();
    sim::play_from(&opening, Pilot::new(Captain::Ace, 0), world, || false)
}

const BATTLES: u64 = 400;

/// What the ace loses with these items in each of the same Engagements at `admiral`: hull, resolve, and 1 for a defeat.
pub fn battles_with(items: &[Fitting]) -> impl IndexedParallelIterator<Item = u32> {
    static OPENINGS: LazyLock<Vec<Snapshot>> =
        LazyLock::new(|| (0..BATTLES).map(|seed| setup_at_level("engagement", "admiral", seed).opening()).collect());
    let items: Items = items.iter().copied().collect();
    OPENINGS.par_iter().map_init(bare_world, move |world, opening| {
        let result = ace_with(&items, opening.clone(), world);
        result.deeds.map_or(0, |deeds| deeds.hull_lost + deeds.resolve_lost)
            + u32::from(result.outcome() != Some(Outcome::Won))
    })
}

/// In a hundred of those battles.
pub fn losses_with(keys: &[&str]) -> f64 {
    let items: Vec<_> = keys.iter().map(|key| module(key).into()).collect();
    100.0 * f64::from(battles_with(&items).sum::<u32>()) / BATTLES as f64
}
