//! The random captain in Patrol.

use crate::rules::patrol::{Course, PatrolOrder, Stardates};
use crate::rules::{Dice, Order, Quadrant, Sector, Ship, View};

pub fn order(view: &View, ship: &Ship, refused: &[Order], dice: &mut Dice) -> Option<Order> {
    let mut orders = commands(ship, dice).to_vec();
    orders.retain(|&order| view.check(order).is_ok() && !refused.contains(&order));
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
