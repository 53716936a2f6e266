//! What is said of one turn.

use serde::{Deserialize, Serialize};

use crate::rules::Scene;
use crate::rules::engagement::EngagementOrder;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Pip {
    /// Clean, where `greedy` was not and few plans were.
    Brilliant,
    /// No hull or resolve lost, and the objective not failed.
    Clean,
    /// The search finds nothing that loses less.
    Forced,
    /// Less could be lost, but only by doing worse by the objective.
    Traded,
    /// A plan lost less, or saved the battle, and did no worse by the objective.
    Missed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TurnReview {
    /// How many of the game's orders came before it.
    pub orders: usize,
    /// Of a War's battle.
    pub stardate: Option<u32>,
    pub turn: u32,
    pub pip: Pip,
    pub lost: u32,
    /// How much of that was hull. The rest was resolve.
    pub hull_lost: u32,
    /// What `plan` loses.
    pub least: u32,
    /// The better one if the turn was missed, and otherwise the player's own.
    pub plan: Vec<EngagementOrder>,
    /// A missed turn, set up to be tried again.
    pub puzzle: Option<Box<Scene>>,
}
