//! What each phase of the latest turn did, worked out from the record.

use std::collections::BTreeMap;

use serde_json::Value;

use super::tree::Node;
use crate::record::Record;
use crate::rules::versus::VersusEvent;
use crate::rules::war::WarEvent;
use crate::rules::{Event, Phase, Scene, ShipId, Watcher};
use crate::words;

/// Enough orders to cover the last run of every phase.
const RECENT_STEPS: usize = 8;

/// What a phase did the last time that it ran.
#[derive(Default)]
pub(super) struct Run {
    /// Each as a sentence, and as its fields.
    pub events: Vec<(String, Value)>,
    pub changes: Vec<String>,
}

pub(super) fn runs(record: &Record) -> Vec<(Phase, Run)> {
    let first = record.steps.len().saturating_sub(RECENT_STEPS);
    let mut scene = record.scene_after(first);
    let mut watcher = Watcher::new(scene.clone());
    watcher.reveal = true;
    let (mut runs, mut run, mut before) = (Vec::new(), Run::default(), values(&scene));
    for event in record.steps[first..].iter().flat_map(|step| &step.events) {
        let phase = scene.turn.phase;
        let told = (sentence(event, &watcher), serde_json::json!(event));
        scene.apply(event);
        watcher.apply(event);
        match event {
            // What came before was on another board.
            Event::War(WarEvent::BattleBegan { .. } | WarEvent::Returned { .. })
            | Event::Versus(VersusEvent::SidesSwapped) => {
                (runs, run, before) = (Vec::new(), Run::default(), values(&scene));
            }
            Event::Prompt { .. } | Event::Turn { .. } => continue,
            Event::Phase { .. } => {}
            _ => run.events.push(told),
        }
        if matches!(event, Event::Phase { .. } | Event::Ended { .. }) {
            let after = values(&scene);
            let changed =
                after.iter().filter_map(|(path, new)| Some((path, before.get(path).filter(|old| *old != new)?, new)));
            run.changes = changed.map(|(path, old, new)| format!("{path}: {old} → {new}")).collect();
            runs.push((phase, std::mem::take(&mut run)));
            before = after;
        }
    }
    runs
}

/// The log's line. An event that the log leaves out is told by its name, which is in the past tense.
fn sentence(event: &Event, before: &Watcher) -> String {
    if let Some(line) = words::narrate(event, before).into_iter().next() {
        return line.text;
    }
    let fields = serde_json::json!(event);
    let deed = fields["type"].as_str().unwrap_or_default().replace('_', " ");
    match fields["ship"].as_u64().and_then(|id| before.identity(ShipId(id as u32))) {
        Some((class, _, parts)) => format!("{} {deed}.", words::ship_name(class, parts)),
        None => format!("{}.", words::capitalised(&deed)),
    }
}

/// Every value of every ship, by a path such as `#2 hull.now`.
fn values(scene: &Scene) -> BTreeMap<String, String> {
    fn flatten(path: String, value: Value, leaves: &mut BTreeMap<String, String>) {
        match value {
            Value::Object(fields) => {
                fields.into_iter().for_each(|(name, field)| flatten(format!("{path}.{name}"), field, leaves))
            }
            leaf => {
                leaves.insert(
                    path.replace(".parts", "").replacen('.', " ", 1),
                    format!("{:.24}", Node::of_json("", &leaf).line()),
                );
            }
        }
    }
    let mut leaves = BTreeMap::new();
    scene.ships_here().for_each(|ship| {
        flatten(format!("#{}", ship.id.0), serde_json::to_value(ship).unwrap_or_default(), &mut leaves)
    });
    leaves
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tactics::Captain;
    use crate::tests::harness::Game;

    #[test]
    fn a_battles_first_prompt_has_its_own_events_as_sentences_and_none_of_the_maps() {
        let mut game = Game::from_source("war", 1);
        while game.record.scene().engagement.is_none() {
            game.fly(Captain::Ace, 1);
        }
        let (runs, phases) = (runs(&game.record), Vec::from_iter(Phase::all_of(game.record.scene().galaxy.rules)));
        let mut events = runs.iter().flat_map(|(_, run)| &run.events);
        assert!(runs.iter().all(|(phase, _)| phases.contains(phase)));
        assert!(events.clone().all(|(_, fields)| fields["type"] != "course_taken"));
        assert!(events.any(|(sentence, fields)| fields["type"] == "aimed" && sentence.ends_with(" 1 aimed.")));
    }
}
