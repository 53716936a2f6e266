//! The autopilot: a captain, dice of its own, and a memory of what has just been refused.

use super::{Captain, Hint, rule_set};
use crate::rules::{Dice, Order, Prompt, Scene, Sector, Seed, ShipId, View};

#[derive(Clone, Debug)]
pub struct Pilot {
    captain: Captain,
    dice: Dice,
    /// The turn and prompt to which `refused` belongs.
    asked: (u32, Option<Prompt>),
    refused: Vec<Order>,
    /// What is left of the turn's plan, last order first.
    planned: Vec<Order>,
}

impl Pilot {
    pub fn new(captain: Captain, seed: Seed) -> Self {
        // Given the game's own seed, these dice must still not foretell the game's.
        Self { captain, dice: Dice::new(!seed), asked: (0, None), refused: Vec::new(), planned: Vec::new() }
    }

    pub fn order(&mut self, view: &View) -> Order {
        let asked = (view.turn().number, view.turn().awaiting);
        if std::mem::replace(&mut self.asked, asked) != asked {
            self.refused.clear();
            self.planned.clear();
        }
        let (Some(prompt), Some(ship)) = (view.turn().awaiting, view.player()) else { return Order::Pass };
        let (dice, refused) = (&mut self.dice, self.refused.as_slice());
        let captains = rule_set::of(view.rules());
        let order = match self.captain {
            _ if prompt == Prompt::Cheat => Some(Order::LeaveHiddenMenu),
            Captain::Random => (captains.random)(view, ship, prompt, refused, dice),
            Captain::Reckless => (captains.reckless)(view, ship, prompt, refused, dice),
            Captain::Greedy => (captains.greedy)(view, ship, prompt, refused, dice),
            Captain::Officer | Captain::Ace => {
                self.planned.pop().filter(|&order| view.check(order).is_ok()).or_else(|| {
                    let planner = captains.officer.filter(|_| self.captain == Captain::Officer).unwrap_or(captains.ace);
                    self.planned = planner(view, ship, prompt, refused);
                    self.planned.reverse();
                    self.planned.pop()
                })
            }
        };
        order.filter(|order| !refused.contains(order)).unwrap_or_else(captains.wait)
    }

    /// The last order was refused, so the pilot will choose otherwise at this prompt.
    pub fn refused(&mut self, order: Order) {
        self.refused.push(order);
    }
}

pub fn hint(view: &View) -> Option<Hint> {
    hint_avoiding(view, &[])
}

/// How much the ace likes each move, from 0 to 1. This and the next two are `None` in a game that has no such thing.
pub fn ratings(view: &View) -> Option<Vec<(Sector, f64)>> {
    rule_set::of(view.rules()).ratings.map(|ratings| ratings(view))
}

/// Where each of the computer's ships may go next.
pub fn intentions(scene: &Scene) -> Option<Vec<(ShipId, Vec<Sector>)>> {
    rule_set::of(scene.galaxy.rules).intentions.map(|intentions| intentions(scene))
}

pub fn ranges_of(scene: &Scene, ship: &crate::rules::Ship) -> Option<super::ranges::Ranges> {
    rule_set::of(scene.galaxy.rules).ranges.map(|ranges| ranges(scene, ship))
}

/// Whether the game has ranges, intentions and ratings.
pub fn overlays_of(rules: crate::rules::Rules) -> [bool; 3] {
    let tactics = rule_set::of(rules);
    [tactics.ranges.is_some(), tactics.intentions.is_some(), tactics.ratings.is_some()]
}

/// The hint once these orders have been refused at this prompt, which no view shows.
pub fn hint_avoiding(view: &View, refused: &[Order]) -> Option<Hint> {
    let prompt = view.turn().awaiting.filter(|&prompt| prompt != Prompt::Cheat)?;
    (rule_set::of(view.rules()).hint)(view, view.player()?, prompt, refused)
}
