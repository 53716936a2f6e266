//! Duel: an empty board, shots that land together, and a hidden menu.

use bevy_ecs::prelude::*;

use super::{battle, cheats, combat, mission, movement, regeneration};
use crate::rules::{
    Cheat, FireOrder, Galaxy, Impossible, Objective, Order, Phase, Prompt, RuleSet, Side, quit_or_debug,
};

pub(in crate::rules) static RULE_SET: RuleSet = RuleSet {
    revision: 1,
    sizes: Galaxy::SIZES,
    phases: &[
        (Phase::EnemyMovement, || movement::move_computer_ships.into_configs()),
        (Phase::PlayerMovement, || movement::move_player.into_configs()),
        (Phase::Exchange, || combat::exchange_fire.into_configs()),
        (Phase::EndCheck, || mission::check_end.into_configs()),
        (Phase::Regeneration, || regeneration::regenerate.into_configs()),
    ],
    interruptions: || (quit_or_debug, cheats::hidden_menu).chain(),
    prompts: &[
        (Prompt::Move, Phase::PlayerMovement),
        (Prompt::Fire, Phase::Exchange),
        (Prompt::Cheat, Phase::PlayerMovement),
        (Prompt::Cheat, Phase::Exchange),
    ],
    objectives: &[Objective::Destroy],
    fire_order: FireOrder::Together,
    hides_ships: true,
    has_order: |order| {
        use Order::{Fire, LeaveHiddenMenu, Move, OpenHiddenMenu, Pass, Quit};
        matches!(
            order,
            Move(_)
                | Fire(_)
                | Pass
                | Quit
                | OpenHiddenMenu
                | LeaveHiddenMenu
                | Order::Cheat(Cheat::Invulnerable | Cheat::Debug)
        )
    },
    check: battle::check,
    conceal: |_, _| {},
    validate: |scene| {
        scene.validate_no_mission()?;
        scene.validate_terrain(|_| false)?;
        battle::validate(scene)
    },
    validate_ship: |ship| Impossible::unless(ship.side != Side::Ally, "there are no allies in duel"),
    has_event: battle::has_event,
    points: battle::points,
};
