//! The seam between what all games share and what each does in its own way.

use super::war;
use std::ops::RangeInclusive;

use bevy_reflect::Reflect;
use serde::{Deserialize, Serialize};

use super::firing::FireOrder;
use super::turn::Systems;
use super::validate::Checked;
use super::{Event, Objective, Order, Phase, Prompt, Refusal, Scene, Ship, duel, engagement, patrol, skirmish};

#[derive(
    Reflect, Serialize, Deserialize, strum::Display, strum::VariantArray, Clone, Copy, Debug, PartialEq, Eq, Hash,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Rules {
    Skirmish,
    Duel,
    Patrol,
    Engagement,
    War,
    Versus,
}

pub struct RuleSet {
    /// The number of the top row and the left column.
    pub(super) first_row: i32,
    pub sizes: RangeInclusive<i32>,
    /// A turn, in order.
    pub(super) phases: &'static [(Phase, fn() -> Systems)],
    /// Deals with orders that use up no step, ahead of the phase that asked.
    pub(super) interruptions: fn() -> Systems,
    /// Each prompt, with a phase that can be stopped at it.
    pub(super) prompts: &'static [(Prompt, Phase)],
    pub objectives: &'static [Objective],
    pub fire_order: FireOrder,
    /// Whether anything can keep a ship from the player's sight.
    pub hides_ships: bool,
    /// How far a ship's shields can be raised above their maximum.
    pub(super) spare_shields: u32,
    /// Whether the game has such an order at all.
    pub has_order: fn(Order) -> bool,
    /// Whether the player's ship may carry out one of those orders at this prompt.
    pub(super) check: fn(&Scene, &Ship, Prompt, Order) -> Result<(), Refusal>,
    /// Takes out what the player cannot know, other than hidden ships. The flag is a replay's "reveal".
    pub(super) conceal: fn(&mut Scene, bool),
    /// What this game asks of a position, a ship and an event, on top of what every game does.
    pub(super) validate: fn(&Scene) -> Checked,
    pub(super) validate_ship: fn(&Ship) -> Checked,
    pub(super) has_event: fn(&Event) -> bool,
    /// What a game is worth on a score table, from its opening and its last position.
    pub points: fn(&Scene, &Scene) -> f64,
}

impl Rules {
    pub fn rule_set(self) -> &'static RuleSet {
        match self {
            Self::Skirmish => &skirmish::RULE_SET,
            Self::Duel => &duel::RULE_SET,
            Self::Patrol => &patrol::RULE_SET,
            Self::Engagement => &engagement::RULE_SET,
            Self::War => &war::RULE_SET,
            Self::Versus => &super::versus::RULE_SET,
        }
    }

    /// The game whose classes and components its ships have.
    pub fn of_ships(self) -> Self {
        if matches!(self, Self::War | Self::Versus) { Self::Engagement } else { self }
    }
}
