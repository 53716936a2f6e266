//! The history of one game.

use bevy::ecs::world::World;
use serde::{Deserialize, Serialize};

use crate::rules::{Event, GameWorld, Order, Refusal, Scene, Snapshot};
use crate::scenario::Setup;

#[derive(Clone, Debug)]
pub struct Record {
    pub setup: Setup,
    /// The position before the first step.
    pub opening: Scene,
    pub steps: Vec<Step>,
    pub present: Snapshot,
}

/// An order, and its events up to the next prompt. The first step of a game has no order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub order: Option<Order>,
    pub events: Vec<Event>,
}

impl Record {
    /// Loads a new game into the world, and runs it to its first prompt.
    pub fn begin(setup: Setup, world: &mut World) -> Self {
        let opening = setup.opening();
        world.load(&opening);
        let events = world.run_to_prompt();
        Self { setup, opening: opening.scene, steps: vec![Step { order: None, events }], present: world.snapshot() }
    }

    pub fn submit(&mut self, order: Order, world: &mut World) -> Result<&[Event], Refusal> {
        let events = world.submit(order)?;
        self.steps.push(Step { order: Some(order), events });
        self.present = world.snapshot();
        Ok(self.last_events())
    }

    pub fn last_events(&self) -> &[Event] {
        self.steps.last().map_or(&[], |step| &step.events)
    }

    pub fn scene(&self) -> &Scene {
        &self.present.scene
    }
}
