//! The game's own entities: what each is called, and where it is on the board.

use bevy::prelude::*;

use crate::play::Game;
use crate::rules::war::{Fleet, OnMap, Place, Signal, Supernova};
use crate::rules::{FittedTo, Fitting, Quadrant, Sector, Ship, ShipId, Terrain};
use crate::words;

/// Ships first, in the order of their ids.
pub(super) fn all(world: &mut World) -> Vec<Entity> {
    let mut query = world.query_filtered::<Entity, Or<(With<ShipId>, With<Fitting>, With<Terrain>, With<OnMap>)>>();
    let mut entities: Vec<_> = query.iter(world).collect();
    entities.sort_by_key(|&entity| (world.get::<ShipId>(entity).map_or(u32::MAX, |id| id.0), entity));
    entities
}

pub(super) fn ship_name(ship: &Ship) -> String {
    format!("#{} {}", ship.id.0, words::ship_name(ship.class, &ship.parts))
}

pub(super) fn name(world: &World, entity: Entity) -> String {
    let scene = world.resource::<Game>().record.scene();
    let ship = world.get::<ShipId>(entity).and_then(|&id| scene.ship(id));
    match (ship, world.get::<Fitting>(entity)) {
        (Some(ship), _) => ship_name(ship),
        (_, Some(fitting)) => fitting.name(),
        _ => world.get::<Name>(entity).map(|name| words::capitalised(&name.replace('_', " "))).unwrap_or_default(),
    }
}

/// The ship that an item is fitted to, or else the entity itself.
pub(super) fn owner(world: &World, entity: Entity) -> Entity {
    world.get::<FittedTo>(entity).map_or(entity, |fitted| fitted.0)
}

/// `None` for what is on another board: in another quadrant, or on the map during a battle.
pub(super) fn place(world: &World, entity: Entity) -> Option<Sector> {
    let (piece, scene) = (world.get_entity(owner(world, entity)).ok()?, world.resource::<Game>().record.scene());
    let on_map = [
        piece.get::<Place>().map(|place| place.at),
        piece.get::<Fleet>().map(|fleet| fleet.at),
        piece.get::<Signal>().map(|signal| signal.at),
        piece.get::<Supernova>().map(|supernova| supernova.at),
    ];
    let on_board = piece.get::<Sector>().copied().filter(|_| piece.get::<Quadrant>().copied() == scene.quadrant());
    on_board.or(on_map.into_iter().flatten().find(|_| scene.engagement.is_none()))
}

/// Without the items, which are shown with their ships.
pub(super) fn at(world: &mut World, sector: Sector) -> Vec<Entity> {
    let mut entities = all(world);
    entities.retain(|&entity| owner(world, entity) == entity && place(world, entity) == Some(sector));
    entities
}
