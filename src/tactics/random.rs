//! The captain who gives any legal order, short of quitting or cheating.

use super::{board, forecast};
use crate::rules::{Dice, Order, Prompt, Ship, View};

pub fn order(view: &View, ship: &Ship, prompt: Prompt, refused: &[Order], dice: &mut Dice) -> Option<Order> {
    let mut orders: Vec<_> = match prompt {
        Prompt::Move => forecast::reachable(view).into_iter().map(|to| board::move_order(ship.at, to)).collect(),
        _ => {
            let targets = view.enemies().filter(|enemy| enemy.at.is_adjacent_to(ship.at));
            targets.map(|enemy| board::shot_order(ship.at, enemy.at, prompt)).chain([Order::Pass]).collect()
        }
    };
    orders.retain(|order| !refused.contains(order));
    dice.pick(&orders)
}
