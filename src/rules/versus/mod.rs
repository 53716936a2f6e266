//! Versus: two rounds of an Engagement on one board, in which a player commands the raiders.
//!
//! Its turn is Engagement's with one more phase. Between the rounds, nothing changes hands but each ship's `Commander`.

mod rounds;

use bevy_ecs::schedule::IntoScheduleConfigs;
pub(super) use rounds::end_round;

use super::engagement::{self, systems};
pub use super::events::versus::*;
pub use super::state::versus::*;
use crate::rules::engagement::{EngagementOrder, EngagementRefusal, Position};
use crate::rules::{
    Checked, Commander, Event, Galaxy, Impossible, Objective, Order, Phase, Prompt, Refusal, RuleSet, Rules, Scene,
    SectorSet, Ship, View,
};

pub(super) static RULE_SET: RuleSet = RuleSet {
    sizes: 2..=SectorSet::WIDTH,
    phases: &[
        (Phase::Arrivals, || systems::arrive.into_configs()),
        (Phase::EnemyMovement, || systems::move_and_aim.into_configs()),
        (Phase::Manoeuvres, || systems::take_manoeuvres.into_configs()),
        (Phase::PlayerAction, || systems::obey.into_configs()),
        (Phase::EnemyFire, || systems::fire.into_configs()),
        (Phase::EndCheck, || systems::check_end.into_configs()),
        (Phase::Regeneration, systems::between_turns),
    ],
    prompts: &[(Prompt::Manoeuvre, Phase::Manoeuvres), (Prompt::Action, Phase::PlayerAction)],
    objectives: &[Objective::Survive, Objective::Destroy],
    has_order: |order| matches!(order, Order::Manoeuvre(_)) || (engagement::RULE_SET.has_order)(order),
    check,
    has_event: |event| matches!(event, Event::Versus(_)) || (engagement::RULE_SET.has_event)(event),
    points: |_, _| 0.0,
    ..engagement::RULE_SET
};

fn check(scene: &Scene, player: &Ship, prompt: Prompt, order: Order) -> Result<(), Refusal> {
    let position = Position::of(scene).ok_or(Refusal::WrongGame)?;
    match (prompt, order) {
        (Prompt::Manoeuvre, Order::Manoeuvre(manoeuvre)) => Ok(position.check_manoeuvre(manoeuvre)?),
        (Prompt::Manoeuvre, Order::Engagement(EngagementOrder::End)) => position
            .without_orders()
            .next()
            .map_or(Ok(()), |unit| Err(EngagementRefusal::WithoutOrders(unit.ship.id.0).into())),
        (Prompt::Manoeuvre, Order::Engagement(EngagementOrder::Act(_))) | (_, Order::Manoeuvre(_)) => {
            Err(Refusal::WrongPrompt(prompt))
        }
        _ => engagement::check(scene, player, prompt, order),
    }
}

impl Scene {
    pub(super) fn validate_versus(&self) -> Checked {
        Impossible::unless(
            self.versus.is_some() == (self.galaxy.rules == Rules::Versus),
            "a match has rounds, and no other game does",
        )?;
        let Some(versus) = &self.versus else { return Ok(()) };
        let is_on_count = match (versus.rounds.len(), versus.is_swapped) {
            (0, false) | (1, true) => true,
            (2, true) => self.turn.ending.is_some(),
            _ => false,
        };
        Impossible::unless(is_on_count, "a match has two rounds, with a swap between them")?;
        Impossible::unless(self.mission.last_turn.is_some(), "a round needs a last turn")?;
        let mut first =
            Self { versus: None, galaxy: Galaxy { rules: Rules::Engagement, ..self.galaxy }, ..self.clone() };
        first.begin_on(&versus.board);
        first.all_ships_mut().for_each(|ship| ship.parts.commander = None);
        Impossible::unless(
            first.mission.last_turn.is_some() && RULE_SET.objectives.contains(&first.mission.objective),
            "the board is not for a match",
        )?;
        first.validate()
    }
}

impl View {
    /// Whose go it is, if it is a player's.
    pub fn commander_to_act(&self) -> Option<Commander> {
        let position = self.position().filter(|_| self.turn().ending.is_none())?;
        let unit = match self.turn().phase {
            Phase::Manoeuvres => position.without_orders().chain(position.commanded()).next()?,
            Phase::PlayerAction => position.player(),
            _ => return None,
        };
        unit.ship.parts.commander
    }
}
