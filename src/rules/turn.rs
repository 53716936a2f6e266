//! A turn: a rule set's phases, chained into a schedule.

use bevy::ecs::prelude::*;
use bevy::ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleConfigs, ScheduleLabel, SingleThreadedExecutor};
use bevy::ecs::system::ScheduleSystem;
use bevy::reflect::Reflect;
use serde::{Deserialize, Serialize};

use super::engine::PhaseContext;
use super::{Ending, Event, Prompt, Rules, Side};

pub(super) type Systems = ScheduleConfigs<ScheduleSystem>;

#[derive(SystemSet, Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    EnemyMovement,
    PlayerMovement,
    Decloak,
    FirstStrike,
    PlayerTorpedo,
    PlayerBeam,
    ReturnFire,
    Exchange,
    Command,
    PartingShots,
    Warp,
    Repairs,
    KlingonAttack,
    Regeneration,
    EndCheck,
    Arrivals,
    PlayerAction,
    EnemyFire,
}

impl Phase {
    pub fn all_of(rules: Rules) -> Vec<Self> {
        rules.rule_set().phases.iter().map(|(phase, _)| *phase).collect()
    }

    /// Each phase with the names of its systems, read from the schedule that the world really runs.
    pub fn systems_of(rules: Rules, world: &mut World) -> Vec<(Self, Vec<String>)> {
        world.schedule_scope(TurnOf(rules), |world, schedule| {
            schedule.initialize(world).expect("a turn's schedule has no ambiguity");
            let names = |phase: Self| {
                let members = schedule.graph().systems_in_set(phase.intern()).ok();
                let systems = schedule.systems().into_iter().flatten();
                let members = systems.filter(|(key, _)| members.is_some_and(|members| members.contains(key)));
                members
                    .map(|(_, system)| system.name().shortname().to_string())
                    .filter(|name| !name.contains("closure"))
                    .collect()
            };
            Self::all_of(rules).into_iter().map(|phase| (phase, names(phase))).collect()
        })
    }
}

/// Where the game has got to.
#[derive(Resource, Reflect, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[reflect(Resource)]
#[serde(deny_unknown_fields)]
pub struct Turn {
    pub number: u32,
    pub phase: Phase,
    pub awaiting: Option<Prompt>,
    pub ending: Option<Ending>,
}

impl Turn {
    pub fn first(rules: Rules) -> Self {
        let (phase, _) = rules.rule_set().phases[0];
        Self { number: 1, phase, awaiting: None, ending: None }
    }

    /// Whether there are phases to run before the next prompt or the end.
    pub fn is_running(&self) -> bool {
        self.awaiting.is_none() && self.ending.is_none()
    }
}

#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct TurnOf(pub Rules);

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Interruptions;

/// One run goes on from the present phase until a prompt, or to the end of the turn.
pub(super) fn schedule(rules: Rules) -> Schedule {
    let mut schedule = Schedule::new(TurnOf(rules));
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.set_build_settings(ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..Default::default() });
    schedule.configure_sets(Interruptions.run_if(super::engine::has_interruption));
    schedule.add_systems((rules.rule_set().interruptions)().in_set(Interruptions));

    let order = Phase::all_of(rules);
    let mut previous = Interruptions.intern();
    for (index, &(phase, systems)) in rules.rule_set().phases.iter().enumerate() {
        schedule.configure_sets(phase.after(previous).run_if(super::engine::is_due(phase)));
        schedule.add_systems((systems(), close_phase(order.get(index + 1).copied(), order[0])).chain().in_set(phase));
        previous = phase.intern();
    }
    schedule
}

/// Closes a phase, unless it has stopped to ask for an order.
fn close_phase(next: Option<Phase>, first: Phase) -> impl FnMut(PhaseContext, Query<&Side>) {
    move |mut context, ships| {
        if !context.turn.is_running() {
            return;
        }
        if !ships.iter().any(|side| *side == Side::Player) {
            return context.enter(Phase::EndCheck);
        }
        if next.is_none() {
            context.turn.number = context.turn.number.saturating_add(1);
            context.events.push(Event::Turn { turn: context.turn.number });
        }
        context.enter(next.unwrap_or(first));
    }
}
