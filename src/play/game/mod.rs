//! The game that is being played, and all that the player has asked of it.

mod next_order;
mod systems;

use std::collections::VecDeque;

use bevy::prelude::*;
pub(super) use systems::{drive, note_what_is_shown};

use super::chooser::Chooser;
use super::type_ahead::{Intent, TypeAhead};
use crate::record::{Finished, Record};
use crate::rules::engagement::EngagementOrder;
use crate::rules::{Medal, Order, Sector};
use crate::tactics::standing_order::{Halt, StandingOrder};
use crate::tactics::{Captain, Pilot};

#[derive(Resource)]
pub struct Game {
    pub record: Record,
    /// Why the last order was turned down, until the next is accepted.
    pub refusal: Option<String>,
    is_refusal_new: bool,
    /// The orders turned down at this prompt, which is how a cloaked ship in the way becomes known.
    pub refused_orders: Vec<Order>,
    pub finished: Option<Finished>,
    /// Those that have yet to be shown.
    pub new_medals: Vec<Medal>,
    /// The name that this very position was saved under.
    pub saved_as: Option<String>,
    /// While a menu is open, the autopilot and the automatic pass wait.
    pub is_paused: bool,
    /// The inspector's single-stepping: how many more phases may run. `None` runs them all.
    pub phases_allowed: Option<u32>,
    /// Why the last standing order stopped short, until the next order.
    pub halt: Option<Halt>,
    pilot: Option<Chooser<Pilot, Order>>,
    standing_order: Option<Chooser<StandingOrder, Result<Order, Halt>>>,
    type_ahead: TypeAhead,
    /// What is left of a solution that is being shown, and the seconds since its last order played out.
    script: VecDeque<Order>,
    script_waited: f32,
    /// What to do at the remaining attack prompts of this turn.
    rest_of_attack: Option<Attack>,
}

#[derive(Clone, Copy)]
enum Attack {
    At(Sector),
    HoldFire,
}

impl Game {
    pub(super) fn new(record: Record) -> Self {
        Self {
            record,
            refusal: None,
            is_refusal_new: false,
            refused_orders: Vec::new(),
            finished: None,
            new_medals: Vec::new(),
            saved_as: None,
            is_paused: false,
            phases_allowed: None,
            pilot: None,
            standing_order: None,
            halt: None,
            type_ahead: TypeAhead::default(),
            script: VecDeque::new(),
            script_waited: 0.0,
            rest_of_attack: None,
        }
    }

    pub fn ask(&mut self, intent: Intent) {
        (self.pilot, self.standing_order, self.halt) = (None, None, None);
        self.script.clear();
        self.type_ahead.push(intent);
    }

    /// Gives these orders at a pace that can be followed, until the player gives any other.
    pub(super) fn show(&mut self, orders: &[EngagementOrder]) {
        self.script = orders.iter().map(|&order| order.into()).collect();
    }

    /// The order that is about to be shown.
    pub fn next_in_script(&self) -> Option<Order> {
        self.script.front().copied()
    }

    pub fn order(&mut self, order: Order) {
        self.ask(Intent::Order(order));
    }

    pub fn refuse(&mut self, reason: impl ToString) {
        self.refusal = Some(reason.to_string());
        self.is_refusal_new = true;
        // Keys pressed ahead assumed that this order would go through. Patrol's orders stand by themselves.
        self.type_ahead.retain(|intent| matches!(intent, Intent::Order(Order::Patrol(_))));
        (self.rest_of_attack, self.standing_order) = (None, None);
    }

    /// Whether an order has been turned down since this was last asked.
    pub fn take_new_refusal(&mut self) -> bool {
        std::mem::take(&mut self.is_refusal_new)
    }

    pub fn has_orders_waiting(&self) -> bool {
        !self.type_ahead.is_empty()
    }

    /// Whether an input now would count as part of the same run as the last.
    pub fn is_in_burst(&self) -> bool {
        self.type_ahead.is_in_burst()
    }

    pub fn has_autopilot(&self) -> bool {
        self.pilot.is_some()
    }

    pub fn has_standing_order(&self) -> bool {
        self.standing_order.is_some()
    }

    pub fn cancel_standing_order(&mut self) {
        self.standing_order = None;
    }

    pub fn set_autopilot(&mut self, captain: Option<Captain>) {
        self.pilot = captain.map(|captain| Chooser::new(Pilot::new(captain, self.record.setup.seed)));
        self.standing_order = None;
    }
}
