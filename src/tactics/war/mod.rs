//! The captains on the War's map. In its battles they are Engagement's.

mod build;
mod route;
mod value;

use super::Hint;
use crate::rules::war::{MapPosition, WarOrder};
use crate::rules::{Dice, Gain, Order, Prompt, View};
use crate::words;

pub(super) fn random(view: &View, dice: &mut Dice) -> Option<Order> {
    dice.pick(&view.map()?.orders(view.turn().awaiting?)).map(Order::from)
}

/// Goes to the nearest thing to do, with no thought for what happens elsewhere, except for a flagship.
pub(super) fn greedy(view: &View) -> Option<Order> {
    let position = view.map()?;
    let (war, here) = (&position.war, position.ship.at);
    let is_hurt = position.ship.parts.hull.is_some_and(|hull| hull.now * 2 <= hull.max);
    let bases =
        war.places.iter().filter(|place| is_hurt && position.dock_at(place.at).is_some()).map(|place| (0, place.at));
    let fleets = war.fleets.iter().map(|fleet| (u8::from(!fleet.is_flagship()), fleet.at));
    let goals = bases.chain(fleets).chain(war.signals.iter().map(|signal| (1, signal.at)));
    let goal = goals.min_by_key(|&(rank, at)| (rank, at.steps_to(here))).map_or(here, |(_, at)| at);
    let to = position.reach().min_by_key(|at| at.steps_to(goal))?;
    Some(choice(&position, view.turn().awaiting?).unwrap_or(position.course_to(to)).into())
}

pub(super) fn officer(view: &View) -> Option<Order> {
    let position = view.map()?;
    Some(choice(&position, view.turn().awaiting?).unwrap_or_else(|| route::officers_order(&position)).into())
}

pub(super) fn ace(view: &View) -> Option<Order> {
    Some(ace_order(view)?.into())
}

pub(super) fn hint(view: &View) -> Option<Hint> {
    let order = ace_order(view)?;
    Some(Hint { order: order.into(), reason: words::war::advice(&view.map()?, order) })
}

fn ace_order(view: &View) -> Option<WarOrder> {
    let position = view.map()?;
    Some(choice(&position, view.turn().awaiting?).unwrap_or_else(|| route::best_order(&position)))
}

/// The answer to any prompt but the course.
fn choice(position: &MapPosition, prompt: Prompt) -> Option<WarOrder> {
    match prompt {
        Prompt::Reward => {
            let is_allowed = |&(choice, _): &_| position.check(WarOrder::Take { choice, replacing: None }).is_ok();
            let allowed = position.rewards().iter().copied().enumerate().filter(is_allowed);
            let (choice, gain) = allowed.max_by_key(|&(_, gain)| value::of_gain(position, gain))?;
            let replacing = match gain {
                Gain::Module(item) => build::best_place(position, item.into()).1,
                _ => None,
            };
            Some(WarOrder::Take { choice, replacing })
        }
        Prompt::Signal => {
            let answers = position.answers_at(position.ship.at);
            let worth = |&choice: &usize| {
                let sum = |effects: &[Gain]| effects.iter().map(|&gain| value::of_gain(position, gain)).sum::<i64>();
                sum(&answers[choice].effects)
                    + answers[choice].later.as_ref().map_or(0, |later| sum(&later.effects) * 3 / 4)
            };
            (0..answers.len())
                .filter(|&choice| position.check(WarOrder::Choose(choice)).is_ok())
                .max_by_key(worth)
                .map(WarOrder::Choose)
        }
        Prompt::Refit => {
            let placed = |&module| (module, build::best_place(position, position.war.fitting(module)));
            Some(match position.war.ledger.hold.iter().map(placed).max_by_key(|&(_, (gain, _))| gain) {
                Some((_, (1.., Some(old)))) => WarOrder::Stow(old),
                Some((best, (1.., None))) => WarOrder::Fit(best),
                _ => WarOrder::Undock,
            })
        }
        _ => None,
    }
}
