//! One line of JSON: the developer's view, which hides nothing, or a fair one.

use serde_json::{Value, json};

use super::{Reply, rule_set};
use crate::record::Record;
use crate::rules::patrol::ChartEntry;
use crate::rules::{Contact, Ending, Quadrant, Rules, Scene, Ship, View};

pub(super) fn line(reply: &Reply, record: &Record, is_fair: bool) -> Value {
    let log: Vec<_> = reply.log.iter().map(|line| &line.text).collect();
    let mut line = json!({ "refused": reply.refused, "log": log });
    if is_fair {
        // There is no seed, since the whole game can be worked out from it.
        (line["events"], line["state"]) = (json!(reply.noticed), known_state(record.view()));
    } else {
        (line["events"], line["state"]) = (json!(reply.events), state(record.scene()));
        line["seed"] = json!(record.setup.seed);
    }
    if let Some(text) = &reply.text {
        line["text"] = json!(text);
    }
    if let Some(forecast) = &reply.forecast {
        line["forecast"] = forecast.clone();
    }
    if let Some(debrief) = &reply.debrief {
        line["debrief"] = debrief.clone();
    }
    if let Some(hint) = &reply.hint {
        line["hint"] = hint.clone();
    }
    if let Some(legal) = rule_set::of(record.scene().galaxy.rules).legal {
        line["legal"] = json!(legal(&record.view()));
    }
    line
}

fn known_state(view: View) -> Value {
    let contact = |Contact { id, class, parts }: &Contact| {
        let mut value = json!({ "id": id, "class": class, "last_seen": parts.last_seen });
        (rule_set::of(view.rules()).add_to_ship)(parts, &mut value);
        value
    };
    let contacts: Value = view.contacts.iter().map(contact).collect();
    let chart = view.chart.as_ref().map(|chart| {
        let entry = |quadrant| {
            let ChartEntry { survey, starbases } = chart.entry(quadrant);
            json!({ "quadrant": quadrant, "survey": survey, "starbases": starbases })
        };
        ("chart".to_owned(), Quadrant::all().map(entry).collect())
    });
    let mut state = state(&view.into_known());
    state["contacts"] = contacts;
    chart.into_iter().for_each(|(key, entries)| state[key] = entries);
    state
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
    if let Some(goal) = scene.puzzle_goal() {
        state["goal"] = json!({ "most_loss": goal.most_loss, "destroy": goal.kills, "capture": goal.captures });
    }
    // A War's battle has the fields of both, and its own where they differ.
    let mut layers = vec![scene.game(), scene.galaxy.rules];
    layers.dedup();
    layers.into_iter().for_each(|rules| (rule_set::of(rules).add_to_state)(scene, &mut state));
    state
}

fn ship(Ship { id, class, side, at, parts }: &Ship, rules: Rules) -> Value {
    let mut value = json!({ "id": id, "class": class, "side": side, "at": at, "cloaked": parts.is_cloaked(), "abilities": parts.abilities_json() });
    if let Some(name) = &parts.name {
        value["name"] = json!(name);
    }
    (rule_set::of(rules).add_to_ship)(parts, &mut value);
    value
}
