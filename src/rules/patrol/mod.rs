//! Patrol: the long game, with its own orders, events, components and systems.

mod chart;
mod check;
mod clock;
mod command;
mod event;
mod fold;
mod intelligence;
pub mod klingons;
pub mod navigation;
mod parts;
pub mod phasers;
mod refusal;
mod score;
mod sensors;
mod ship;
pub mod torpedo;
mod tuning;
mod validate;

use bevy_ecs::schedule::IntoScheduleConfigs;
pub use chart::{Chart, ChartEntry, Survey};
pub use clock::{Stardates, Voyage};
pub(super) use command::CurrentCommand;
pub use command::PatrolOrder;
use command::is_warping;
pub use event::PatrolEvent;
pub use intelligence::Intelligence;
use klingons::klingons_act;
pub use navigation::Obstacle;
pub(super) use parts::PatrolPartsQuery;
pub use parts::{DamagedSystems, Docked, Energy, PatrolParts, ShieldEnergy};
pub use refusal::PatrolRefusal;
pub use score::{Score, Tally};
pub use sensors::Condition;
pub use ship::ShipSystem;
pub use torpedo::{Course, Flight, FlightEnd, Incident};
pub use tuning::{Level, TUNING};

use super::firing::FireOrder;
use super::rule_set::RuleSet;
use super::{Bounds, Event, Harm, Objective, Order, Phase, Prompt, cheats};

/// The most Klingons that one quadrant holds.
pub const MAX_KLINGONS_IN_QUADRANT: usize = 8;

pub(super) static RULE_SET: RuleSet = RuleSet {
    first_row: Bounds::PATROL.first,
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
    interruptions: || (cheats::quit_or_debug, command::obey_at_once).chain(),
    prompts: &[(Prompt::Command, Phase::Command)],
    objectives: &[Objective::Destroy],
    fire_order: FireOrder::InTurn,
    hides_ships: true,
    spare_shields: 0,
    has_order: |order| matches!(order, Order::Patrol(_) | Order::Debug | Order::Quit),
    check: check::check,
    conceal: sensors::conceal,
    validate: validate::scene,
    validate_ship: validate::ship,
    has_event: |event| !matches!(event, Event::Engagement(_) | Event::Hit { harm: Harm::Layers { .. }, .. }),
    points: |_, last| Score::of(last).map_or(0.0, Score::total),
};
