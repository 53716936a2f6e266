//! The one way that tests play a game: in a bare world, with its record, by typed orders or by `Order`.

#[cfg(feature = "window")]
mod app;
mod asserts;
mod random_play;
mod readings;
mod setups;
mod tables;

use std::sync::Arc;

#[cfg(feature = "window")]
pub use app::HeadlessApp;
pub use asserts::*;
use bevy_ecs::world::World;
pub use setups::*;
pub use tables::*;

use crate::record::Record;
use crate::rules::{
    Beam, DamageRange, Dice, Event, GameWorld, Order, Refusal, Scene, Seed, ShipId, Watcher, bare_world,
};
use crate::scenario::{Options, Scenario, Setup};
use crate::tactics::{Captain, Pilot};
use crate::words::{self, Input, Line};

pub struct Game {
    pub record: Record,
    pub world: World,
    pub scene: Scene,
    /// The events of the last order, or of the opening.
    pub events: Vec<Event>,
    /// What the player was told of them.
    pub log: Vec<Line>,
    watcher: Watcher,
    captain_dice: Dice,
    may_cheat: bool,
}

impl Game {
    pub fn new(setup: Setup) -> Self {
        let mut world = bare_world();
        let mut game = Self::assemble(Record::begin(setup, &mut world), world);
        game.witness_opening();
        game
    }

    pub fn of(scenario: Arc<Scenario>, seed: Seed) -> Self {
        Self::new(Setup { scenario, options: Options::default(), seed })
    }

    /// From a built-in scenario's id, or a scenario's text.
    pub fn from_source(source: &str, seed: Seed) -> Self {
        Self::new(setup(source, seed))
    }

    pub fn resumed(record: Record) -> Self {
        let mut world = bare_world();
        record.resume(&mut world);
        Self::assemble(record, world)
    }

    fn assemble(record: Record, world: World) -> Self {
        let (scene, captain_dice) = (record.scene().clone(), Dice::new(!record.setup.seed));
        let watcher = Watcher::new(scene.clone());
        Self { record, world, scene, events: Vec::new(), log: Vec::new(), watcher, captain_dice, may_cheat: false }
    }

    /// Starts again in the same world, which is far quicker than building the schedules anew.
    pub fn restart(&mut self, seed: Seed) -> &mut Self {
        self.record = Record::begin(Setup { seed, ..self.record.setup.clone() }, &mut self.world);
        self.witness_opening();
        self
    }

    /// Sets a position up by hand. The record does not know of it.
    pub fn staged(mut self, change: impl FnOnce(&mut Scene)) -> Self {
        let mut snapshot = self.world.snapshot();
        change(&mut snapshot.scene);
        assert_eq!(snapshot.scene.validate(), Ok(()));
        self.world.load(&snapshot);
        Self { watcher: Watcher::new(snapshot.scene.clone()), scene: snapshot.scene, ..self }
    }

    /// Lets an autopilot captain give this many orders, or fewer if the game ends.
    pub fn fly(&mut self, captain: Captain, orders: usize) -> &mut Self {
        let mut pilot = Pilot::new(captain, self.record.setup.seed);
        for _ in 0..orders {
            if self.ending().is_some() {
                break;
            }
            let order = pilot.order(&self.view());
            self.submit(order).unwrap_or_else(|_| pilot.refused(order));
        }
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
        self.record.submit(order, &mut self.world)?;
        self.witness();
        Ok(())
    }

    /// Gives an order that must be accepted.
    #[track_caller]
    pub fn order(&mut self, order: Order) -> &mut Self {
        if let Err(refusal) = self.submit(order) {
            panic!("{order:?} was refused: {refusal}");
        }
        self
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

    fn witness_opening(&mut self) {
        self.watcher = Watcher::new(self.record.opening.clone());
        self.witness();
    }

    fn witness(&mut self) {
        let events = self.record.last_events().to_vec();
        self.log.clear();
        for event in &events {
            if let Some(noticed) = self.watcher.notice(event) {
                self.log.extend(words::narrate(&noticed, &self.watcher));
            }
            self.watcher.apply(event);
        }
        (self.events, self.scene) = (events, self.record.scene().clone());
    }

    /// Decides a ship's next rolls, for examples in which they differ from shot to shot.
    pub fn fix_roll(&mut self, ship: u32, roll: u32) -> &mut Self {
        let mut beams = self.world.query::<(&ShipId, &mut Beam)>();
        let (_, mut beam) = beams.iter_mut(&mut self.world).find(|(id, _)| id.0 == ship).unwrap();
        beam.damage = DamageRange::whole_numbers(roll, roll);
        self
    }
}
