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
    view.enemies_alongside().map(|enemy| enemy.at).collect()
}
