//! The types that the inspector can read. It shows any other component by its name alone.

use std::any::TypeId;
use std::ops::Range;
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::reflect::TypeRegistry;
use bevy_inspector_egui::inspector_egui_impls::register_std_impls;

use crate::rules::patrol::Voyage;
use crate::rules::war::{Fleet, Front, OnMap, Place, Signal, Supernova};
use crate::rules::{Class, FittedTo, Fitting, Galaxy, PartRow, Sector, ShipId, Side, Switches, Terrain, Turn};

macro_rules! register {
    ($registry:ident: $($kind:ty),*) => {
        $($registry.register::<$kind>();)*
    };
}

pub(super) fn plugin(app: &mut App) {
    fill(&mut app.world().resource::<AppTypeRegistry>().write());
}

fn fill(registry: &mut TypeRegistry) {
    PartRow::all().for_each(|row| (row.register)(registry));
    register!(registry: ShipId, Side, Class, Sector, Terrain, Fitting, FittedTo);
    register!(registry: OnMap, Front, Place, Fleet, Signal, Supernova);
    register!(registry: Galaxy, Switches, Turn, Voyage);
    register!(registry: Name, ChildOf, Children, Transform, GlobalTransform, Visibility, Sprite, Camera, Projection, Window);
    // The library's own plugin would also link in editors for Bevy's types, which are only ever read here.
    register!(registry: Range<f32>, TypeId, Duration, Instant);
    register_std_impls(registry);
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use bevy::ecs::resource::IsResource;
    use bevy::ecs::system::SystemIdMarker;

    use super::*;
    use crate::rules::{GameWorld, bare_world};
    use crate::tactics::Captain;
    use crate::tests::harness::{Game, every_scenario};

    #[test]
    fn every_component_of_every_game_can_be_read() {
        let (mut registry, mut world, mut unread) = (TypeRegistry::new(), bare_world(), BTreeSet::new());
        fill(&mut registry);
        for scenario in every_scenario() {
            let mut game = Game::of(scenario, 1);
            for _ in 0..4 {
                world.load(&game.fly(Captain::Reckless, 3).record.present);
                for entity in
                    world.query_filtered::<Entity, (Without<IsResource>, Without<SystemIdMarker>)>().iter(&world)
                {
                    let infos = world.inspect_entity(entity).unwrap();
                    let lacking = infos
                        .filter(|info| registry.get_type_data::<ReflectComponent>(info.type_id().unwrap()).is_none());
                    unread.extend(lacking.map(|info| info.name().shortname().to_string()));
                }
            }
        }
        // It is only the other end of `FittedTo`.
        assert_eq!(Vec::from_iter(unread), ["Fittings"]);
    }
}
