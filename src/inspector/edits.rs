//! Making an edit part of the game, undoing it, and saying what came of it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use crate::play::{Files, Game, Playback};
use crate::record::Record;
use crate::rules::{Event, Impossible, Scene};
use crate::ui::theme::Palette;
use crate::ui::widgets::{self, Button};

const MESSAGE_SECONDS: f32 = 8.0;

#[derive(Default)]
pub(super) struct Edits {
    /// The board before each edit since the last order.
    earlier: Vec<Scene>,
    /// How many steps the game had after the last edit.
    steps: usize,
    message: Option<Message>,
}

struct Message {
    text: String,
    is_refusal: bool,
    seconds_left: f32,
}

impl Edits {
    /// Returns whether the rules took it.
    pub fn make(&mut self, world: &mut World, change: impl FnOnce(&mut Scene)) -> bool {
        self.remember(world, |record, world| record.edit(world, change))
    }

    /// For a change that has been made to the entities themselves. If it is refused, they are put back.
    pub fn adopt(&mut self, world: &mut World) {
        self.remember(world, Record::adopt_edits);
    }

    pub fn say(&mut self, result: Result<String, String>) {
        self.message = Some(Message {
            is_refusal: result.is_err(),
            text: result.unwrap_or_else(|reason| reason),
            seconds_left: MESSAGE_SECONDS,
        });
    }

    fn remember(
        &mut self,
        world: &mut World,
        edit: impl FnOnce(&mut Record, &mut World) -> Result<Vec<Event>, Impossible>,
    ) -> bool {
        let before = world.resource::<Game>().record.scene().clone();
        let has_changed = self.apply(world, edit);
        self.earlier.extend(has_changed.then_some(before));
        has_changed
    }

    fn apply(
        &mut self,
        world: &mut World,
        edit: impl FnOnce(&mut Record, &mut World) -> Result<Vec<Event>, Impossible>,
    ) -> bool {
        world.resource_scope(|world, mut game: Mut<Game>| {
            let result =
                edit(&mut game.record, world).inspect_err(|reason| self.say(Err(format!("Refused: {reason}."))));
            let Some(events) = result.ok().filter(|events| !events.is_empty()) else { return false };
            (self.message, self.steps) = (None, game.record.steps.len());
            world.resource_mut::<Playback>().enqueue(&events);
            world.resource_mut::<Files>().keep(&mut game.record);
            true
        })
    }

    /// The undo button, with the last message beside it.
    pub fn show(&mut self, ui: &mut Ui, world: &mut World) {
        if world.resource::<Game>().record.steps.len() != self.steps {
            self.earlier.clear();
        }
        self.message
            .iter_mut()
            .for_each(|message| message.seconds_left -= world.resource::<Time<Real>>().delta_secs().min(0.25));
        self.message.take_if(|message| message.seconds_left <= 0.0);
        ui.horizontal_centered(|ui| {
            let refusal = self.earlier.is_empty().then_some("Nothing has been edited since the last order.");
            if Button::new("Undo edit").height(28.0).unless(refusal).clicked(ui)
                && let Some(Scene { ships, terrain, war, .. }) = self.earlier.pop()
            {
                let restore = |scene: &mut Scene| (scene.ships, scene.terrain, scene.war) = (ships, terrain, war);
                self.apply(world, |record, world| record.edit(world, restore));
            }
            let Some(message) = &self.message else { return };
            let palette = Palette::of(ui.ctx());
            let text = egui::RichText::new(&message.text).small().color(if message.is_refusal {
                palette.red
            } else {
                palette.green
            });
            let response = ui.add(egui::Label::new(text).wrap());
            widgets::register(ui, &message.text, &response.on_hover_text(&message.text));
            ui.ctx().request_repaint();
        });
    }
}
