//! The War: a map above Engagement's battles, with a schedule of its own.
//!
//! A scene is either the map or a battle. In a battle its rules are Engagement's, and the map's entities wait.

mod actions;
mod advance;
mod battle_deal;
mod battle_layout;
mod battle_plan;
mod battles;
mod fold;
mod last_stand;
mod launches;
mod muster;
mod opening;
mod position;
mod rewards;
mod score;
mod stunts;
mod systems;
mod validate;
mod visits;

pub use battle_plan::BattlePlan;

use bevy_ecs::prelude::*;

use crate::rules::{
    Event, FireOrder, Objective, Order, Phase, Prompt, Refusal, RuleSet, Scene, SectorSet, Ship, quit_or_debug,
};
pub use position::{MAP, MapPosition};
pub use stunts::medals_earned;
pub(super) use systems::return_from_battle;

pub use super::content::war::*;
pub use super::events::war::*;
pub use super::orders::war::*;
pub use super::state::war::*;

pub(super) static RULE_SET: RuleSet = RuleSet {
    revision: 4,
    sizes: SectorSet::WIDTH..=SectorSet::WIDTH,
    phases: &[
        (Phase::Course, || systems::set_course.into_configs()),
        (Phase::Contact, || systems::begin_battle.into_configs()),
        (Phase::Aftermath, || systems::settle_battle.into_configs()),
        (Phase::Salvage, || systems::choose_rewards.into_configs()),
        (Phase::Signal, || systems::answer_signal.into_configs()),
        (Phase::Reward, || systems::choose_rewards.into_configs()),
        (Phase::Docking, || systems::dock.into_configs()),
        (Phase::Sieges, || systems::press_sieges.into_configs()),
        (Phase::FleetMovement, || (systems::move_fleets, systems::clash).chain()),
        (Phase::Supernovas, || systems::erupt.into_configs()),
        (Phase::NewThreats, || {
            (
                systems::hear_sequels,
                systems::gather_for_last_stand,
                systems::launch_fleets,
                systems::announce_supernova,
                systems::hear_signals,
            )
                .chain()
        }),
    ],
    interruptions: || quit_or_debug.into_configs(),
    prompts: &[
        (Prompt::Course, Phase::Course),
        (Prompt::Reward, Phase::Salvage),
        (Prompt::Signal, Phase::Signal),
        (Prompt::Reward, Phase::Reward),
        (Prompt::Refit, Phase::Docking),
    ],
    objectives: &[Objective::Destroy],
    fire_order: FireOrder::InTurn,
    hides_ships: false,
    has_order: |order| matches!(order, Order::War(_) | Order::Debug | Order::Quit),
    check,
    conceal: |_, _| {},
    validate: validate::map,
    validate_ship: |_| Ok(()),
    has_event: |event| {
        use Event::*;
        matches!(
            event,
            War(_) | Turn { .. } | Phase { .. } | Prompt { .. } | Ended { .. } | Switched { .. } | Edited { .. }
        )
    },
    points: |_, last| score::score_items(last).iter().map(|(_, points)| f64::from(*points)).sum(),
};

fn check(scene: &Scene, _: &Ship, prompt: Prompt, order: Order) -> Result<(), Refusal> {
    match (order, MapPosition::of(scene)) {
        (Order::War(order), Some(position)) if order.prompt() == prompt => position.check(order),
        _ => Err(Refusal::WrongPrompt(prompt)),
    }
}
