//! The Turn tab: the real schedule, stepped one phase at a time, with what each phase did.

use std::collections::BTreeMap;

use bevy::prelude::{KeyCode, World};
use bevy_egui::egui::{self, RichText, Ui};
use serde_json::Value;

use super::Inspector;
use crate::play::Game;
use crate::record::Record;
use crate::rules::{Event, Phase, Scene};
use crate::ui::keys::Keys;
use crate::ui::theme::Palette;
use crate::ui::widgets::{self, Button, bold};

/// Enough orders to cover the last run of every phase.
const RECENT_STEPS: usize = 8;
const MOST_LINES: usize = 10;

/// What a phase did the last time that it ran.
#[derive(Default)]
struct Run {
    events: Vec<String>,
    changes: Vec<String>,
}

#[derive(Default)]
pub(super) struct Trace {
    /// How many steps the game had when this was worked out, and how many events the last had.
    made_at: (usize, usize),
    runs: Vec<(Phase, Run)>,
}

pub(super) fn show(ui: &mut Ui, world: &mut World, inspector: &mut Inspector) {
    let palette = Palette::of(ui.ctx());
    let rules = world.resource::<Game>().record.scene().galaxy.rules;
    let phases = Phase::systems_of(rules, world);
    let by_key = world.resource_mut::<Keys>().take(KeyCode::KeyN);
    let mut game = world.resource_mut::<Game>();
    let turn = game.record.scene().turn;

    ui.add_space(2.0);
    widgets::toggle(ui, "Pause between phases", &mut inspector.is_stepping);
    let refusal = match (inspector.is_stepping, turn.is_running()) {
        (false, _) => Some("Turn on the pause first."),
        (true, false) => Some("The schedule is waiting for an order: give one on the board."),
        (true, true) => None,
    };
    if Button::new(&format!("Run {:?}", turn.phase)).key("N").wide(ui).primary(true).unless(refusal).clicked(ui)
        || (by_key && refusal.is_none())
    {
        game.phases_allowed = Some(1);
    }

    let made_at = (game.record.steps.len(), game.record.last_events().len());
    if inspector.trace.made_at != made_at {
        inspector.trace = Trace { made_at, runs: runs(&game.record) };
    }
    ui.spacing_mut().item_spacing.y = 2.0;
    for (phase, systems) in phases {
        ui.add_space(5.0);
        let (status, colour) = match (phase == turn.phase, turn.awaiting) {
            (true, Some(_)) => ("  waiting for an order", palette.amber),
            (true, None) => ("  runs next", palette.amber),
            (false, _) => ("", palette.green),
        };
        ui.label(bold(format!("{phase:?}{status}"), 13.0, colour));
        widgets::text(ui, systems.join(" › "), 12.0, palette.dim);
        for (_, run) in inspector.trace.runs.iter().rev().filter(|(ran, _)| *ran == phase).take(1) {
            for (lines, colour) in [(&run.events, palette.text), (&run.changes, palette.blue)] {
                lines.iter().take(MOST_LINES).for_each(|line| {
                    drop(ui.add(egui::Label::new(RichText::new(line).size(12.0).color(colour)).wrap()))
                });
                (lines.len() > MOST_LINES)
                    .then(|| widgets::text(ui, format!("and {} more", lines.len() - MOST_LINES), 12.0, palette.dim));
            }
        }
    }
}

fn runs(record: &Record) -> Vec<(Phase, Run)> {
    let first = record.steps.len().saturating_sub(RECENT_STEPS);
    let mut scene = record.scene_after(first);
    let (mut runs, mut run, mut before) = (Vec::new(), Run::default(), values(&scene));
    for event in record.steps[first..].iter().flat_map(|step| &step.events) {
        let phase = scene.turn.phase;
        scene.apply(event);
        match event {
            Event::Prompt { .. } | Event::Turn { .. } => continue,
            Event::Phase { .. } => {}
            Event::Edited { ship, .. } => run.events.push(format!("edited, ship:{}", ship.0)),
            _ => run.events.push(format!(
                "{:.160}",
                serde_json::to_string(event)
                    .unwrap_or_default()
                    .replace(['"', '{', '}'], "")
                    .replace(',', ", ")
                    .replace("type:", "")
            )),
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

/// Every value of every ship, by a path such as `#2 hull.now`.
fn values(scene: &Scene) -> BTreeMap<String, String> {
    fn flatten(path: String, value: Value, leaves: &mut BTreeMap<String, String>) {
        match value {
            Value::Object(fields) => {
                fields.into_iter().for_each(|(name, field)| flatten(format!("{path}.{name}"), field, leaves))
            }
            leaf => drop(
                leaves.insert(path.replace(".parts", "").replacen('.', " ", 1), format!("{:.24}", leaf.to_string())),
            ),
        }
    }
    let mut leaves = BTreeMap::new();
    scene.ships_here().for_each(|ship| {
        flatten(format!("#{}", ship.id.0), serde_json::to_value(ship).unwrap_or_default(), &mut leaves)
    });
    leaves
}
