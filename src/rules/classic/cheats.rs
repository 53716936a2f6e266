//! Quitting, debug mode and the cheats: orders that any prompt takes.

use bevy_ecs::prelude::*;

use super::combat::{Combat, Combatant};
use crate::rules::{
    Aim, Cheat, Event, EventBuffer, Invulnerable, Order, PhaseContext, Prompt, Side, Switch, Switches, flip,
};

/// Skirmish's cheats use up no step, so the phase that was asking asks again.
pub(in crate::rules) fn free_cheats(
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
pub(in crate::rules) fn hidden_menu(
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

fn flip_invulnerability(player: Combatant, mut on: bool, commands: &mut Commands, events: &mut EventBuffer) {
    flip(Switch::Invulnerability, &mut on, events);
    let mut ship = commands.entity(player.entity);
    if on {
        ship.insert(Invulnerable {});
    } else {
        ship.remove::<Invulnerable>();
    }
}
