//! Skirmish and the missions: one board, every ability, and fire in turn.

use bevy_ecs::prelude::*;

use super::{battle, cheats, cloak, combat, mission, movement, regeneration};
use crate::rules::{Cheat, FireOrder, Galaxy, Objective, Order, Phase, Prompt, RuleSet, quit_or_debug};

pub(in crate::rules) static RULE_SET: RuleSet = RuleSet {
    revision: 1,
    sizes: Galaxy::SIZES,
    phases: &[
        (Phase::EnemyMovement, || (movement::move_computer_ships, mission::reinforce, cloak::note_sightings).chain()),
        (Phase::PlayerMovement, || movement::move_player.into_configs()),
        (Phase::Decloak, || cloak::decloak.into_configs()),
        (Phase::FirstStrike, || combat::first_strike.into_configs()),
        (Phase::PlayerTorpedo, || combat::player_torpedo.into_configs()),
        (Phase::PlayerBeam, || combat::player_beam.into_configs()),
        (Phase::ReturnFire, || combat::return_fire.into_configs()),
        (Phase::Regeneration, || (regeneration::regenerate, cloak::note_sightings, cloak::recloak).chain()),
        (Phase::EndCheck, || mission::check_end.into_configs()),
    ],
    interruptions: || (quit_or_debug, cheats::free_cheats, mission::end_if_cleared).chain(),
    prompts: &[
        (Prompt::Move, Phase::PlayerMovement),
        (Prompt::Torpedo, Phase::PlayerTorpedo),
        (Prompt::Phasers, Phase::PlayerBeam),
    ],
    objectives: &[Objective::Destroy, Objective::Survive, Objective::Reach, Objective::Defend],
    fire_order: FireOrder::InTurn,
    hides_ships: true,
    has_order: |order| {
        use Cheat::{Cannon, Invulnerable, Sensors, Slipstream};
        use Order::{Debug, Move, Pass, Phasers, Quit, Torpedo};
        matches!(
            order,
            Move(_)
                | Torpedo(_)
                | Phasers(_)
                | Pass
                | Debug
                | Quit
                | Order::Cheat(Invulnerable | Slipstream(_) | Cannon(_) | Sensors)
        )
    },
    check: battle::check,
    conceal: |_, _| {},
    validate: battle::validate,
    validate_ship: |_| Ok(()),
    has_event: battle::has_event,
    points: battle::points,
};
