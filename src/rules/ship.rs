//! A ship: the components that every one has, and its copy as plain data.

use bevy_ecs::prelude::*;
use bevy_ecs::query::QueryData;
use bevy_reflect::Reflect;
use bevy_reflect::std_traits::ReflectDefault;
use serde::{Deserialize, Serialize};

use super::abilities::PartsQuery;
use super::part_table::components;
use super::{Class, Parts, Sector};

/// The most that any stat can be, which keeps all the arithmetic far from overflow.
pub const MAX_STAT: u32 = 1_000_000;
pub const MAX_SHIPS: usize = 2_000;

components! {
/// Ships act in order of this number.
#[derive(Copy, Default, Eq, PartialOrd, Ord, Hash)]
pub struct ShipId(pub u32);

/// Whose ship it is.
#[derive(Copy, Default, Eq, Hash)]
    pub enum Side {
    Player,
    /// On the player's side, but it never fires.
    Ally,
    #[default]
    Enemy,
}

}

/// One ship entity, copied out of the world.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ship {
    pub id: ShipId,
    pub class: Class,
    pub side: Side,
    pub at: Sector,
    pub parts: Parts,
}

impl Ship {
    pub(super) fn spawn(&self, world: &mut World) {
        let mut entity = world.spawn_empty();
        // Each part leaves an empty archetype behind. Without an id or a sector, those are in no query's way.
        self.parts.insert_into(&mut entity);
        entity.insert((Name::new(self.class.data().name.as_str()), self.id, self.class, self.side, self.at));
    }
}

#[derive(QueryData)]
pub(super) struct ShipQuery {
    id: &'static ShipId,
    class: &'static Class,
    side: &'static Side,
    at: &'static Sector,
    parts: PartsQuery,
}

impl ShipQueryItem<'_, '_> {
    pub(super) fn to_ship(&self) -> Ship {
        Ship { id: *self.id, class: *self.class, side: *self.side, at: *self.at, parts: self.parts.cloned() }
    }
}
