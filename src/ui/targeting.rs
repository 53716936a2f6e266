//! What a click on a battle's board is for, and what it can hit.

use bevy::prelude::Resource;

use crate::rules::{Sector, View};

/// What the next click or direction key will do, when it is not the usual thing.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Targeting {
    #[default]
    Everything,
    Torpedo,
    Beam,
    Slipstream,
    Cannon,
}

pub fn targets(view: &View) -> Vec<Sector> {
    let here = view.player().map(|player| player.at);
    view.enemies().map(|enemy| enemy.at).filter(|&at| here.is_some_and(|here| here.is_adjacent_to(at))).collect()
}
