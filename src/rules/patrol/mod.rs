//! Patrol: the long game, with its own orders, events, components and systems.

mod chart;
mod check;
mod clock;
mod command;
mod current_command;
mod fold;
mod intelligence;
pub mod klingons;
pub mod navigation;
pub mod phasers;
mod score;
mod sensors;
mod ship;
pub mod torpedo;
mod tuning;
mod validate;

use bevy_ecs::schedule::IntoScheduleConfigs;
use command::is_warping;
pub(super) use current_command::CurrentCommand;
use klingons::klingons_act;
pub use score::Score;
pub use sensors::Condition;
pub use tuning::{Level, TUNING};

pub use super::basics::patrol::*;
pub use super::events::patrol::*;
pub use super::orders::patrol::*;
pub use super::ships::patrol::*;
pub use super::state::patrol::*;
use crate::rules::{Event, FireOrder, Harm, Objective, Order, Phase, Prompt, RuleSet, quit_or_debug};

/// The most Klingons that one quadrant holds.
pub const MAX_KLINGONS_IN_QUADRANT: usize = 8;

pub(super) static RULE_SET: RuleSet = RuleSet {
    revision: 1,
    sizes: 8..=8,
    phases: &[
        (Phase::Command, command::obey),
        (Phase::PartingShots, || klingons_act().run_if(is_warping)),
        (Phase::Warp, || navigation::warp_and_arrive.run_if(is_warping)),
        (Phase::Repairs, || clock::pass_time.into_configs()),
        // The mine comes after the repairs, or the journey there would mend what it damages.
        (Phase::KlingonAttack, || (navigation::trip_mine.run_if(is_warping), klingons_act()).chain()),
        (Phase::EndCheck, || (chart::scan, intelligence::report.run_if(intelligence::is_on), clock::check_end).chain()),
    ],
    interruptions: || (quit_or_debug, command::obey_at_once).chain(),
    prompts: &[(Prompt::Command, Phase::Command)],
    objectives: &[Objective::Destroy],
    fire_order: FireOrder::InTurn,
    hides_ships: true,
    has_order: |order| matches!(order, Order::Patrol(_) | Order::Debug | Order::Quit),
    check: check::check,
    conceal: sensors::conceal,
    validate: validate::scene,
    validate_ship: validate::ship,
    has_event: |event| !matches!(event, Event::Engagement(_) | Event::Hit { harm: Harm::Layers { .. }, .. }),
    points: |_, last| Score::of(last).map_or(0.0, Score::total),
};
