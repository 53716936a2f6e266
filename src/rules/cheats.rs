//! Quitting, debug mode and the cheats: orders that any prompt takes.

use bevy_ecs::prelude::*;
use bevy_reflect::Reflect;
use serde::{Deserialize, Serialize};

use super::combat::{Combat, Combatant};
use super::engine::PhaseContext;
use super::event::EventBuffer;
use super::{Aim, Cheat, Ending, Event, Invulnerable, Order, Prompt, Side};

/// Debug mode and the covert sensors.
#[derive(Resource, Reflect, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[reflect(Resource)]
#[serde(deny_unknown_fields)]
pub struct Switches {
    pub debug: bool,
    pub covert_sensors: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Switch {
    Debug,
    CovertSensors,
    Invulnerability,
}

pub(super) fn quit_or_debug(mut context: PhaseContext, mut switches: ResMut<Switches>) {
    match context.state.order.take_if(|order| matches!(order, Order::Quit | Order::Debug)) {
        Some(Order::Quit) => context.end(Ending::Quit),
        Some(_) => flip(Switch::Debug, &mut switches.debug, &mut context.events),
        None => {}
    }
}

/// Skirmish's cheats use up no step, so the phase that was asking asks again.
pub(super) fn free_cheats(
    mut context: PhaseContext,
    mut combat: Combat,
    mut switches: ResMut<Switches>,
    protected: Query<&Side, With<Invulnerable>>,
) {
    let (Some(Order::Cheat(cheat)), Some(player)) = (context.state.order.take(), combat.player()) else { return };
    let events = &mut *context.events;
    match cheat {
        Cheat::Invulnerable => {
            flip_invulnerability(player, protected.contains(player.entity), &mut combat.commands, events)
        }
        Cheat::Sensors => flip(Switch::CovertSensors, &mut switches.covert_sensors, events),
        Cheat::Debug => flip(Switch::Debug, &mut switches.debug, events),
        Cheat::Slipstream(to) => {
            combat.commands.entity(player.entity).insert(to);
            events.push(Event::Slipstreamed { ship: player.id });
            events.push(Event::Moved { ship: player.id, from: player.at, to });
        }
        Cheat::Cannon(aim) => {
            let target = combat.all().find(|ship| aim == Aim::Ship(ship.id) || aim == Aim::Sector(ship.at));
            if let Some(target) = target {
                combat.fire_cannon(player, target, events);
            }
        }
    }
}

/// A visit to Duel's menu ends as a pass, which uses up the step.
pub(super) fn hidden_menu(
    mut context: PhaseContext,
    mut combat: Combat,
    mut switches: ResMut<Switches>,
    protected: Query<&Side, With<Invulnerable>>,
) {
    let (Some(order), Some(player)) = (context.state.order.take(), combat.player()) else { return };
    match order {
        Order::Cheat(Cheat::Debug) => flip(Switch::Debug, &mut switches.debug, &mut context.events),
        Order::Cheat(_) => {
            flip_invulnerability(player, protected.contains(player.entity), &mut combat.commands, &mut context.events)
        }
        _ => {}
    }
    let was_open = context.state.answered == Some(Prompt::Cheat);
    if order == Order::OpenHiddenMenu || (was_open && order != Order::LeaveHiddenMenu) {
        context.ask(Prompt::Cheat);
    } else {
        context.state.order = Some(Order::Pass);
    }
}

fn flip(switch: Switch, state: &mut bool, events: &mut EventBuffer) {
    *state = !*state;
    events.push(Event::Switched { switch, on: *state });
}

fn flip_invulnerability(player: Combatant, mut on: bool, commands: &mut Commands, events: &mut EventBuffer) {
    flip(Switch::Invulnerability, &mut on, events);
    let mut ship = commands.entity(player.entity);
    if on {
        ship.insert(Invulnerable {});
    } else {
        ship.remove::<Invulnerable>();
    }
}
