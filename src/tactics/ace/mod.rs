//! The ace in Skirmish, missions and Duel.
//!
//! It makes a model of the nearest ships, and searches its next few turns: hunters move by
//! the rules' own logic, and shots do their average. The same view always gives the same order.

mod evaluator;
mod fire;
mod firepower;
mod guess;
mod map;
mod model;
mod reason;
mod search;
#[cfg(test)]
mod tests;

pub use reason::reason;
use search::Search;

use super::board;
use super::forecast::lethality::Shot;
use super::forecast::{self};
use crate::rules::{Order, Prompt, Sector, Ship, View};

pub fn order(view: &View, ship: &Ship, prompt: Prompt, refused: &[Order]) -> Option<Order> {
    if prompt == Prompt::Move {
        let (blocked, open): (Vec<_>, Vec<_>) =
            forecast::reachable(view).into_iter().partition(|&to| refused.contains(&Order::Move(to)));
        let values = Search::new(view, ship, &blocked).moves(&open);
        return best(open.into_iter().zip(values)).map(|to| board::move_order(ship.at, to));
    }
    let alongside = view.enemies().filter(|enemy| enemy.at.is_adjacent_to(ship.at));
    let targets: Vec<_> = alongside.filter(|enemy| !wastes_adaptation(ship, enemy, prompt)).collect();
    let mut target = match targets[..] {
        [] => return None,
        [only] => only,
        _ => best(targets.iter().copied().zip(Search::new(view, ship, &[]).targets(&targets)))?,
    };
    if prompt == Prompt::Torpedo && target.parts.shields_now() == 0 {
        target = targets.iter().copied().max_by_key(|other| other.parts.shields_now())?;
    }
    Some(board::shot_order(ship.at, target.at, prompt))
}

/// Each sector that the player can end the move in, from 1 for the ace's choice down toward 0.
pub fn ratings(view: &View) -> Vec<(Sector, f64)> {
    let Some(ship) = view.player().filter(|_| view.turn().awaiting == Some(Prompt::Move)) else { return Vec::new() };
    let open = forecast::reachable(view);
    let values = Search::new(view, ship, &[]).moves(&open);
    let top = values.iter().copied().fold(f64::MIN, f64::max);
    open.into_iter().zip(values).map(|(at, value)| (at, 1.0 / (1.0 + 2.0 * (top - value)))).collect()
}

/// Whether a beam would only teach the target, against shields that a torpedo takes for nothing.
fn wastes_adaptation(ship: &Ship, target: &Ship, prompt: Prompt) -> bool {
    let shot = Shot::between(ship.id, &ship.parts, &target.parts);
    let is_learning = shot.defence.adaptation.is_some_and(|adaptation| !adaptation.is_complete());
    let layers = target.parts.layers();
    let left = Shot { torpedo: false, ..shot }.leaves(layers, |roll| roll.max);
    prompt == Prompt::Phasers && shot.torpedo && is_learning && left.hull == layers.hull
}

fn best<T>(valued: impl Iterator<Item = (T, f64)>) -> Option<T> {
    valued.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(choice, _)| choice)
}
