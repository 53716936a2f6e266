//! The captain who gives any legal order, short of quitting or cheating.

use super::{board, forecast};
use crate::rules::patrol::{Course, PatrolOrder, Stardates};
use crate::rules::{Dice, Order, Prompt, Quadrant, Sector, Ship, View, check};

pub fn order(view: &View, ship: &Ship, prompt: Prompt, refused: &[Order], dice: &mut Dice) -> Option<Order> {
    let mut orders: Vec<_> = match prompt {
        Prompt::Command => commands(ship, dice).into_iter().filter(|&order| check(view, order).is_ok()).collect(),
        Prompt::Move => forecast::reachable(view).into_iter().map(|to| board::move_order(ship.at, to)).collect(),
        _ => {
            let targets = view.enemies().filter(|enemy| enemy.at.is_adjacent_to(ship.at));
            targets.map(|enemy| board::shot_order(ship.at, enemy.at, prompt)).chain([Order::Pass]).collect()
        }
    };
    orders.retain(|order| !refused.contains(order));
    dice.pick(&orders)
}

/// One of each kind of Patrol order.
fn commands(ship: &Ship, dice: &mut Dice) -> [Order; 7] {
    [
        PatrolOrder::Torpedo(Course(dice.amount([1.0, 9.0]))),
        PatrolOrder::Phasers(dice.amount([0.0, ship.parts.free_energy()]).floor()),
        PatrolOrder::Shields(dice.amount([0.0, ship.parts.total_energy()]).floor()),
        PatrolOrder::Impulse(Sector::new(dice.between(1, 8), dice.between(1, 8))),
        PatrolOrder::Warp(Quadrant::new(dice.between(1, 8), dice.between(1, 8))),
        PatrolOrder::Dock,
        PatrolOrder::Repair(Stardates::new(dice.amount([0.1, 1.0]))),
    ]
    .map(Order::Patrol)
}
