//! A game in a bare world that takes typed orders, and ways to ask what came of the last one.

use std::sync::Arc;

use bevy::ecs::world::World;

use super::plan::At;
use crate::rules::patrol::{Flight, Score, System, Voyage};
use crate::rules::{
    Beam, Cause, Ending, Event, GameWorld, Harm, Order, Parts, Prompt, Refusal, Roll, Scene, Seed, Ship, ShipId, View,
    Watcher, Weapon, bare_world,
};
use crate::scenario::{Builtin, Options, Scenario, Setup};
use crate::words::{self, Input, Line, Tone};

pub struct Game {
    pub setup: Setup,
    pub world: World,
    pub scene: Scene,
    /// The events of the last order, or of the opening.
    pub events: Vec<Event>,
    /// What the player was told of them.
    pub log: Vec<Line>,
    watcher: Watcher,
}

pub fn builtin(name: &str) -> Setup {
    Setup { scenario: Builtin::named(name).unwrap().scenario.clone(), options: Options::default(), seed: 1 }
}

pub fn setup(source: &str, seed: Seed) -> Setup {
    let scenario = Scenario::parse("test.toml", source).unwrap_or_else(|error| panic!("{error}\n{source}"));
    Setup { scenario: Arc::new(scenario), options: Options::default(), seed }
}

impl Game {
    pub fn new(setup: Setup) -> Self {
        let (seed, scene) = (setup.seed, setup.opening().scene);
        let watcher = Watcher::new(scene.clone());
        let mut game = Self { setup, world: bare_world(), scene, events: Vec::new(), log: Vec::new(), watcher };
        game.restart(seed);
        game
    }

    pub fn from_source(source: &str, seed: Seed) -> Self {
        Self::new(setup(source, seed))
    }

    /// Starts again in the same world, which is far quicker than building the schedules anew.
    pub fn restart(&mut self, seed: Seed) -> &mut Self {
        self.setup.seed = seed;
        let opening = self.setup.opening();
        self.world.load(&opening);
        self.watcher = Watcher::new(opening.scene);
        let events = self.world.run_to_prompt();
        self.witness(events);
        self
    }

    /// What `observe` finds in each of this many games, with seeds from 0.
    pub fn trials<T>(&mut self, games: Seed, mut observe: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..games).map(|seed| observe(self.restart(seed))).collect()
    }

    /// Plays the orders with one seed after another, until they give what a test wants to look at.
    #[track_caller]
    pub fn until(&mut self, orders: &str, wanted: impl Fn(&Self) -> bool) -> &mut Self {
        assert!((0..2000).any(|seed| wanted(self.restart(seed).play(orders))), "no seed gives the wanted result");
        self
    }

    /// Gives typed orders, separated by semicolons, all of which must be accepted.
    #[track_caller]
    pub fn play(&mut self, orders: &str) -> &mut Self {
        for typed in orders.split(';') {
            if let Err(refusal) = self.submit(self.read(typed)) {
                panic!("`{typed}` was refused: {refusal}");
            }
        }
        self
    }

    /// Passes at every prompt up to the next move, gathering the events and log of them all.
    pub fn sit_out_turn(&mut self) -> &mut Self {
        let (turn, mut events, mut log) = (self.scene.turn.number, Vec::new(), Vec::new());
        while self.scene.turn.number == turn && self.ending().is_none() {
            self.play("pass");
            events.append(&mut self.events);
            log.append(&mut self.log);
        }
        (self.events, self.log) = (events, log);
        self
    }

    pub fn submit(&mut self, order: Order) -> Result<(), Refusal> {
        self.world.submit(order).map(|events| self.witness(events))
    }

    /// Why a typed order is refused, having made sure that it changed nothing, not even the dice.
    #[track_caller]
    pub fn refusal(&mut self, typed: &str) -> Refusal {
        let before = self.world.snapshot();
        let Err(refusal) = self.submit(self.read(typed)) else { panic!("`{typed}` was accepted") };
        assert_eq!(self.world.snapshot(), before, "refusing `{typed}` changed the game");
        refusal
    }

    #[track_caller]
    pub fn read(&self, typed: &str) -> Order {
        match words::parse(typed, &self.view()) {
            Some(Ok(Input::Order(order))) => order,
            other => panic!("`{typed}` is no order: {other:?}"),
        }
    }

    fn witness(&mut self, events: Vec<Event>) {
        self.log.clear();
        for event in &events {
            if let Some(noticed) = self.watcher.notice(event) {
                self.log.extend(words::narrate(&noticed, &self.watcher));
            }
            self.watcher.apply(event);
        }
        (self.events, self.scene) = (events, self.world.scene());
    }

    /// Decides a ship's next rolls, for examples in which they differ from shot to shot.
    pub fn fix_roll(&mut self, ship: u32, roll: u32) -> &mut Self {
        let mut beams = self.world.query::<(&ShipId, &mut Beam)>();
        let (_, mut beam) = beams.iter_mut(&mut self.world).find(|(id, _)| id.0 == ship).unwrap();
        beam.damage = Roll::whole_numbers(roll, roll);
        self
    }

    pub fn view(&self) -> View {
        self.watcher.view()
    }

    pub fn prompt(&self) -> Option<Prompt> {
        self.scene.turn.awaiting
    }

    pub fn ending(&self) -> Option<Ending> {
        self.scene.turn.ending
    }

    pub fn is_alive(&self, id: u32) -> bool {
        self.scene.ship(ShipId(id)).is_some()
    }

    pub fn is_seen(&self, id: u32) -> bool {
        self.view().ship(ShipId(id)).is_some()
    }

    #[track_caller]
    pub fn ship(&self, id: u32) -> &Ship {
        self.scene.ship(ShipId(id)).expect("the ship is alive")
    }

    #[track_caller]
    pub fn at(&self, id: u32) -> At {
        self.ship(id).at.into()
    }

    #[track_caller]
    pub fn shields_and_hull(&self, id: u32) -> (u32, u32) {
        let parts = &self.ship(id).parts;
        (parts.shields_now(), parts.hull_now())
    }

    /// Who hit with what, in order. A mine has no attacker, and is left out.
    pub fn shots(&self) -> Vec<(u32, Weapon)> {
        let shot = |event: &Event| match *event {
            Event::Hit { attacker: Some(attacker), weapon, .. } => Some((attacker.0, weapon)),
            _ => None,
        };
        self.events.iter().filter_map(shot).collect()
    }

    pub fn harms_to(&self, id: u32) -> Vec<(Weapon, Harm)> {
        let harm = |event: &Event| match *event {
            Event::Hit { target, weapon, harm, .. } if target.0 == id => Some((weapon, harm)),
            _ => None,
        };
        self.events.iter().filter_map(harm).collect()
    }

    pub fn rolls_at(&self, id: u32) -> Vec<u32> {
        let roll = |(_, harm)| if let Harm::Layers { rolled, .. } = harm { rolled } else { None };
        self.harms_to(id).into_iter().filter_map(roll).collect()
    }

    pub fn fate_of(&self, id: u32) -> Option<Cause> {
        self.events.iter().find_map(|event| match *event {
            Event::Destroyed { ship, cause, .. } if ship.0 == id => Some(cause),
            _ => None,
        })
    }

    pub fn debug_lines(&self) -> Vec<&str> {
        self.log.iter().filter(|line| line.tone == Tone::Debug).map(|line| line.text.as_str()).collect()
    }

    #[track_caller]
    pub fn assert_logged(&self, words: &str) {
        assert!(self.log.iter().any(|line| line.text.contains(words)), "no {words:?} in {:#?}", self.log);
    }
}

/// Readings for Patrol.
impl Game {
    #[track_caller]
    pub fn enterprise(&self) -> &Parts {
        &self.ship(0).parts
    }

    #[track_caller]
    pub fn energy(&self, id: u32) -> f64 {
        self.ship(id).parts.total_energy()
    }

    pub fn voyage(&self) -> &Voyage {
        self.scene.voyage.as_ref().unwrap()
    }

    pub fn time_used(&self) -> f64 {
        self.voyage().used.0
    }

    pub fn score(&self) -> f64 {
        Score::of(&self.scene).unwrap().total()
    }

    pub fn repair_time(&self, system: System) -> Option<f64> {
        self.enterprise().damaged_systems.as_ref()?.time_to_repair(system).map(|time| time.0)
    }

    /// The size of the first hit on a ship by this weapon.
    pub fn hit_on(&self, id: u32, by: Weapon) -> Option<f64> {
        self.harms_to(id).into_iter().find_map(|harm| match harm {
            (weapon, Harm::Energy { amount }) if weapon == by => Some(amount),
            _ => None,
        })
    }

    /// How many shots the Klingons took, hit or miss.
    pub fn shots_taken(&self) -> usize {
        let misses = self.events.iter().filter(|event| matches!(event, Event::Missed { .. })).count();
        misses + self.shots().iter().filter(|(attacker, _)| *attacker != 0).count()
    }

    #[track_caller]
    pub fn flight(&self) -> &Flight {
        let flight =
            self.events.iter().find_map(|event| if let Event::Torpedo(flight) = event { Some(flight) } else { None });
        flight.expect("a torpedo was fired")
    }
}

/// To two decimal places, as the rules' examples are given.
#[track_caller]
pub fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 0.005, "found {found}, expected {expected}");
}

/// The share of results that count is within 3.5 standard errors of the chance.
#[track_caller]
pub fn assert_chance<T>(results: &[T], chance: f64, counts: impl Fn(&T) -> bool) {
    let trials = results.len() as f64;
    let share = results.iter().filter(|result| counts(result)).count() as f64 / trials;
    let allowed = 3.5 * (chance * (1.0 - chance) / trials).sqrt();
    assert!((share - chance).abs() <= allowed, "{share:.3} of {trials} trials, expected {chance:.3} ± {allowed:.3}");
}

/// Only these values came up, each about as often as the others.
#[track_caller]
pub fn assert_uniform<T: PartialEq + std::fmt::Debug>(results: &[T], values: &[T]) {
    assert_eq!(results.iter().find(|result| !values.contains(result)), None, "expected only {values:?}");
    for value in values {
        assert_chance(results, 1.0 / values.len() as f64, |result| result == value);
    }
}
