//! Engagement's captains, hint and preview. All of them play the real rules on copies of the position.

mod preview;
mod reason;

pub use crate::rules::engagement::planning::search::best_plan;
pub use preview::{Preview, Shot, Victim};
pub use reason::{phrase, recap};

use super::Hint;
use crate::rules::engagement::planning::{search, value};
use crate::rules::engagement::{Action, ActionKind, EngagementOrder, Position};
use crate::rules::{Dice, Order, Scene, Sector, ShipId, View};

pub(super) fn random(view: &View, dice: &mut Dice) -> Option<Order> {
    let orders: Vec<_> = view.position()?.actions().map(Order::from).chain([EngagementOrder::End.into()]).collect();
    dice.pick(&orders)
}

/// In how many of so many turns `random` would come to what is wanted. The answer is always the same.
pub(super) fn random_successes(start: &Position, tries: u32, is_wanted: impl Fn(&Position) -> bool) -> u32 {
    let (mut dice, mut now, mut allowed) = (Dice::new(0), start.clone(), Vec::new());
    let succeeds = |_: &u32| {
        now.clone_from(start);
        while now.verdict().is_none() {
            allowed.clear();
            now.list_actions(&mut allowed);
            // One more than there are actions, for `end`.
            let Some(&aimed) = allowed.get(dice.between(0, allowed.len() as i32) as usize) else { break };
            now.take(aimed, &mut ());
        }
        is_wanted(&now)
    };
    (0..tries).filter(succeeds).count() as u32
}

/// The actions, and then `end` unless they finish the battle first.
pub fn orders_of(start: &Position, actions: &[Action]) -> Vec<EngagementOrder> {
    let end = start.after_all(actions).verdict().is_none().then_some(EngagementOrder::End);
    actions.iter().copied().map(EngagementOrder::Act).chain(end).collect()
}

pub(super) fn reckless(view: &View) -> Option<Order> {
    Some(search::best_step(&view.position()?, value::for_reckless).first_order().into())
}

pub(super) fn greedy(view: &View) -> Option<Order> {
    Some(search::best_step(&view.position()?, value::for_greedy).first_order().into())
}

pub(super) fn officer(view: &View) -> Vec<Order> {
    rest_of_turn(view, search::officers_plan)
}

pub(super) fn ace(view: &View) -> Vec<Order> {
    rest_of_turn(view, |position| best_plan(position, |_, _| true))
}

fn rest_of_turn(view: &View, plan: fn(&Position) -> search::Plan) -> Vec<Order> {
    let actions = view.position().map(|position| plan(&position).actions);
    actions.into_iter().flatten().map(Order::from).chain([EngagementOrder::End.into()]).collect()
}

pub(super) fn hint(view: &View) -> Option<Hint> {
    let plan = best_plan(&view.position()?, |_, _| true);
    Some(Hint { order: plan.first_order().into(), reason: reason::of(view, &plan.actions)? })
}

/// Each move by the best plan that starts with it.
pub(super) fn ratings(view: &View) -> Vec<(Sector, f64)> {
    let Some(position) = view.position() else { return Vec::new() };
    let rate = |action: Action| {
        let next = position.after(action);
        (next.player().at, best_plan(&next, |_, _| true).value)
    };
    let values: Vec<_> = position.actions().filter(|action| action.kind() == ActionKind::Move).map(rate).collect();
    let top = values.iter().map(|(_, value)| *value).max().unwrap_or(0);
    // Moves often differ by far less than a point of resolve, so the scale fits the spread that there is.
    let spread = values.iter().map(|(_, value)| top - value).max().unwrap_or(0).clamp(1, value::RESOLVE);
    values.into_iter().map(|(at, value)| (at, 1.0 / (1.0 + (top - value) as f64 / spread as f64))).collect()
}

pub(super) fn intentions(scene: &Scene) -> Vec<(ShipId, Vec<Sector>)> {
    let Some(position) = Position::of(scene) else { return Vec::new() };
    position.enemies().map(|enemy| (enemy.ship.id, position.reach(enemy).iter().collect())).collect()
}
