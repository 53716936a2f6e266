//! Engagement: shown aims, three power a turn, and no dice in anything that the player does.
//!
//! Every effect is a method of [`Position`]. The systems, the preview and the captains' search all call those.

mod action_targets;
mod actions;
mod arrivals;
mod board_layout;
mod capability;
mod chain;
mod computer_moves;
mod cunning;
mod deeds;
mod defences;
mod effects;
mod enemy_fire;
mod explore;
mod flying;
mod fold;
mod generator;
mod goal;
mod hazards;
mod impact;
mod lanes;
mod log;
mod manoeuvre;
mod objectives;
mod opening;
mod placed;
pub mod planning;
mod position;
mod readiness;
mod repertoire;
mod score;
mod seen;
mod slots;
mod stilling;
pub(super) mod systems;
mod targeting;
mod terms;
mod towing;
mod turn;
mod unit;
mod validate;

use bevy_ecs::schedule::IntoScheduleConfigs;

use crate::rules::{
    Event, FireOrder, Harm, Objective, Order, Phase, Prompt, Refusal, RuleSet, Scene, SectorSet, Ship, quit_or_debug,
};
pub(super) use board_layout::Dealer;
pub use capability::Capability;
pub use effects::AMBUSH;
pub use impact::FRIENDLY_ADAPTATION;
pub use log::EventLog;
pub use position::Position;
pub use seen::Seen;
pub use slots::MOST_UNITS;
pub(super) use terms::Terms;
pub use unit::{Presence, Unit};

pub use super::content::engagement::*;
pub use super::events::engagement::*;
pub use super::orders::engagement::*;
pub use super::ships::engagement::*;
pub use super::state::engagement::*;

pub(super) static RULE_SET: RuleSet = RuleSet {
    revision: 4,
    sizes: 2..=SectorSet::WIDTH,
    phases: &[
        (Phase::Arrivals, || systems::arrive.into_configs()),
        (Phase::EnemyMovement, || systems::move_and_aim.into_configs()),
        (Phase::PlayerAction, || systems::obey.into_configs()),
        (Phase::EnemyFire, || systems::fire.into_configs()),
        (Phase::EndCheck, || systems::check_end.into_configs()),
        (Phase::Regeneration, systems::between_turns),
    ],
    interruptions: || quit_or_debug.into_configs(),
    prompts: &[(Prompt::Action, Phase::PlayerAction)],
    objectives: {
        use Objective::*;
        &[Destroy, Survive, Intercept, Escort, Capture, Rescue, Blockade, Demolish, Solve]
    },
    fire_order: FireOrder::InTurn,
    hides_ships: false,
    has_order: |order| matches!(order, Order::Engagement(_) | Order::Debug | Order::Quit),
    check,
    conceal: |_, _| {},
    validate: validate::scene,
    validate_ship: |_| Ok(()),
    has_event: |event| {
        !matches!(event, Event::Patrol(_) | Event::Versus(_) | Event::Hit { harm: Harm::Energy { .. }, .. })
    },
    points: |_, last| score::score_items(last).iter().map(|(_, points)| f64::from(*points)).sum(),
};

pub(super) fn check(scene: &Scene, _: &Ship, _: Prompt, order: Order) -> Result<(), Refusal> {
    let (Order::Engagement(order), Some(engagement), Some(position)) = (order, &scene.engagement, Position::of(scene))
    else {
        return Err(Refusal::WrongGame);
    };
    match order {
        EngagementOrder::Act(action) => Ok(position.check(action)?),
        EngagementOrder::Undo if !engagement.can_undo() => Err(EngagementRefusal::NothingToUndo.into()),
        EngagementOrder::Undo | EngagementOrder::End => Ok(()),
    }
}
