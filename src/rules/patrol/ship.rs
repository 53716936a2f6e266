//! What Patrol's components do, and the queries that its systems share.

use bevy_ecs::prelude::*;
use bevy_ecs::query::QueryData;
use bevy_ecs::system::SystemParam;

use super::{DamagedSystems, Docked, Energy, Obstacle, PatrolEvent, ShieldEnergy, ShipSystem, Stardates, Voyage};
use crate::rules::{
    Bounds, Cause, Dice, Event, EventBuffer, Invulnerable, Occupancy, PhotonTorpedoes, Quadrant, Sector, Ship, ShipId,
    Tactic, Terrain,
};

impl DamagedSystems {
    pub fn time_to_repair(&self, system: ShipSystem) -> Option<Stardates> {
        self.0.iter().find(|(damaged, _)| *damaged == system).map(|(_, time)| *time)
    }

    pub fn add(&mut self, system: ShipSystem, time: Stardates) {
        match self.0.binary_search_by_key(&system, |(damaged, _)| *damaged) {
            Ok(index) => self.0[index].1 = self.0[index].1 + time,
            Err(index) => self.0.insert(index, (system, time)),
        }
    }

    /// Does this much work on every system, and returns those that it finishes.
    pub(super) fn work_for(&mut self, work: Stardates) -> Vec<ShipSystem> {
        self.0.iter_mut().for_each(|(_, time)| *time = *time - work);
        self.0.extract_if(.., |(_, time)| time.0 <= 0.0).map(|(system, _)| system).collect()
    }
}

pub(super) fn works(ship: &Ship, system: ShipSystem) -> bool {
    ship.parts.damaged_systems.as_ref().is_none_or(|damaged| damaged.time_to_repair(system).is_none())
}

impl Energy {
    /// Rounding must never leave less in the ship than is in its shields.
    pub(super) fn spend(&mut self, amount: f64, in_shields: f64) {
        self.now = (self.now - amount).max(in_shields);
    }

    /// The shields take what they can of a hit, and the total loses the same.
    pub(super) fn absorb(&mut self, amount: f64, shields: &mut ShieldEnergy) {
        let lost = amount.min(shields.0);
        shields.0 -= lost;
        self.spend(lost, shields.0);
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(in crate::rules) struct Enterprise {
    pub entity: Entity,
    pub id: &'static ShipId,
    pub at: &'static mut Sector,
    pub quadrant: &'static mut Quadrant,
    pub energy: &'static mut Energy,
    pub shields: &'static mut ShieldEnergy,
    pub torpedoes: &'static mut PhotonTorpedoes,
    pub damaged: &'static mut DamagedSystems,
    pub docked: Has<Docked>,
    pub invulnerable: Has<Invulnerable>,
}

impl EnterpriseItem<'_, '_> {
    pub fn works(&self, system: ShipSystem) -> bool {
        self.damaged.time_to_repair(system).is_none()
    }

    pub fn spend(&mut self, amount: f64, events: &mut EventBuffer) {
        self.energy.spend(amount, self.shields.0);
        events.push(PatrolEvent::EnergySpent { ship: *self.id, amount });
    }

    pub fn damage(&mut self, system: ShipSystem, dice: &mut Dice, events: &mut EventBuffer) {
        let stardates = Stardates::new(dice.amount(super::TUNING.klingon.repair_time));
        self.damaged.add(system, stardates);
        events.push(PatrolEvent::SystemDamaged { system, stardates });
    }

    pub fn undock(&self, commands: &mut Commands, events: &mut EventBuffer) {
        if self.docked {
            commands.entity(self.entity).remove::<Docked>();
            events.push(PatrolEvent::Undocked);
        }
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(in crate::rules) struct Klingon {
    pub entity: Entity,
    pub id: &'static ShipId,
    pub at: &'static mut Sector,
    pub quadrant: &'static Quadrant,
    pub energy: &'static mut Energy,
    pub tactic: Option<&'static Tactic>,
}

impl KlingonItem<'_, '_> {
    pub fn remove(&self, cause: Cause, commands: &mut Commands, voyage: &mut Voyage, events: &mut EventBuffer) {
        commands.entity(self.entity).despawn();
        voyage.tally.count_klingon(cause);
        events.push(Event::Destroyed { ship: *self.id, at: *self.at, cause });
    }
}

/// Everything in the galaxy but the Enterprise.
#[derive(SystemParam)]
pub(in crate::rules) struct GalaxyQuery<'w, 's> {
    pub klingons: Query<'w, 's, Klingon, Without<ShieldEnergy>>,
    pub terrain: Query<'w, 's, (Entity, &'static Terrain, &'static Quadrant, &'static Sector), Without<ShipId>>,
}

impl<'s> GalaxyQuery<'_, 's> {
    /// In id order.
    pub fn klingons_in(&mut self, quadrant: Quadrant) -> Vec<KlingonItem<'_, 's>> {
        let mut klingons: Vec<_> = self.klingons.iter_mut().filter(|klingon| *klingon.quadrant == quadrant).collect();
        klingons.sort_unstable_by_key(|klingon| *klingon.id);
        klingons
    }

    pub fn obstacles_in(&self, quadrant: Quadrant) -> Vec<(Sector, Obstacle)> {
        let klingons = self.klingons.iter().map(|klingon| (*klingon.quadrant, *klingon.at, Obstacle::Klingon));
        let terrain = self.terrain.iter().map(|(_, &kind, &quadrant, &at)| (quadrant, at, Obstacle::of(kind)));
        klingons
            .chain(terrain)
            .filter(|(other, ..)| *other == quadrant)
            .map(|(_, at, obstacle)| (at, obstacle))
            .collect()
    }

    pub fn board(&self, quadrant: Quadrant) -> Occupancy {
        Occupancy::new(Bounds::PATROL, self.obstacles_in(quadrant).into_iter().map(|(at, _)| at))
    }
}
