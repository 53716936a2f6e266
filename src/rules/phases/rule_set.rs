//! The seam between what all games share and what each does in its own way.

use std::ops::RangeInclusive;

use bevy_ecs::prelude::*;
use bevy_ecs::schedule::ScheduleConfigs;
use bevy_ecs::system::ScheduleSystem;

use crate::rules::{Checked, Event, Objective, Order, Phase, Prompt, Refusal, Scene, Ship};

pub struct RuleSet {
    /// Raised whenever a change to the rules or their tables makes some seed and orders give another game.
    pub revision: u32,
    pub sizes: RangeInclusive<i32>,
    /// A turn, in order.
    pub(in crate::rules) phases: &'static [(Phase, fn() -> Systems)],
    /// Deals with orders that use up no step, ahead of the phase that asked.
    pub(in crate::rules) interruptions: fn() -> Systems,
    /// Each prompt, with a phase that can be stopped at it.
    pub(in crate::rules) prompts: &'static [(Prompt, Phase)],
    pub objectives: &'static [Objective],
    pub fire_order: FireOrder,
    /// Whether anything can keep a ship from the player's sight.
    pub hides_ships: bool,
    /// Whether the game has such an order at all.
    pub has_order: fn(Order) -> bool,
    /// Whether the player's ship may carry out one of those orders at this prompt.
    pub(in crate::rules) check: fn(&Scene, &Ship, Prompt, Order) -> Result<(), Refusal>,
    /// Takes out what the player cannot know, other than hidden ships. The flag is a replay's "reveal".
    pub(in crate::rules) conceal: fn(&mut Scene, bool),
    /// What this game asks of a position, a ship and an event, on top of what every game does.
    pub(in crate::rules) validate: fn(&Scene) -> Checked,
    pub(in crate::rules) validate_ship: fn(&Ship) -> Checked,
    pub(in crate::rules) has_event: fn(&Event) -> bool,
    /// What a game is worth on a score table, from its opening and its last position.
    pub points: fn(&Scene, &Scene) -> f64,
}

pub(in crate::rules) type Systems = ScheduleConfigs<ScheduleSystem>;

/// How a rule set orders one turn's shots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FireOrder {
    InTurn,
    /// Every shot lands before any wreck is cleared.
    Together,
}
