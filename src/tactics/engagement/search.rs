//! Choosing among the ways to spend a turn.

use std::convert::Infallible;
use std::ops::ControlFlow;

use super::value;
use crate::rules::engagement::{Action, ActionKind, EngagementOrder, Position};

/// So that of two plans that come to the same, the shorter is taken.
const ACTION_COST: i64 = 1;

#[derive(Clone, Debug)]
pub struct Plan {
    pub actions: Vec<Action>,
    pub value: i64,
    /// How many positions were weighed to find it.
    pub positions: u64,
}

impl Plan {
    const NONE: Self = Self { actions: Vec::new(), value: i64::MIN, positions: 0 };

    pub fn first_order(&self) -> EngagementOrder {
        self.actions.first().map_or(EngagementOrder::End, |&action| EngagementOrder::Act(action))
    }

    fn consider(&mut self, actions: &[Action], value: i64) {
        let value = value - ACTION_COST * actions.len() as i64;
        self.positions += 1;
        if value > self.value {
            (self.actions, self.value) = (actions.to_vec(), value);
        }
    }
}

/// The ace's plan for the whole turn, from the orders that `allows` lets it give.
pub fn best_plan(position: &Position, allows: impl Fn(&Position, EngagementOrder) -> bool) -> Plan {
    let mut best = Plan::NONE;
    let mut visit = |next: &Position, actions: &[Action]| {
        if next.verdict().is_some() || allows(next, EngagementOrder::End) {
            best.consider(actions, value::for_ace(next));
        }
        ControlFlow::<Infallible>::Continue(())
    };
    let ControlFlow::Continue(()) =
        position.explore(&|next, action| allows(next, EngagementOrder::Act(action)), &mut visit);
    best
}

/// The best of stopping, one action, and one move with an action after it.
pub(super) fn best_step(position: &Position, value: fn(&Position) -> i64) -> Plan {
    let is_move = |action: &Action| action.kind() == ActionKind::Move;
    let mut best = Plan::NONE;
    best.consider(&[], value(position));
    for first in position.actions() {
        let next = position.after(first);
        best.consider(&[first], value(&next));
        for second in next.actions().filter(|second| is_move(&first) && !is_move(second)) {
            best.consider(&[first, second], value(&next.after(second)));
        }
    }
    best
}
