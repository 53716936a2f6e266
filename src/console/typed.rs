//! An order as the player would type it.

use crate::rules::patrol::PatrolOrder;
use crate::rules::{Direction, Order, View};

/// For those that a captain gives.
pub(super) fn typed(order: Order, view: &View) -> String {
    match order {
        Order::Move(to) => match view.player().and_then(|player| Direction::between(player.at, to)) {
            Some(direction) => format!("move {direction}"),
            None => format!("move {} {}", to.row, to.col),
        },
        Order::Torpedo(at) => format!("torpedo {} {}", at.row, at.col),
        Order::Phasers(at) => format!("phasers {} {}", at.row, at.col),
        Order::Fire(direction) => format!("fire {direction}"),
        Order::Patrol(PatrolOrder::TorpedoAt(at)) => format!("torpedo at {} {}", at.row, at.col),
        Order::Patrol(PatrolOrder::Phasers(energy)) => format!("phasers {energy}"),
        Order::Patrol(PatrolOrder::Shields(energy)) => format!("shields {energy}"),
        Order::Patrol(PatrolOrder::Impulse(to)) => format!("impulse {} {}", to.row, to.col),
        Order::Patrol(PatrolOrder::Warp(to)) => format!("warp {} {}", to.row, to.col),
        Order::Patrol(PatrolOrder::Dock) => "dock".into(),
        Order::Patrol(PatrolOrder::Repair(time)) => format!("repair {}", time.0),
        Order::Engagement(order) => order.to_string(),
        Order::War(order) => order.to_string(),
        Order::Manoeuvre(manoeuvre) => manoeuvre.to_string(),
        _ => "pass".into(),
    }
}
