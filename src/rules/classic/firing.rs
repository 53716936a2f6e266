//! When a ship fires, and at whom. The combat systems, the forecast and the ace all ask here.

use crate::rules::{FireOrder, Parts, Side, Tactic};

/// The parts that decide how early a ship fires.
#[derive(Clone, Copy, Debug, Default)]
pub struct Initiative {
    pub has_first_strike: bool,
    pub has_cloak: bool,
}

/// When an enemy fires, earliest first. Enemies that share a moment fire in id order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Moment {
    BeforePlayer,
    WithPlayer,
    /// A first strike that the player got ahead of.
    EarlyReturn,
    Return,
}

impl Initiative {
    pub fn of(parts: &Parts) -> Self {
        Self { has_first_strike: parts.first_strike.is_some(), has_cloak: parts.cloak.is_some() }
    }
}

impl FireOrder {
    pub fn moment(self, enemy: Initiative, player: Initiative) -> Moment {
        match self {
            Self::Together => Moment::WithPlayer,
            Self::InTurn if !enemy.has_first_strike => Moment::Return,
            Self::InTurn if player.has_first_strike || player.has_cloak => Moment::EarlyReturn,
            Self::InTurn => Moment::BeforePlayer,
        }
    }
}

/// An enemy's target among the ships of the player's side that are next to it, allies in id order.
/// A raider takes an ally if it can, and any other ship the player if it can.
pub fn choose_target<T>(tactic: Tactic, in_reach: impl IntoIterator<Item = (Side, T)>) -> Option<T> {
    let preferred = if tactic == Tactic::Raid { Side::Ally } else { Side::Player };
    in_reach.into_iter().min_by_key(|(side, _)| *side != preferred).map(|(_, target)| target)
}
