//! Engagement: shown aims, three power a turn, and no dice in anything that the player does.
//!
//! Every effect is a method of [`Position`]. The systems, the preview and the captains' search all call those.

mod actions;
mod board_layout;
mod computer_moves;
mod deeds;
mod device;
mod device_actions;
mod enemy_fire;
mod event;
mod explore;
mod fold;
pub mod generator;
mod impact;
mod manoeuvre;
mod module;
mod module_parts;
mod opening;
mod order;
mod parts;
mod position;
mod refusal;
mod score;
mod sector_set;
mod state;
pub(super) mod systems;
mod targeting;
pub(super) mod terms;
mod tuning;
mod turn;
mod validate;

pub use actions::phaser_damage;
use bevy_ecs::schedule::IntoScheduleConfigs;
pub use deeds::{Bonus, Deeds};
pub use device::Device;
pub use event::{EngagementEvent, EventLog};
pub use explore::Seen;
pub use manoeuvre::Manoeuvre;
pub use module::{Module, Price};
pub use module_parts::*;
pub use order::{Action, ActionKind, EngagementOrder};
pub use parts::*;
pub use position::{MAX_SHIPS, Position, Presence, Unit};
pub use refusal::EngagementRefusal;
pub use sector_set::SectorSet;
pub use state::{Board, Engagement};
pub use tuning::{Level, ShortBattle, TerrainCounts};

use super::firing::FireOrder;
use super::rule_set::RuleSet;
use super::{Event, Harm, Objective, Order, Phase, Prompt, Refusal, Scene, Ship, cheats};

pub(super) static RULE_SET: RuleSet = RuleSet {
    first_row: 0,
    sizes: 2..=SectorSet::WIDTH,
    phases: &[
        (Phase::Arrivals, || systems::arrive.into_configs()),
        (Phase::EnemyMovement, || systems::move_and_aim.into_configs()),
        (Phase::PlayerAction, || systems::obey.into_configs()),
        (Phase::EnemyFire, || systems::fire.into_configs()),
        (Phase::EndCheck, || systems::check_end.into_configs()),
        (Phase::Regeneration, || systems::recover.into_configs()),
    ],
    interruptions: || cheats::quit_or_debug.into_configs(),
    prompts: &[(Prompt::Action, Phase::PlayerAction)],
    objectives: {
        use Objective::*;
        &[Destroy, Survive, Intercept, Escort, Capture]
    },
    fire_order: FireOrder::InTurn,
    hides_ships: false,
    spare_shields: 1,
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
