//! The Turn tab: the real schedule, stepped one phase at a time, with what each phase did.

use std::collections::BTreeMap;

use bevy::prelude::{KeyCode, World};
use bevy_egui::egui::{self, Ui};
use serde_json::Value;

use super::systems::{self, Systems};
use super::tree::{Node, section};
use crate::play::Game;
use crate::record::Record;
use crate::rules::{Event, Phase, Scene, SystemAccess};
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
struct Trace {
    /// How many steps the game had when this was worked out, and how many events the last had.
    made_at: (usize, usize),
    runs: Vec<(Phase, Run)>,
}

#[derive(Default)]
pub(super) struct TurnTab {
    pub is_stepping: bool,
    trace: Trace,
}

impl TurnTab {
    pub fn forget(&mut self) {
        self.trace = Trace::default();
    }

    pub fn show(&mut self, ui: &mut Ui, world: &mut World, systems: &mut Systems) {
        let systems = systems.of_game(world);
        let by_key = self.is_stepping && world.resource_mut::<Keys>().take(KeyCode::KeyN);
        let mut game = world.resource_mut::<Game>();
        let turn = game.record.scene().turn;
        widgets::toggle(ui, "Pause between phases", &mut self.is_stepping);
        let refusal = match (self.is_stepping, turn.is_running()) {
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
        let has_run = self.trace.made_at != made_at;
        if has_run {
            self.trace = Trace { made_at, runs: runs(&game.record) };
        }

        // The phases scroll by themselves, so that the buttons stay in reach.
        let list = egui::ScrollArea::vertical().id_salt("phases").auto_shrink(false);
        let room = ui.clip_rect().bottom() - ui.cursor().top() - 12.0;
        list.max_height(room).show(ui, |ui| self.phases(ui, game.record.scene(), systems, has_run));
    }

    fn phases(&self, ui: &mut Ui, scene: &Scene, systems: &[SystemAccess], has_run: bool) {
        let (palette, turn) = (Palette::of(ui.ctx()), scene.turn);
        ui.spacing_mut().item_spacing.y = 2.0;
        for phase in Phase::all_of(scene.galaxy.rules) {
            ui.add_space(7.0);
            let (status, colour) = match (phase == turn.phase, turn.awaiting) {
                (true, Some(_)) => ("  waiting for an order", palette.amber),
                (true, None) => ("  runs next", palette.amber),
                (false, _) => ("", palette.green),
            };
            let heading = ui.label(bold(format!("{phase:?}{status}"), 14.0 * widgets::scale(ui), colour));
            if has_run && self.is_stepping && self.trace.runs.last().is_some_and(|(ran, _)| *ran == phase) {
                heading.scroll_to_me(Some(egui::Align::Center));
            }
            for (index, system) in systems.iter().enumerate().filter(|(_, system)| system.phase == phase) {
                section(ui, &system.name, index, false, |ui| systems::show_access(ui, system));
            }
            let last_run = self.trace.runs.iter().rev().find(|(ran, _)| *ran == phase);
            for (lines, colour) in
                last_run.into_iter().flat_map(|(_, run)| [(&run.events, palette.text), (&run.changes, palette.blue)])
            {
                for line in lines.iter().take(MOST_LINES) {
                    widgets::text(ui, line, 12.0, colour);
                }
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
            Event::Edited { ship, .. } => run.events.push(format!("EDITED ship {}", ship.0)),
            _ => run.events.push(format!("{:.160}", describe(event))),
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

/// Its type, and then its fields.
fn describe(event: &Event) -> String {
    let mut fields = serde_json::json!(event);
    let kind = fields.as_object_mut().and_then(|fields| fields.remove("type")).unwrap_or_default();
    format!("{} {}", kind.as_str().unwrap_or_default().to_uppercase(), Node::of_json("", &fields).line())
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
