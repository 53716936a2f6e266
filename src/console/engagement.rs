//! Engagement's readouts in the terminal.

use serde_json::{Value, json};

use super::battle;
use crate::rules::engagement::EngagementOrder;
use crate::rules::{Cause, Parts, Scene, Ship, Side, View};
use crate::tactics::engagement::{Preview, Victim};
use crate::words::engagement::{bonus, in_a_list, losses, thing_at};
use crate::words::{self, ship_name};

pub(super) fn status(view: &View) -> Vec<String> {
    let mut lines = battle::roster(view, 0);
    let (Some(position), Some(preview), None) = (view.position(), Preview::of(view, &[]), view.turn().ending) else {
        return lines;
    };
    let free_move = if position.power.used.impulse { "" } else { " and a free move" };
    lines.push(format!(
        "Power {}{free_move}, torpedoes {}, resolve {}. {}",
        position.power.now,
        position.torpedoes,
        position.resolve,
        words::objective(view)
    ));
    lines.extend(bonus(view).map(|(goal, _)| format!("Optional: {goal}.")));
    lines.extend(view.enemies().map(|enemy| threat(enemy, view, &preview)));
    lines.extend(
        position.arriving().map(|unit| {
            format!("  {} arrives at {} next turn.", ship_name(unit.ship.class, &unit.ship.parts), unit.at)
        }),
    );
    lines
}

fn threat(enemy: &Ship, view: &View, preview: &Preview) -> String {
    let victim = |victim: &Victim| match *victim {
        Victim::Ship { id, loss, .. } => {
            let name = view.ship(id).map(|ship| thing_at(view, ship.at)).unwrap_or_default();
            format!("{name} ({})", losses(loss))
        }
        Victim::Terrain { kind, at } => format!("the {kind} at {at}"),
    };
    let shots = &preview.shots;
    let victims: Vec<_> =
        shots.iter().filter(|shot| shot.ship == enemy.id).flat_map(|shot| &shot.victims).map(victim).collect();
    let parts = &enemy.parts.engagement;
    let intent = match parts.aim.zip(parts.attack) {
        Some((aim, attack)) => {
            let hits = if victims.is_empty() { "nothing".into() } else { in_a_list(&victims) };
            format!("{} {}, hitting {hits}", attack.kind.weapon().name(), aim.direction)
        }
        None => parts.holding_beam.map_or("no aim".into(), |beam| format!("holds you within {}", beam.0)),
    };
    let marked = if parts.marked.is_some() { " (marked)" } else { "" };
    format!(
        "  {}{marked} at {}: {}; {intent}.",
        ship_name(enemy.class, &enemy.parts),
        enemy.at,
        battle::gauges(&enemy.parts)
    )
}

pub(super) fn forecast(view: &View) -> (Vec<String>, Value) {
    let Some(preview) = Preview::of(view, &[]) else { return Default::default() };
    let mut destroyed: Vec<_> =
        preview.lost_ships().filter(|(_, cause)| *cause != Cause::Captured).map(|(id, _)| id).collect();
    destroyed.sort_unstable();
    let mut lines = vec![format!("If you end now: hull {}, resolve {}.", preview.hull, preview.resolve)];
    let lost = destroyed.iter().filter_map(|&id| view.ship(id)).filter(|ship| ship.side != Side::Player);
    lines.extend(lost.map(|ship| format!("  {} is destroyed.", ship_name(ship.class, &ship.parts))));
    lines.extend(preview.ending.map(|ending| format!("  {}.", words::ending(ending, view.rules()).0)));
    (lines, json!({ "hull": preview.hull, "resolve": preview.resolve, "destroyed": destroyed }))
}

pub(super) fn legal(view: &View) -> Vec<String> {
    let position = view.position();
    let actions = position.iter().flat_map(|position| position.actions()).map(EngagementOrder::Act);
    let orders = actions.chain([EngagementOrder::Undo, EngagementOrder::End]);
    orders.filter(|&order| view.check(order.into()).is_ok()).map(|order| order.to_string()).collect()
}

pub(super) fn add_to_state(scene: &Scene, state: &mut Value) {
    let Some(engagement) = &scene.engagement else { return };
    let power = scene.player().and_then(|player| player.parts.engagement.power).unwrap_or_default();
    let arrivals = scene.mission.reinforcements.iter();
    state["power"] = json!(power.now);
    state["used"] = json!(power.used);
    state["resolve"] = json!(engagement.resolve);
    state["bonus"] = json!(engagement.bonus);
    state["deeds"] = json!(engagement.deeds);
    state["arrivals"] = arrivals
        .map(|wave| json!({ "id": wave.ship.id, "class": wave.ship.class, "at": wave.ship.at, "turn": wave.turn }))
        .collect();
}

pub(super) fn add_to_ship(parts: &Parts, ship: &mut Value) {
    battle::add_to_ship(parts, ship);
    let own = &parts.engagement;
    if let Some(torpedoes) = parts.photon_torpedoes {
        ship["torpedoes"] = json!(torpedoes.now);
        return;
    }
    ship["aim"] = json!(own.aim.map(|aim| aim.direction));
    ship["aim_distance"] = json!(own.aim.map(|aim| aim.distance));
    ship["marked"] = json!(own.marked.is_some());
    ship["faction"] = json!(own.faction);
}
