//! Putting a game's pieces into the world, and taking them out.

use bevy_ecs::prelude::*;
use bevy_ecs::system::{StaticSystemParam, SystemState};

use super::{EventBuffer, RunState, SceneQuery, Tables, Written};
use crate::rules::state::war::{Fleet, Front, OnMap, Place, Signal, Supernova};
use crate::rules::{Ending, Event, Scene, ShipId, Side, Terrain};

/// Every entity that some system would take for a ship, for terrain or for a piece of a map.
pub(in crate::rules) type IsPiece = Or<(With<ShipId>, With<Side>, With<Terrain>, With<OnMap>)>;

/// Goes on from a battle's end to another board, with `events` in place of that end.
pub(in crate::rules) fn go_on_from_battle(
    world: &mut World,
    ending: Ending,
    events: impl IntoIterator<Item = Event>,
    scene: &Scene,
) {
    let mut buffer = world.resource_mut::<EventBuffer>();
    buffer.0.retain(|event| *event != Event::Ended { ending });
    buffer.0.extend(events);
    change_board(world, scene);
    if scene.turn.is_running() {
        world.resource_mut::<RunState>().go_on_to(scene.turn.phase);
    }
}

/// Replaces the ships and the terrain with those of another board. The entities of a War's map stay.
pub(in crate::rules) fn change_board(world: &mut World, scene: &Scene) {
    for entity in world.query_filtered::<Entity, (IsPiece, Without<OnMap>)>().iter(world).collect::<Vec<_>>() {
        world.despawn(entity);
    }
    scene.spawn(world);
}

#[derive(Resource)]
pub(in crate::rules) struct SceneReader(pub Option<Box<SystemState<SceneQuery<'static, 'static>>>>);

/// Borrows the reader by taking it out of its box, which is several times cheaper than `resource_scope`.
pub(in crate::rules) fn read_scene(world: &mut World) -> Option<Scene> {
    let mut reader = world.resource_mut::<SceneReader>().0.take()?;
    let scene = reader.get(world).ok().map(|query| query.scene());
    world.resource_mut::<SceneReader>().0 = Some(reader);
    scene
}

impl Scene {
    pub(in crate::rules) fn spawn(&self, world: &mut World) {
        world.insert_resource(Tables(self.content));
        world.insert_resource(self.galaxy);
        world.insert_resource(self.turn);
        world.insert_resource(self.switches);
        world.insert_resource(self.mission.clone());
        set_resource(self.voyage.as_ref(), world);
        set_resource(self.engagement.as_deref(), world);
        set_resource(self.versus.as_deref(), world);
        set_resource(self.war.as_ref().map(|war| &war.ledger), world);
        if self.war.is_some() {
            let store = |InRef(scene): InRef<Scene>, map: StaticSystemParam<<WholeMap as Written>::Access>| {
                WholeMap::store(map.into_inner(), scene)
            };
            world.run_system_cached_with(store, self).expect("a query can always run");
        }
        self.ships.iter().for_each(|ship| ship.spawn(world));
        self.terrain.iter().for_each(|feature| feature.spawn(world));
    }
}

/// A piece that is there already keeps its entity.
type WholeMap = (Front, Place, Fleet, Signal, Supernova);

fn set_resource<T: Resource + Clone>(value: Option<&T>, world: &mut World) {
    if let Some(value) = value {
        world.insert_resource(value.clone());
    } else {
        world.remove_resource::<T>();
    }
}
