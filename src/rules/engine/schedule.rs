//! A turn: a rule set's phases, chained as system sets.

use bevy_ecs::prelude::*;
use bevy_ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor};

use crate::rules::{Event, Phase, PhaseContext, Rules, Side, is_due};

#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct TurnOf(Rules);

/// A rule set's turn, ready to run.
pub(in crate::rules) struct TurnSchedules {
    /// For the orders that any prompt takes, such as `quit`.
    pub interruptions: Schedule,
    /// The chain, cut before each prompt's phase, because a run pays even for the systems that it skips.
    stretches: Vec<(Vec<Phase>, Schedule)>,
}

impl TurnSchedules {
    pub fn new(rules: Rules) -> Self {
        let mut interruptions = empty_schedule(rules);
        interruptions.add_systems((rules.rule_set().interruptions)());
        let has_prompt = |phase| rules.rule_set().prompts.iter().any(|&(_, asked_in)| asked_in == phase);
        let phases = Phase::all_of(rules);
        let stretches = phases.chunk_by(|_, &next| !has_prompt(next));
        Self { interruptions, stretches: stretches.map(|phases| (phases.to_vec(), chain(rules, phases))).collect() }
    }

    pub fn containing(&mut self, phase: Phase) -> &mut Schedule {
        let stretch = self.stretches.iter_mut().find(|(phases, _)| phases.contains(&phase));
        &mut stretch.expect("a game is in one of its own phases").1
    }
}

fn empty_schedule(rules: Rules) -> Schedule {
    let mut schedule = Schedule::new(TurnOf(rules));
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.set_build_settings(ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..Default::default() });
    schedule
}

/// One run goes on from the phase that is due, until a prompt or the last of `phases`.
pub(in crate::rules) fn chain(rules: Rules, phases: &[Phase]) -> Schedule {
    let mut schedule = empty_schedule(rules);
    for pair in phases.windows(2) {
        schedule.configure_sets((pair[0], pair[1]).chain());
    }
    let turn = rules.rule_set().phases;
    for (index, &(phase, systems)) in turn.iter().enumerate().filter(|(_, (phase, _))| phases.contains(phase)) {
        let close = close_phase(phase, turn.get(index + 1).map(|&(next, _)| next), turn[0].0);
        schedule.configure_sets(phase.run_if(is_due(phase)));
        schedule.add_systems((systems(), close).chain().in_set(phase));
    }
    schedule
}

/// Closes a phase, unless it has stopped to ask for an order or has handed over to a battle.
fn close_phase(own: Phase, next: Option<Phase>, first: Phase) -> impl FnMut(PhaseContext, Query<&Side>) {
    move |mut context, ships| {
        if !context.turn.is_running() || context.turn.phase != own {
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
