//! The developer's view: one line of JSON that hides nothing.

use serde_json::{Value, json};

use super::Reply;
use crate::record::Record;
use crate::rules::patrol::Score;
use crate::rules::{Ending, Scene, Ship};

pub(super) fn line(reply: &Reply, record: &Record) -> Value {
    let log: Vec<_> = reply.log.iter().map(|line| &line.text).collect();
    let mut line =
        json!({ "refused": reply.refused, "events": reply.events, "state": state(record.scene()), "log": log });
    line["seed"] = json!(record.setup.seed);
    if let Some(text) = &reply.text {
        line["text"] = json!(text);
    }
    if let Some(forecast) = &reply.forecast {
        line["forecast"] = forecast.clone();
    }
    line
}

pub fn state(scene: &Scene) -> Value {
    let mut state = json!({
        "turn": scene.turn.number,
        "awaiting": scene.turn.awaiting,
        "outcome": scene.turn.ending.map(Ending::outcome),
        "ending": scene.turn.ending,
        "ships": scene.ships.iter().map(ship).collect::<Vec<_>>(),
        "terrain": scene.terrain,
        "debug": scene.switches.debug,
    });
    if let (Some(voyage), Some(score)) = (&scene.voyage, Score::of(scene)) {
        state["time_left"] = json!(voyage.time_left());
        state["score"] = json!(score.total());
    }
    state
}

fn ship(ship: &Ship) -> Value {
    let parts = &ship.parts;
    let mut value =
        json!({ "id": ship.id, "class": ship.class, "side": ship.side, "at": ship.at, "cloaked": parts.is_cloaked() });
    if let Some(hull) = parts.hull {
        value["hull"] = json!(hull.now);
        value["shields"] = json!(parts.shields_now());
    }
    if let Some(energy) = parts.energy {
        value["quadrant"] = json!(parts.quadrant);
        value["energy"] = json!(energy.now);
    }
    if let Some(damaged) = &parts.damaged_systems {
        value["shields"] = json!(parts.energy_in_shields());
        value["torpedoes"] = json!(parts.torpedoes_left());
        value["docked"] = json!(parts.docked.is_some());
        value["damaged"] = damaged.0.iter().map(|(system, _)| json!(system)).collect();
    }
    value
}
