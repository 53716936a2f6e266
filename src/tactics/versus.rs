//! The captains in a match. They play whichever side's go it is, and with the raiders choose as the computer would.

use super::Hint;
use super::engagement::{Preview, Victim};
use crate::rules::engagement::{EngagementOrder, Manoeuvre};
use crate::rules::{Dice, Order, Prompt, View};
use crate::words::engagement::{compass, thing_at};
use crate::words::in_a_list;
use crate::words::ship_name;

fn is_raiders_go(view: &View) -> bool {
    view.turn().awaiting == Some(Prompt::Manoeuvre)
}

/// `None` in the cruiser's go.
pub(super) fn random(view: &View, dice: &mut Dice) -> Option<Order> {
    let position = view.position().filter(|_| is_raiders_go(view))?;
    let manoeuvre = position.without_orders().next().and_then(|unit| dice.pick(&position.manoeuvres(unit)));
    Some(manoeuvre.map_or(EngagementOrder::End.into(), Order::Manoeuvre))
}

/// `None` in the cruiser's go.
pub(super) fn order(view: &View) -> Option<Order> {
    is_raiders_go(view).then(|| best_manoeuvre(view).map_or(EngagementOrder::End.into(), Order::Manoeuvre))
}

/// Of the computer's choices, the one furthest from the cruiser.
fn best_manoeuvre(view: &View) -> Option<Manoeuvre> {
    let position = view.position()?;
    let unit = position.without_orders().next()?;
    let choices = position.computers_choices(unit);
    let is_chosen = |manoeuvre: &Manoeuvre| {
        choices.iter().any(|&(to, aim)| to == manoeuvre.to && aim.is_none_or(|aim| aim == manoeuvre.aim))
    };
    position
        .manoeuvres(unit)
        .into_iter()
        .max_by_key(|manoeuvre| (is_chosen(manoeuvre), manoeuvre.to.steps_to(position.player().at)))
}

/// `None` in the cruiser's go.
pub(super) fn hint(view: &View) -> Option<Hint> {
    let order = order(view)?;
    let Order::Manoeuvre(manoeuvre) = order else {
        return Some(Hint { order, reason: "Every raider has its orders: end your go.".into() });
    };
    let (ship, preview) = (view.ship(manoeuvre.ship)?, Preview::of_manoeuvre(view, manoeuvre)?);
    let name = |victim: &Victim| match victim.at() {
        at if view.player().is_some_and(|cruiser| cruiser.at == at) => "the cruiser".into(),
        at => thing_at(view, at),
    };
    let victims: Vec<_> = preview.victims_of(ship.id).map(|victim| name(&victim)).collect();
    let purpose = if victims.is_empty() { "to close in".into() } else { format!("at {}", in_a_list(&victims)) };
    let reason = format!(
        "Move {} to {} and aim {}, {purpose}.",
        ship_name(ship.class, &ship.parts),
        manoeuvre.to,
        compass(manoeuvre.aim.direction)
    );
    Some(Hint { order, reason })
}
