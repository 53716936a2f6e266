//! The developer's view: one line of JSON that hides nothing.

use serde_json::{Value, json};

use super::{Reply, rule_set};
use crate::record::Record;
use crate::rules::{Ending, PartRow, Rules, Scene, Ship};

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
    if let Some(hint) = &reply.hint {
        line["hint"] = hint.clone();
    }
    if let Some(legal) = rule_set::of(record.scene().galaxy.rules).legal {
        line["legal"] = json!(legal(&record.view()));
    }
    line
}

pub fn state(scene: &Scene) -> Value {
    let mut state = json!({
        "turn": scene.turn.number,
        "awaiting": scene.turn.awaiting,
        "outcome": scene.turn.ending.map(Ending::outcome),
        "ending": scene.turn.ending,
        "ships": scene.ships.iter().map(|each| ship(each, scene.galaxy.rules)).collect::<Vec<_>>(),
        "terrain": scene.terrain,
        "debug": scene.switches.debug,
        "size": scene.galaxy.size,
        "objective": scene.mission.objective,
        "last_turn": scene.mission.last_turn,
    });
    (rule_set::of(scene.galaxy.rules).add_to_state)(scene, &mut state);
    state
}

fn ship(Ship { id, class, side, at, parts }: &Ship, rules: Rules) -> Value {
    let abilities: Value = PartRow::abilities(rules).filter_map(|row| Some((row.key, (row.to_json)(parts)?))).collect();
    let mut value = json!({ "id": id, "class": class, "side": side, "at": at, "cloaked": parts.is_cloaked(), "abilities": abilities });
    (rule_set::of(rules).add_to_ship)(parts, &mut value);
    value
}
