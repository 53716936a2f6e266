//! Bringing the battles of a version 2 record to version 3, in which items are listed and events carry their results.
//!
//! Its tables describe the past, so they never change.

use serde_json::{Map, Value, json};

use crate::rules::engagement::{ActionKind, EngagementEvent, Power};
use crate::rules::{Event, Scene, Ship, Side};

/// Each component that became an item: its name, the item's key, and the number that it usually held.
#[rustfmt::skip]
const ITEMS: [(&str, &str, u64); 32] = [
    ("antiproton", "antiproton", 0), ("first_strike", "first_strike", 0), ("plasma_launcher", "plasma", 2),
    ("web_spinner", "web", 2), ("ramming_prow", "prow", 2), ("mine_layer", "mines", 2), ("transposer", "swap", 0),
    ("scrambler", "scrambler", 2), ("repulsor", "repulsor", 2), ("piercing", "piercing", 0),
    ("concussion", "concussion", 0), ("core_breach", "core_breach", 2), ("replicator", "replicator", 0),
    ("twin_tractor", "twin_tractor", 0), ("long_tractor", "long_tractor", 0), ("mass_driver", "mass_driver", 2),
    ("dynamo", "dynamo", 0), ("reflector", "reflector", 3), ("colony_shield", "colony_shield", 1),
    ("marines", "marines", 2), ("phaser_bank", "phaser_bank", 0), ("warheads", "warheads", 2),
    ("emitters", "emitters", 0), ("thrusters", "thrusters", 0), ("shield_booster", "shield_booster", 0),
    ("shear", "shear", 1), ("scavenger", "scavenger", 0), ("arc_coil", "arc_coil", 2), ("spread", "spread", 0),
    ("immovable", "immovable", 0), ("holding_beam", "holding_beam", 2), ("shield_projector", "shield_projector", 2),
];

/// The modules that were known by a component which stays: that component, and the module's key.
const LENDERS: [(&str, &str); 3] =
    [("cloak", "cloak"), ("transwarp_range", "transwarp"), ("borg_adaptation", "adaptation")];

/// Every ship within a value.
pub(super) fn upgrade_ships(value: &mut Value) {
    match value {
        Value::Object(members) => match members.get_mut("parts") {
            Some(Value::Object(parts)) => upgrade_parts(parts),
            _ => members.values_mut().for_each(upgrade_ships),
        },
        Value::Array(list) => list.iter_mut().for_each(upgrade_ships),
        _ => {}
    }
}

fn upgrade_parts(parts: &mut Map<String, Value>) {
    let mut items = Vec::new();
    for (component, key, usual) in ITEMS {
        items.extend(parts.remove(component).map(|value| match value.as_u64() {
            Some(rating) if rating != usual => json!({ "item": key, "rating": rating }),
            _ => key.into(),
        }));
    }
    if let Some(Value::Object(power)) = parts.get_mut("power") {
        // These were flags, and are now a list that only the events can give.
        power.remove("used");
        items.extend(
            LENDERS.into_iter().filter(|(component, _)| parts.contains_key(*component)).map(|(_, key)| key.into()),
        );
    }
    parts.insert("items".into(), items.into());
}

/// Leaves room for the results that [`add_results`] works out.
pub(super) fn upgrade_event(event: &mut Value) {
    let lends = match event["module"].as_str() {
        Some("cloak") => json!("cloak"),
        Some("transwarp") => json!({ "transwarp_range": 3 }),
        Some("adaptation") => json!({ "borg_adaptation": 0 }),
        _ => Value::Null,
    };
    let blanks = match event["type"].as_str() {
        Some("acted") => vec![("power", json!(0)), ("torpedoes", json!(0))],
        Some("power_gained") => vec![("power", json!(0))],
        Some("reloaded") => vec![("torpedoes", json!(0))],
        Some("adapted") => vec![("learnt", json!({}))],
        Some("fitted" | "stowed") => vec![("lends", lends)],
        _ => return upgrade_ships(event),
    };
    for (key, value) in blanks {
        event[key] = value;
    }
}

pub(super) fn add_results(event: &mut Event, before: &Scene) {
    let Some((ship, power)) = before.player().and_then(|ship| Some((ship, ship.parts.power.as_ref()?))) else { return };
    let load = ship.parts.photon_torpedoes.unwrap_or_default();
    match event {
        Event::Engagement(EngagementEvent::Acted { action, power: left, torpedoes }) => {
            *left = power.now.saturating_sub(cost(action.kind(), ship, power));
            *torpedoes = load.now.saturating_sub((action.kind() == ActionKind::Torpedo).into());
        }
        Event::Engagement(EngagementEvent::PowerGained { power: now }) => *now = power.max.min(power.now + 1),
        Event::Engagement(EngagementEvent::Reloaded { torpedoes }) => *torpedoes = load.max.min(load.now + 1),
        Event::Engagement(EngagementEvent::Adapted { ship, weapon, learnt }) => {
            let Some(ship) = before.ship(*ship) else { return };
            *learnt = ship.parts.borg_adaptation.as_ref().map(|adaptation| adaptation.weapons).unwrap_or_default();
            (0..if ship.side == Side::Enemy { 1 } else { 2 }).for_each(|_| learnt.count(*weapon));
        }
        Event::Edited { now: Some(edited), .. } => {
            if let Some(own) = &mut edited.parts.power {
                own.used.clone_from(&power.used);
            }
        }
        _ => {}
    }
}

/// What the player was charged.
fn cost(kind: ActionKind, ship: &Ship, power: &Power) -> u32 {
    let has = |key: &str| ship.parts.items.all().any(|item| item.key() == key);
    let name = |kind: ActionKind| kind.basic().err().map_or("", |item| item.key());
    let is_travel = |kind: ActionKind| kind == ActionKind::Move || name(kind) == "transwarp";
    let travels = power.used.iter().filter(|&&kind| is_travel(kind)).count();
    let is_free = match kind {
        _ if is_travel(kind) => travels <= usize::from(has("thrusters")),
        ActionKind::Push | ActionKind::Pull => has("long_tractor") || power.used.iter().any(|kind| kind.is_tractor()),
        ActionKind::Phasers => has("phaser_bank"),
        ActionKind::Torpedo => has("replicator"),
        ActionKind::Board => return if has("marines") { 1 } else { 2 },
        _ => ["web", "repulsor"].contains(&name(kind)),
    };
    u32::from(!is_free)
}

/// Gives the saved position what only the position that the events lead to has.
pub(super) fn add_actions_taken(saved: &mut Scene, led_to: Scene) {
    let used = led_to.player().and_then(|ship| ship.parts.power.as_ref()).map(|power| power.used.clone());
    if let Some(power) = saved.ships.iter_mut().find_map(|ship| ship.parts.power.as_mut()) {
        power.used = used.unwrap_or_default();
    }
    if let Some((saved, led_to)) = saved.engagement.as_mut().zip(led_to.engagement) {
        saved.take_undo_from(*led_to);
    }
}
