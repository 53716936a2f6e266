//! Patrol's components.

use bevy_ecs::prelude::*;
use bevy_reflect::Reflect;
use bevy_reflect::std_traits::ReflectDefault;
use serde::{Deserialize, Serialize};

use super::declare::components;
use crate::rules::basics::patrol::{ShipSystem, Stardates};

components! {
    /// A ship's whole store, shields included. A Klingon is destroyed at 0.
    #[derive(Copy, Default)]
    pub struct Energy {
        pub now: f64,
        pub max: f64,
    }

    /// The part of the ship's energy that is in its shields.
    #[derive(Copy, Default)]
    pub struct ShieldEnergy(pub f64);

    /// Each damaged system, with the time that its repair will take.
    #[derive(Default)]
    pub struct DamagedSystems(pub Vec<(ShipSystem, Stardates)>);

    /// Alongside a starbase, where nothing can hit it.
    #[derive(Copy, Default)]
    pub struct Docked {}
}
