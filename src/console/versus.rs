//! A match's readouts in the terminal.

use serde_json::{Value, json};

use super::engagement;
use crate::rules::{Prompt, Scene, View};
use crate::words::{self, ship_name, versus};

pub(super) fn status(view: &View) -> Vec<String> {
    let mut lines =
        if view.turn().awaiting == Some(Prompt::Manoeuvre) { raiders(view) } else { engagement::status(view) };
    let Some(player) = view.commander_to_act() else { return lines };
    let standings =
        versus::standings(view).into_iter().filter_map(|(player, round)| Some(format!("{player} {}", round?.harm)));
    lines.push(format!("Harm done: {}.", standings.collect::<Vec<_>>().join(", ")));
    lines.push(format!(
        "== {}: your go, with the {} ==",
        player.to_string().to_uppercase(),
        versus::side_of(player, view)
    ));
    lines
}

fn raiders(view: &View) -> Vec<String> {
    let Some(position) = view.position() else { return Vec::new() };
    let cruiser = position.player();
    let mut lines = vec![format!(
        "Turn {}. The cruiser is at {}: {}. {}",
        position.turn,
        cruiser.at,
        super::battle::gauges(&cruiser.ship.parts),
        words::objective(view)
    )];
    lines.extend(engagement::threats(view, |ship| ship.parts.aim.is_some(), "the cruiser"));
    lines.extend(position.without_orders().map(|unit| {
        let abilities =
            words::abilities(&unit.ship.parts, view.rules()).into_iter().map(|(name, line)| format!("{name} {line}"));
        format!(
            "  {} at {} needs orders. {}.",
            ship_name(unit.ship.class, &unit.ship.parts),
            unit.at,
            abilities.collect::<Vec<_>>().join("; ")
        )
    }));
    lines
}

pub(super) fn legal(view: &View) -> Vec<String> {
    let position = view.position().filter(|_| view.turn().awaiting == Some(Prompt::Manoeuvre));
    let manoeuvres =
        position.iter().flat_map(|position| position.without_orders().flat_map(|unit| position.manoeuvres(unit)));
    manoeuvres.map(|manoeuvre| manoeuvre.to_string()).chain(engagement::legal(view)).collect()
}

pub(super) fn add_to_state(scene: &Scene, state: &mut Value) {
    engagement::add_to_state(scene, state);
    let view = View::of(scene.clone());
    state["to_act"] = json!(view.commander_to_act());
    state["raiders"] = json!(view.versus().map(|versus| versus.raiders()));
    state["rounds"] = json!(versus::standings(&view).map(|(_, round)| round));
}

pub(super) fn add_to_ship(parts: &crate::rules::Parts, ship: &mut Value) {
    engagement::add_to_ship(parts, ship);
    ship["commander"] = json!(parts.commander);
}
