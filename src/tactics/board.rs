//! Small questions about the board that every captain asks.

use crate::rules::hunt::Routes;
use crate::rules::{Direction, Occupancy, Order, Prompt, Scene, Sector, Terrain};

pub fn obstacles(scene: &Scene) -> impl Iterator<Item = Sector> {
    scene.terrain_here().filter(|feature| feature.kind.blocks()).map(|feature| feature.at)
}

pub fn occupied(scene: &Scene) -> Occupancy {
    Occupancy::new(scene.bounds(), scene.ships_here().map(|ship| ship.at).chain(obstacles(scene)))
}

pub fn all(scene: &Scene, kind: Terrain) -> Vec<Sector> {
    scene.terrain_here().filter(|feature| feature.kind == kind).map(|feature| feature.at).collect()
}

pub fn ground(scene: &Scene) -> Routes {
    Routes::round(&Occupancy::new(scene.bounds(), obstacles(scene)))
}

pub fn move_order(from: Sector, to: Sector) -> Order {
    if to == from { Order::Pass } else { Order::Move(to) }
}

/// Fires whichever weapon the prompt asks for at an adjacent sector.
pub fn shot_order(from: Sector, at: Sector, prompt: Prompt) -> Order {
    Direction::between(from, at).map_or(Order::Pass, |direction| Order::toward(direction, from, Some(prompt)))
}
