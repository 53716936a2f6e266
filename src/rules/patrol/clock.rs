//! Time: the deadline, repairs, and the ways a patrol ends.

use std::ops::{Add, Sub};

use bevy_ecs::prelude::*;
use bevy_reflect::Reflect;
use serde::{Deserialize, Serialize};

use super::ship::{Enterprise, GalaxyQuery};
use super::{CurrentCommand, Obstacle, PatrolEvent, PatrolOrder, Survey, TUNING, Tally};
use crate::rules::engine::PhaseContext;
use crate::rules::event::EventBuffer;
use crate::rules::{Ending, Quadrant, Side};

/// A length of time, kept to a millionth so that ten moves of 0.1 make exactly 1.
#[derive(Reflect, Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Stardates(pub f64);

impl Stardates {
    pub fn new(time: f64) -> Self {
        Self(libm::round(time * 1e6) / 1e6)
    }
}

impl Add for Stardates {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.0 + other.0)
    }
}

impl Sub for Stardates {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.0 - other.0)
    }
}

/// The state of a patrol that belongs to no one ship.
#[derive(Resource, Reflect, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[reflect(Resource)]
#[serde(deny_unknown_fields)]
pub struct Voyage {
    /// The quadrant on the board, which outlasts the Enterprise.
    pub quadrant: Quadrant,
    pub allowed: Stardates,
    pub used: Stardates,
    pub tally: Tally,
    /// What the computer has recorded, sorted by quadrant.
    pub surveys: Vec<(Quadrant, Survey)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub intelligence: Option<super::Intelligence>,
}

impl Voyage {
    pub fn time_left(&self) -> Stardates {
        self.allowed - self.used
    }
}

pub(in crate::rules) fn pass_time(
    current: Res<CurrentCommand>,
    mut ship: Single<Enterprise>,
    mut voyage: ResMut<Voyage>,
    mut events: ResMut<EventBuffer>,
) {
    let stardates = Stardates::new(current.time.0.min(voyage.time_left().0));
    let stopped = matches!(current.order, Some(PatrolOrder::Repair(_)));
    let repairs = Stardates::new(stardates.0 * if stopped { TUNING.time.repair_rate_when_stopped } else { 1.0 });
    voyage.used = voyage.used + stardates;
    events.push(PatrolEvent::TimePassed { stardates, repairs });
    for system in ship.damaged.work_for(repairs) {
        events.push(PatrolEvent::SystemRepaired { system });
    }
}

pub(in crate::rules) fn check_end(
    mut context: PhaseContext,
    ship: Option<Single<Enterprise>>,
    sides: Query<&Side>,
    galaxy: GalaxyQuery,
    voyage: Res<Voyage>,
) {
    let Some(ship) = ship else { return context.end(Ending::Destroyed) };
    if !sides.iter().any(|side| *side == Side::Enemy) {
        return context.end(Ending::EnemiesDestroyed);
    }
    if ship.energy.now <= 0.0 {
        return context.end(Ending::OutOfEnergy);
    }
    if voyage.time_left().0 <= 0.0 {
        return context.end(Ending::OutOfTime);
    }
    let within_reach = |&(at, obstacle): &(_, Obstacle)| match obstacle {
        Obstacle::Klingon => true,
        Obstacle::Starbase => {
            let mut berths = crate::rules::Sector::neighbours(at);
            berths.any(|berth| berth.distance_to(*ship.at) * TUNING.travel.impulse_energy < ship.energy.now)
        }
        Obstacle::Star => false,
    };
    if ship.energy.now <= TUNING.travel.warp_energy && !galaxy.obstacles_in(*ship.quadrant).iter().any(within_reach) {
        context.events.push(PatrolEvent::Stranded);
    }
}
