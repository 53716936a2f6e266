//! Patrol's components, and their rows in the table of parts.

use bevy_ecs::prelude::*;
use bevy_reflect::Reflect;
use bevy_reflect::std_traits::ReflectDefault;
use serde::{Deserialize, Serialize};

use super::{ShipSystem, Stardates};
use crate::rules::Rules::Patrol;
use crate::rules::part_table::*;
use crate::rules::validate::Checked;
use crate::rules::{Galaxy, Impossible, MAX_COUNT, MAX_STAT, Parts, Quadrant, Rules};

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

part_table! {
    struct PatrolParts in patrol, read by PatrolPartsQuery as PatrolPartsQueryItem;

    quadrant: Quadrant {
        games: &[Patrol], fit: EveryShip, unseen: Known, after_battle: dropped,
        check: |&quadrant, _| Impossible::unless_in_galaxy(quadrant),
        help: no_help,
    }
    energy: Energy {
        games: &[Patrol], fit: EveryShip, unseen: Secret, after_battle: kept,
        check: |energy, _| {
            Impossible::unless_within("its full energy", energy.max, 0.01..=f64::from(MAX_STAT))?;
            Impossible::unless_within("its energy", energy.now, 0.0..=energy.max)
        },
        help: no_help,
    }
    shield_energy: ShieldEnergy {
        games: &[Patrol], fit: PlayerOnly, unseen: Known, after_battle: kept,
        // Its limit is the ship's energy, which `validate_ship` holds it to.
        check: any_value,
        help: no_help,
    }

    damaged_systems: DamagedSystems {
        games: &[Patrol], fit: PlayerOnly, unseen: Known, after_battle: kept,
        check: |DamagedSystems(damaged), _| {
            let is_in_order = damaged.is_sorted_by(|a, b| a.0 < b.0);
            Impossible::unless(is_in_order, "it must list each damaged system once, in order")?;
            let times = 0.0..=f64::from(MAX_COUNT);
            damaged.iter().try_for_each(|(_, time)| Impossible::unless_within("a repair time", time.0, times.clone()))
        },
        help: no_help,
    }
    docked: Docked {
        games: &[Patrol], fit: Optional, unseen: Known, after_battle: dropped,
        check: any_value,
        help: no_help,
    }
}

impl Parts {
    pub fn total_energy(&self) -> f64 {
        self.patrol.energy.map_or(0.0, |energy| energy.now)
    }

    pub fn energy_in_shields(&self) -> f64 {
        self.patrol.shield_energy.map_or(0.0, |shields| shields.0)
    }

    pub fn free_energy(&self) -> f64 {
        (self.total_energy() - self.energy_in_shields()).max(0.0)
    }
}
