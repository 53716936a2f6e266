//! Duel's ships: each starts whole, and the player may choose the enemy's hull.

use super::fields::FieldFault;
use super::file::ShipEntry;
use super::{Setup, battle};
use crate::rules::{Dice, Hull, Parts, Scene, Side};

pub(super) fn fit_ship(entry: &ShipEntry, side: Side, parts: &mut Parts) -> Result<(), FieldFault> {
    // Without the class's hull to measure against, the one that the entry gives is a whole one.
    parts.hull.take_if(|_| entry.hull.is_some());
    battle::fit_ship(entry, side, parts)
}

pub(super) fn populate(setup: &Setup, scene: &mut Scene, dice: &mut Dice) {
    battle::populate(setup, scene, dice);
    let Some(hull) = setup.options.enemy_hull else { return };
    for enemy in scene.ships.iter_mut().filter(|ship| ship.side == Side::Enemy) {
        enemy.parts.hull = Some(Hull { now: hull, max: hull });
    }
}

pub(super) fn difficulty(_: &Setup, opening: &Scene) -> Option<String> {
    let mut hulls: Vec<_> = opening.enemies().map(|ship| ship.parts.hull_now()).collect();
    hulls.dedup();
    if let [hull] = hulls[..] { Some(format!("enemy hull {hull}")) } else { None }
}
