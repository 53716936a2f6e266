//! What the systems of one turn tell one another.

use bevy_ecs::prelude::*;

use super::{PatrolOrder, Stardates};

/// The order being carried out this turn, and the time that it takes.
#[derive(Resource, Default)]
pub(in crate::rules) struct CurrentCommand {
    pub order: Option<PatrolOrder>,
    pub time: Stardates,
}
