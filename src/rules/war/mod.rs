//! The War: a map above Engagement's battles, with a schedule of its own.
//!
//! A scene is either the map or a battle. In a battle its rules are Engagement's, and the map's entities wait.

mod actions;
mod advance;
mod battle_plan;
mod battles;
mod encounter;
mod event;
mod fold;
mod launches;
mod map;
mod opening;
mod order;
mod position;
mod rewards;
mod score;
mod state;
mod systems;
mod tuning;
mod validate;
mod visits;

use bevy_ecs::prelude::*;

pub use battle_plan::BattlePlan;
#[cfg(test)]
pub use battle_plan::flagships_share;
pub use encounter::{Choice, Effect, Encounter};
pub use event::{FleetLoss, Reason, WarEvent};
pub use map::{Control, Fleet, FleetId, Front, Lure, OnMap, Place, Signal, Stage, Supernova};
pub use order::{WarOrder, WarRefusal};
pub use position::{MAP, MapPosition};
pub(super) use state::WarQuery;
pub use state::{Battle, History, Ledger, Offer, Report, War};
pub(super) use systems::return_from_battle;
pub use tuning::{Doctrine, Feat, Invader, Level, RegionData, Site, SiteKind, StartingShip, TUNING};

use super::engagement::SectorSet;
use super::firing::FireOrder;
use super::rule_set::RuleSet;
use super::{Event, Objective, Order, Phase, Prompt, Refusal, Scene, Ship, cheats};

pub(super) static RULE_SET: RuleSet = RuleSet {
    first_row: MAP.first,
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
        (Phase::NewThreats, || (systems::launch_fleets, systems::announce_supernova, systems::hear_signals).chain()),
    ],
    interruptions: || cheats::quit_or_debug.into_configs(),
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
    spare_shields: 0,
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

impl Scene {
    /// The rules of the whole game, which in a War's battle are not those of the board.
    pub fn game(&self) -> super::Rules {
        if self.war.is_some() { super::Rules::War } else { self.galaxy.rules }
    }

    /// How far on the whole game is: the stardate of a War, or else the turn.
    pub fn game_turn(&self) -> u32 {
        let battle = self.war.as_ref().and_then(|war| war.ledger.battle.as_ref()).filter(|_| self.engagement.is_some());
        battle.map_or(self.turn.number, |battle| battle.stardate)
    }

    /// The totals of a battle, or of a whole War so far.
    pub fn deeds(&self) -> Option<super::engagement::Deeds> {
        let (past, present) = (
            self.war.as_ref().map(|war| war.ledger.history.deeds),
            self.engagement.as_ref().map(|battle| battle.deeds),
        );
        past.into_iter().chain(present).reduce(std::ops::Add::add)
    }
}
