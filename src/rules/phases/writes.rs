//! What a system declares that it writes, and bringing just that up to date with its events.
//!
//! A system's events are added to a [`Scene`] by the same function that a replay uses. Each type here then copies its
//! own part of that scene to the world, and can touch nothing else.

use bevy_ecs::prelude::*;
use bevy_ecs::system::{SystemParam, SystemParamItem};

use crate::rules::ships::engagement::{Aiming, Attack, Bulkheads, Flagship, LentShields, Power, Towing};
use crate::rules::state::engagement::Engagement;
use crate::rules::state::war::{Fleet, Front, Ledger, MapPiece, Place, Signal, Supernova};
use crate::rules::{
    BorgAdaptation, Cloak, Feature, FittedTo, Fitting, Hull, Mission, PhotonTorpedoes, Scene, Sector, Shields, Ship,
    ShipId, Terrain, TranswarpRange,
};

pub(in crate::rules) trait Written: 'static {
    type Access: SystemParam + 'static;

    fn store(access: SystemParamItem<Self::Access>, scene: &Scene);
}

macro_rules! tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<$first: Written, $($rest: Written),*> Written for ($first, $($rest,)*) {
            type Access = ($first::Access, $($rest::Access,)*);

            #[expect(non_snake_case, reason = "each part goes by the name of its type")]
            fn store(($first, $($rest,)*): SystemParamItem<Self::Access>, scene: &Scene) {
                $first::store($first, scene);
                $($rest::store($rest, scene);)*
            }
        }

        tuples!($($rest)*);
    };
}

tuples!(A B C D E F G H I J K L);

/// Components that a ship keeps, and whose values change.
macro_rules! changed_parts {
    ($($component:ty: |$ship:ident| $value:expr;)*) => {$(
        impl Written for $component {
            type Access = Query<'static, 'static, (&'static ShipId, &'static mut Self)>;

            fn store(mut ships: SystemParamItem<Self::Access>, scene: &Scene) {
                for (&id, mut part) in &mut ships {
                    if let Some(value) = scene.ship(id).and_then(|$ship| $value) {
                        part.set_if_neq(value);
                    }
                }
            }
        }
    )*};
}

changed_parts! {
    Sector: |ship| Some(ship.at);
    Hull: |ship| ship.parts.hull;
    Shields: |ship| ship.parts.shields;
    Power: |ship| ship.parts.power.clone();
    PhotonTorpedoes: |ship| ship.parts.photon_torpedoes;
    Flagship: |ship| ship.parts.flagship;
    Bulkheads: |ship| ship.parts.bulkheads;
}

/// Components that also come and go.
macro_rules! passing_parts {
    ($($component:ty: $key:ident;)*) => {$(
        impl Written for $component {
            type Access = (Query<'static, 'static, (Entity, &'static ShipId, Option<&'static mut Self>)>, Commands<'static, 'static>);

            fn store((mut ships, mut commands): SystemParamItem<Self::Access>, scene: &Scene) {
                for (entity, &id, part) in &mut ships {
                    let Some(ship) = scene.ship(id) else { continue };
                    match (part, ship.parts.$key.as_ref().cloned()) {
                        (Some(mut part), Some(value)) => { part.set_if_neq(value); }
                        (None, Some(value)) => { commands.entity(entity).insert(value); }
                        (Some(_), None) => { commands.entity(entity).remove::<Self>(); }
                        (None, None) => {}
                    }
                }
            }
        }
    )*};
}

passing_parts! {
    Aiming: aim;
    Attack: attack;
    Cloak: cloak;
    Towing: towing;
    LentShields: lent_shields;
    TranswarpRange: transwarp_range;
    BorgAdaptation: borg_adaptation;
}

macro_rules! resources {
    ($($resource:ty: |$scene:ident| $value:expr;)*) => {$(
        impl Written for $resource {
            type Access = ResMut<'static, Self>;

            fn store(mut resource: SystemParamItem<Self::Access>, $scene: &Scene) {
                if let Some(value) = $value.filter(|&value| *value != *resource) {
                    *resource = value.clone();
                }
            }
        }
    )*};
}

resources! {
    Mission: |scene| Some(&scene.mission);
    Engagement: |scene| scene.engagement.as_deref();
    Ledger: |scene| scene.war.as_ref().map(|war| &war.ledger);
}

macro_rules! map_pieces {
    ($($piece:ty: $list:ident;)*) => {$(
        impl Written for $piece {
            type Access = (Query<'static, 'static, (Entity, &'static mut Self)>, Commands<'static, 'static>);

            fn store((mut pieces, mut commands): SystemParamItem<Self::Access>, scene: &Scene) {
                let mut new: Vec<_> = scene.war.iter().flat_map(|war| war.$list.iter()).collect();
                for (entity, mut old) in &mut pieces {
                    match new.iter().position(|piece| piece.key() == old.key()) {
                        Some(index) => { old.set_if_neq(Clone::clone(new.remove(index))); }
                        None => commands.entity(entity).despawn(),
                    }
                }
                for piece in new {
                    commands.spawn((Name::new(piece.label()), Clone::clone(piece)));
                }
            }
        }
    )*};
}

map_pieces! {
    Front: fronts;
    Place: places;
    Fleet: fleets;
    Signal: signals;
    Supernova: supernovas;
}

/// Which ships there are.
pub(in crate::rules) struct Roster;

impl Written for Roster {
    type Access = (Query<'static, 'static, (Entity, &'static ShipId)>, Commands<'static, 'static>);

    fn store((ships, mut commands): SystemParamItem<Self::Access>, scene: &Scene) {
        for (entity, _) in ships.iter().filter(|(_, id)| scene.ship(**id).is_none()) {
            commands.entity(entity).despawn();
        }
        for ship in scene.ships.iter().filter(|ship| ships.iter().all(|(_, id)| *id != ship.id)) {
            let ship = ship.clone();
            commands.queue(move |world: &mut World| ship.spawn(world));
        }
    }
}

impl Written for Terrain {
    type Access = (
        Query<'static, 'static, (Entity, &'static mut Self, &'static Sector), Without<ShipId>>,
        Commands<'static, 'static>,
    );

    fn store((mut features, mut commands): SystemParamItem<Self::Access>, scene: &Scene) {
        let mut new = scene.terrain.clone();
        for (entity, mut kind, &at) in &mut features {
            match new.iter().position(|feature| feature.at == at) {
                Some(index) => {
                    kind.set_if_neq(new.swap_remove(index).kind);
                }
                None => commands.entity(entity).despawn(),
            }
        }
        for feature in new {
            commands.queue(move |world: &mut World| feature.spawn(world));
        }
    }
}

impl Written for Fitting {
    type Access = (
        Query<'static, 'static, (Entity, &'static ShipId)>,
        Query<'static, 'static, (Entity, &'static FittedTo, &'static mut Self)>,
        Commands<'static, 'static>,
    );

    fn store((ships, mut items, mut commands): SystemParamItem<Self::Access>, scene: &Scene) {
        for (ship, &id) in &ships {
            let mut new = scene.ship(id).map(|ship| ship.parts.items.fittings.clone()).unwrap_or_default();
            for (entity, _, mut old) in items.iter_mut().filter(|(_, owner, _)| owner.0 == ship) {
                match new.iter().position(|fitting| fitting.item == old.item) {
                    Some(index) => {
                        old.set_if_neq(new.remove(index));
                    }
                    None => commands.entity(entity).despawn(),
                }
            }
            for fitting in new {
                commands.spawn(fitting.on(ship));
            }
        }
    }
}

impl Fitting {
    pub(in crate::rules) fn on(self, ship: Entity) -> impl Bundle {
        (Name::new(self.item.data().name.as_str()), self, FittedTo(ship))
    }
}

impl Ship {
    pub(in crate::rules) fn spawn(&self, world: &mut World) {
        let mut entity = world.spawn_empty();
        // Each part leaves an empty archetype behind. Without an id or a sector, those are in no query's way.
        self.parts.insert_into(&mut entity);
        let ship =
            entity.insert((Name::new(self.class.data().name.as_str()), self.id, self.class, self.side, self.at)).id();
        for fitting in &self.parts.items.fittings {
            world.spawn(fitting.on(ship));
        }
    }
}

impl Feature {
    pub(in crate::rules) fn spawn(&self, world: &mut World) {
        let name: &'static str = self.kind.into();
        let mut entity = world.spawn((Name::new(name), self.kind, self.at));
        if let Some(quadrant) = self.quadrant {
            entity.insert(quadrant);
        }
    }
}
