//! Patrol's orders, and the small ones that need no file of their own: shields and docking.

use bevy_ecs::prelude::*;
use bevy_ecs::schedule::ScheduleConfigs;
use bevy_ecs::system::ScheduleSystem;

use super::ship::{Enterprise, GalaxyQuery};
use super::{
    Course, CurrentCommand, Docked, Obstacle, PatrolEvent, PatrolOrder, Stardates, TUNING, navigation, phasers, torpedo,
};
use crate::rules::{EventBuffer, Order, PhaseContext, Prompt, Quadrant, Sector};

pub(in crate::rules) fn obey() -> ScheduleConfigs<ScheduleSystem> {
    (take_order, torpedo::fire, phasers::fire, navigation::impulse, dock).chain()
}

pub(in crate::rules) fn is_warping(current: Res<CurrentCommand>) -> bool {
    matches!(current.order, Some(PatrolOrder::Warp(_)))
}

/// Setting the shields and cancelling the phasers take no time, so no turn passes.
pub(in crate::rules) fn obey_at_once(mut context: PhaseContext, mut ship: Single<Enterprise>) {
    match context.state.order {
        Some(Order::Patrol(PatrolOrder::Shields(to))) => {
            context.events.push(PatrolEvent::ShieldsSet { from: ship.shields.0, to });
            ship.shields.0 = to;
        }
        Some(Order::Patrol(PatrolOrder::Phasers(energy))) if energy <= 0.0 => {}
        _ => return,
    }
    context.state.order = None;
}

fn take_order(mut context: PhaseContext, mut current: ResMut<CurrentCommand>, ship: Single<Enterprise>) {
    let order = match context.order_for(Prompt::Command) {
        Some(Order::Patrol(order)) => Some(order.resolved(*ship.quadrant, *ship.at)),
        _ => None,
    };
    let time = match order {
        None | Some(PatrolOrder::Shields(_) | PatrolOrder::Move { .. }) => Stardates::default(),
        Some(PatrolOrder::Torpedo(_) | PatrolOrder::TorpedoAt(_) | PatrolOrder::Phasers(_)) => TUNING.time.firing,
        Some(PatrolOrder::Impulse(_)) => TUNING.travel.impulse_time,
        Some(PatrolOrder::Warp(to)) => navigation::warp_cost(*ship.quadrant, to).time,
        Some(PatrolOrder::Dock) => TUNING.time.docking,
        Some(PatrolOrder::Repair(time)) => time,
    };
    *current = CurrentCommand { order, time };
}

impl PatrolOrder {
    /// The plain order that an aimed torpedo or a classic `move` stands for.
    pub fn resolved(self, quadrant: Quadrant, at: Sector) -> Self {
        match self {
            Self::TorpedoAt(target) => Self::Torpedo(Course::between(at, target)),
            Self::Move { course, warp } if warp < 1.0 => {
                let (rows, cols) = course.whole_offset(warp * 8.0);
                Self::Impulse(at.offset(rows, cols))
            }
            Self::Move { course, warp } => {
                let (rows, cols) = course.whole_offset(warp);
                Self::Warp(quadrant.offset(rows, cols))
            }
            plain => plain,
        }
    }
}

fn dock(
    mut commands: Commands,
    current: Res<CurrentCommand>,
    mut ship: Single<Enterprise>,
    galaxy: GalaxyQuery,
    mut events: ResMut<EventBuffer>,
) {
    if current.order != Some(PatrolOrder::Dock) {
        return;
    }
    let obstacles = galaxy.obstacles_in(*ship.quadrant).into_iter();
    let bases = obstacles.filter(|(at, obstacle)| *obstacle == Obstacle::Starbase && at.is_adjacent_to(*ship.at));
    let Some(base) = bases.map(|(at, _)| at).min() else { return };
    ship.energy.now = ship.energy.max;
    ship.torpedoes.now = ship.torpedoes.max;
    ship.shields.0 = 0.0;
    ship.damaged.0.clear();
    commands.entity(ship.entity).insert(Docked {});
    events.push(PatrolEvent::Docked { base });
}
