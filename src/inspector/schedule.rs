//! The Turn tab: the real schedule, stepped one phase at a time, with what each phase did.

use std::collections::BTreeMap;

use bevy::prelude::{KeyCode, World};
use bevy_egui::egui::{self, Ui};
use serde_json::Value;

use super::systems::{self, Systems};
use super::tree::{Node, section};
use crate::play::Game;
use crate::record::Record;
use crate::rules::versus::VersusEvent;
use crate::rules::war::WarEvent;
use crate::rules::{Event, Phase, Scene, ShipId, SystemAccess, Watcher};
use crate::ui::keys::Keys;
use crate::ui::theme::{Palette, size, space};
use crate::ui::widgets::{self, Button, bold};
use crate::words;

/// Enough orders to cover the last run of every phase.
const RECENT_STEPS: usize = 8;
const MOST_LINES: usize = 10;

/// What a phase did the last time that it ran.
#[derive(Default)]
struct Run {
    /// Each as a sentence, and as its fields.
    events: Vec<(String, Value)>,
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
            ui.add_space(space::GAP);
            let (status, colour) = match (phase == turn.phase, turn.awaiting) {
                (true, Some(_)) => ("  waiting for an order", palette.amber),
                (true, None) => ("  runs next", palette.amber),
                (false, _) => ("", palette.green),
            };
            let heading = ui.label(bold(format!("{phase:?}{status}"), size::BODY * widgets::scale(ui), colour));
            if has_run && self.is_stepping && self.trace.runs.last().is_some_and(|(ran, _)| *ran == phase) {
                heading.scroll_to_me(Some(egui::Align::Center));
            }
            for (index, system) in systems.iter().enumerate().filter(|(_, system)| system.phase == phase) {
                section(ui, &system.name, index, false, |ui| systems::show_access(ui, system));
            }
            if let Some((_, run)) = self.trace.runs.iter().rev().find(|(ran, _)| *ran == phase) {
                ui.push_id(phase as u8, |ui| run.show(ui));
            }
        }
    }
}

impl Run {
    fn show(&self, ui: &mut Ui) {
        let palette = Palette::of(ui.ctx());
        for (index, (sentence, fields)) in self.events.iter().enumerate().take(MOST_LINES) {
            let id = ui.id().with(index);
            let is_open = ui.data(|data| data.get_temp(id)).unwrap_or(false);
            let line = ui.add(
                egui::Label::new(egui::RichText::new(sentence).small().color(palette.text))
                    .wrap()
                    .sense(egui::Sense::click()),
            );
            widgets::register(ui, sentence, &line);
            if line.on_hover_text("Click for this event's fields.").clicked() {
                ui.data_mut(|data| data.insert_temp(id, !is_open));
            }
            if is_open {
                ui.indent(index, |ui| Node::of_json("", fields).show_parts(ui));
            }
        }
        for change in self.changes.iter().take(MOST_LINES) {
            widgets::text(ui, change, size::SMALL, palette.blue);
        }
        let more = self.events.len().saturating_sub(MOST_LINES) + self.changes.len().saturating_sub(MOST_LINES);
        if more > 0 {
            widgets::text(ui, format!("and {more} more"), size::SMALL, palette.dim);
        }
    }
}

fn runs(record: &Record) -> Vec<(Phase, Run)> {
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
