//! The autopilot: a captain, dice of its own, and a memory of what has just been refused.

use super::{ace, patrol, random, reckless};
use crate::rules::patrol::{PatrolOrder, TUNING};
use crate::rules::{Dice, Order, Prompt, Seed, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray, clap::ValueEnum)]
#[strum(serialize_all = "snake_case")]
pub enum Captain {
    /// Gives any legal order
    Random,
    /// Heads for the nearest enemy or objective, and fires everything
    Reckless,
    /// Thinks ahead, and plays to win
    Ace,
}

#[derive(Clone, Debug)]
pub struct Pilot {
    captain: Captain,
    dice: Dice,
    /// The turn and prompt to which `refused` belongs.
    asked: (u32, Option<Prompt>),
    refused: Vec<Order>,
}

/// What the ace would do, and why in one sentence.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub order: Order,
    pub reason: String,
}

impl Pilot {
    pub fn new(captain: Captain, seed: Seed) -> Self {
        // Given the game's own seed, these dice must still not foretell the game's.
        Self { captain, dice: Dice::new(!seed), asked: (0, None), refused: Vec::new() }
    }

    pub fn order(&mut self, view: &View) -> Order {
        let asked = (view.turn.number, view.turn.awaiting);
        if std::mem::replace(&mut self.asked, asked) != asked {
            self.refused.clear();
        }
        let (Some(prompt), Some(ship)) = (view.turn.awaiting, view.player()) else { return Order::Pass };
        let (dice, refused) = (&mut self.dice, self.refused.as_slice());
        let order = match (prompt, self.captain) {
            (Prompt::Cheat, _) => Some(Order::LeaveHiddenMenu),
            (_, Captain::Random) => random::order(view, ship, prompt, refused, dice),
            (Prompt::Command, Captain::Reckless) => patrol::reckless::order(view, ship, dice).map(Order::Patrol),
            (Prompt::Command, Captain::Ace) => patrol::advise(view, ship).map(|hint| hint.order),
            (_, Captain::Reckless) => reckless::order(view, ship, prompt, refused, dice),
            (_, Captain::Ace) => ace::order(view, ship, prompt, refused),
        };
        let wait = match prompt {
            Prompt::Command => Order::Patrol(PatrolOrder::Repair(TUNING.travel.impulse_time)),
            _ => Order::Pass,
        };
        order.filter(|order| !refused.contains(order)).unwrap_or(wait)
    }

    /// The last order was refused, so the pilot will choose otherwise at this prompt.
    pub fn refused(&mut self, order: Order) {
        self.refused.push(order);
    }
}

pub fn hint(view: &View) -> Option<Hint> {
    hint_avoiding(view, &[])
}

/// The hint once these orders have been refused at this prompt, which no view shows.
pub fn hint_avoiding(view: &View, refused: &[Order]) -> Option<Hint> {
    let ship = view.player()?;
    match view.turn.awaiting? {
        Prompt::Cheat => None,
        Prompt::Command => patrol::advise(view, ship),
        prompt => {
            let order = ace::order(view, ship, prompt, refused).unwrap_or(Order::Pass);
            Some(Hint { order, reason: ace::reason(view, ship, order) })
        }
    }
}
