//! Small questions about the board that every captain asks.

use crate::rules::classic::hunt::Routes;
use crate::rules::{Direction, Occupancy, Order, Prompt, Sector, Terrain, View};

pub fn obstacles(view: &View) -> impl Iterator<Item = Sector> {
    view.terrain().iter().filter(|feature| feature.kind.blocks()).map(|feature| feature.at)
}

pub fn occupied(view: &View) -> Occupancy {
    Occupancy::new(view.bounds(), view.ships().iter().map(|ship| ship.at).chain(obstacles(view)))
}

pub fn all(view: &View, kind: Terrain) -> Vec<Sector> {
    view.terrain().iter().filter(|feature| feature.kind == kind).map(|feature| feature.at).collect()
}

pub fn ground(view: &View) -> Routes {
    Routes::round(&Occupancy::new(view.bounds(), obstacles(view)))
}

pub fn move_order(from: Sector, to: Sector) -> Order {
    if to == from { Order::Pass } else { Order::Move(to) }
}

/// Fires whichever weapon the prompt asks for at an adjacent sector.
pub fn shot_order(from: Sector, at: Sector, prompt: Prompt) -> Order {
    Direction::between(from, at).map_or(Order::Pass, |direction| Order::toward(direction, from, Some(prompt)))
}
