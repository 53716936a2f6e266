//! Tests of the tactical computer, the captains and the hunters, against the real rules.

mod captains;
mod enumeration;
mod forecast;
mod hunters;
mod missions;
mod preview;
mod review;

use std::sync::Arc;

use bevy::ecs::world::World;

use crate::rules::{Event, GameWorld, Order, Sector, Seed, ShipId, Turn, View, bare_world};
use crate::scenario::{Builtin, Options, Scenario, Setup};

fn setup(source: &str, seed: Seed) -> Setup {
    let scenario = Builtin::named(source).map(|builtin| builtin.scenario.clone());
    let scenario = scenario.unwrap_or_else(|| Arc::new(Scenario::parse("test", source).unwrap()));
    Setup { scenario, options: Options::default(), seed }
}

/// A Skirmish scenario from the insides of its `[[ship]]` entries, the player's first.
fn skirmish(ships: &[&str], rest: &str) -> String {
    format!("rules = 'skirmish'\nship = [{{ player = true, {} }}]\n{rest}", ships.join(" }, { "))
}

struct Game(World);

impl Game {
    /// A built-in scenario or a scenario's text, at its first prompt.
    fn new(source: &str, seed: Seed) -> Self {
        let mut world = bare_world();
        world.load(&setup(source, seed).opening());
        world.run_to_prompt();
        Self(world)
    }

    fn view(&mut self) -> View {
        View::of(self.0.scene())
    }

    fn order(&mut self, order: Order) -> Vec<Event> {
        self.0.submit(order).unwrap_or_else(|refusal| panic!("{order:?}: {refusal}"))
    }

    fn turn(&self) -> Turn {
        *self.0.resource::<Turn>()
    }

    /// Passes up to the next turn's move prompt.
    fn wait(&mut self) {
        let turn = self.turn().number;
        while self.turn().number == turn {
            self.order(Order::Pass);
        }
    }

    fn place_of(&mut self, id: u32) -> Sector {
        self.0.scene().ship(ShipId(id)).unwrap().at
    }
}

#[track_caller]
fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-10, "{found} is not {expected}");
}
