//! Quitting, debug mode and the cheats: orders that any prompt takes.

use bevy::ecs::prelude::*;
use bevy::reflect::Reflect;
use serde::{Deserialize, Serialize};

use super::combat::{Fleet, Gunner};
use super::engine::Desk;
use super::event::Journal;
use super::{Aim, Cheat, Ending, Event, Invulnerable, Order, Prompt, Side};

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

pub(super) fn quit_or_debug(mut desk: Desk, mut switches: ResMut<Switches>) {
    match desk.flow.order.take_if(|order| matches!(order, Order::Quit | Order::Debug)) {
        Some(Order::Quit) => desk.end(Ending::Quit),
        Some(_) => flip(Switch::Debug, &mut switches.debug, &mut desk.journal),
        None => {}
    }
}

/// Skirmish's cheats use up no step, so the phase that was asking asks again.
pub(super) fn free_cheats(
    mut desk: Desk,
    mut fleet: Fleet,
    mut switches: ResMut<Switches>,
    protected: Query<&Side, With<Invulnerable>>,
) {
    let (Some(Order::Cheat(cheat)), Some(player)) = (desk.flow.order.take(), fleet.player()) else { return };
    let journal = &mut *desk.journal;
    match cheat {
        Cheat::Invulnerable => {
            flip_invulnerability(player, protected.contains(player.entity), &mut fleet.commands, journal)
        }
        Cheat::Sensors => flip(Switch::CovertSensors, &mut switches.covert_sensors, journal),
        Cheat::Debug => flip(Switch::Debug, &mut switches.debug, journal),
        Cheat::Slipstream(to) => {
            fleet.commands.entity(player.entity).insert(to);
            journal.tell(Event::Slipstreamed { ship: player.id });
            journal.tell(Event::Moved { ship: player.id, from: player.at, to });
        }
        Cheat::Cannon(aim) => {
            let target = fleet.all().find(|ship| aim == Aim::Ship(ship.id) || aim == Aim::Sector(ship.at));
            if let Some(target) = target {
                fleet.fire_cannon(player, target, journal);
            }
        }
    }
}

/// A visit to Duel's menu ends as a pass, which uses up the step.
pub(super) fn hidden_menu(
    mut desk: Desk,
    mut fleet: Fleet,
    mut switches: ResMut<Switches>,
    protected: Query<&Side, With<Invulnerable>>,
) {
    let (Some(order), Some(player)) = (desk.flow.order.take(), fleet.player()) else { return };
    match order {
        Order::Cheat(Cheat::Debug) => flip(Switch::Debug, &mut switches.debug, &mut desk.journal),
        Order::Cheat(_) => {
            flip_invulnerability(player, protected.contains(player.entity), &mut fleet.commands, &mut desk.journal)
        }
        _ => {}
    }
    let was_open = desk.flow.answered == Some(Prompt::Cheat);
    if order == Order::OpenHiddenMenu || (was_open && order != Order::LeaveHiddenMenu) {
        desk.ask(Prompt::Cheat);
    } else {
        desk.flow.order = Some(Order::Pass);
    }
}

fn flip(switch: Switch, state: &mut bool, journal: &mut Journal) {
    *state = !*state;
    journal.tell(Event::Switched { switch, on: *state });
}

fn flip_invulnerability(player: Gunner, mut on: bool, commands: &mut Commands, journal: &mut Journal) {
    flip(Switch::Invulnerability, &mut on, journal);
    let mut ship = commands.entity(player.entity);
    if on {
        ship.insert(Invulnerable {});
    } else {
        ship.remove::<Invulnerable>();
    }
}
