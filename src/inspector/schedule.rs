//! The Turn tab: the real schedule, stepped one phase at a time, with what each phase did.

use bevy::prelude::{KeyCode, World};
use bevy_egui::egui::{self, Ui};

use super::runs::{Run, runs};
use super::systems::{self, Systems};
use super::tree::{Node, section};
use crate::play::Game;
use crate::rules::{Phase, Scene, SystemAccess};
use crate::ui::keys::Keys;
use crate::ui::theme::{Palette, size, space};
use crate::ui::widgets::{self, Button, bold};

const MOST_LINES: usize = 10;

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
