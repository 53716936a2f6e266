//! One ship's entity, with the list of ships and the components that it can be given.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::components::{Change, ComponentEditor};
use super::edits::Edits;
use super::pieces::ship_name;
use super::systems::Systems;
use super::tree::Node;
use crate::play::Game;
use crate::presentation::ShownBy;
use crate::record::Record;
use crate::rules::{Ability, Fit, PartRow, Scene, Ship, ShipId};
use crate::ui::theme::{Palette, size};
use crate::ui::widgets::{self, Button};

#[derive(Default)]
pub(super) struct ShipPage {
    pub chosen: Option<ShipId>,
    /// Whether it shows the chosen ship's sprite, in place of the ship.
    shows_sprite: bool,
}

fn set_part(scene: &mut Scene, id: ShipId, ability: Ability, is_wanted: bool) {
    for ship in scene.ships.iter_mut().filter(|ship| ship.id == id) {
        // A component that a module lends goes with that module.
        let lender = ship.parts.items.all().find(|item| item.data().lends.is_some() && item.ability() == ability.key());
        lender.map_or(ability, Ability::Item).set(&mut ship.parts, is_wanted);
    }
}

/// The components and items that a ship lacks, and that the rules would let it have as things stand.
fn addable(record: &Record, ship: &Ship) -> Vec<Ability> {
    let rules = record.scene().galaxy.rules;
    let mut all = record.scene().content.abilities(rules, ship.side);
    all.extend(
        PartRow::all().filter(|row| row.fit != Fit::Ability && row.is_allowed(rules, ship.side)).map(Ability::Part),
    );
    all.retain(|&each| {
        !each.is_in(&ship.parts) && record.check_edit(|scene| set_part(scene, ship.id, each, true)).is_ok()
    });
    all.sort_by_key(|each| (!matches!(each, Ability::Part(_)), each.key()));
    all
}

impl ShipPage {
    pub fn of(id: ShipId) -> Self {
        Self { chosen: Some(id), shows_sprite: false }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        world: &mut World,
        editor: &mut ComponentEditor,
        edits: &mut Edits,
        systems: &mut Systems,
    ) {
        let record = &world.resource::<Game>().record;
        let scene = record.scene();
        let awaited = scene.mission.reinforcements.iter().find(|wave| Some(wave.ship.id) == self.chosen);
        let Some(ship) =
            awaited.map(|wave| &wave.ship).or(self.chosen.and_then(|id| scene.ship(id))).or(scene.ships.first())
        else {
            return;
        };
        let id = ship.id;
        self.chosen = Some(id);

        let (mut added, mut removes) = (None, false);
        ui.horizontal(|ui| {
            self.list(ui, scene, ship);
            if awaited.is_none() {
                added = add_menu(ui, record, ship);
                removes = Button::new("Remove").height(24.0).clicked(ui);
            }
        });
        if let Some(wave) = awaited {
            widgets::note(
                ui,
                format!(
                    "It arrives on turn {}. Until then it is no entity, but plain data in the Mission resource.",
                    wave.turn
                ),
            );
            return Node::of_json("", &serde_json::json!(wave.ship)).show_parts(ui);
        }
        let entity =
            world.query::<(Entity, &ShipId)>().iter(world).find(|(_, other)| **other == id).map(|(entity, _)| entity);
        let systems = systems.of_game(world);
        match (added, removes, entity.and_then(|entity| self.show_entity(ui, world, (entity, editor), systems))) {
            (.., Some(Change::NewValue)) => edits.adopt(world),
            (.., Some(Change::Remove(row))) => {
                edits.make(world, |scene| set_part(scene, id, row, false));
            }
            (Some(row), ..) => {
                edits.make(world, |scene| set_part(scene, id, row, true));
            }
            (_, true, _) => {
                edits.make(world, |scene| scene.ships.retain(|ship| ship.id != id));
            }
            _ => {}
        }
    }

    fn list(&mut self, ui: &mut Ui, scene: &Scene, chosen: &Ship) {
        let scale = widgets::scale(ui);
        let list = egui::ComboBox::from_id_salt("ship")
            .width(112.0 * scale)
            .height(480.0)
            .selected_text(ship_name(chosen))
            .truncate();
        let list = list.show_ui(ui, |ui| {
            widgets::enlarge(ui, scale);
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            let awaited = scene
                .mission
                .reinforcements
                .iter()
                .map(|wave| (&wave.ship, format!("{}: arrives on turn {}", ship_name(&wave.ship), wave.turn)));
            for (ship, label) in scene.ships.iter().map(|ship| (ship, ship_name(ship))).chain(awaited) {
                if widgets::menu_item(ui, &label) {
                    *self = Self::of(ship.id);
                }
            }
        });
        widgets::register(ui, "Ship list", &list.response);
    }

    /// The ship's entity or its sprite's, with a button that follows the relationship to the other.
    fn show_entity(
        &mut self,
        ui: &mut Ui,
        world: &mut World,
        (ship, editor): (Entity, &mut ComponentEditor),
        systems: &[crate::rules::SystemAccess],
    ) -> Option<Change> {
        let sprite = world.get::<ShownBy>(ship).and_then(|sprites| sprites.iter().last());
        let shown_sprite = sprite.filter(|_| self.shows_sprite);
        let (label, other) =
            if shown_sprite.is_some() { ("Go to its ship", Some(ship)) } else { ("Go to its sprite", sprite) };
        ui.horizontal(|ui| {
            widgets::text(
                ui,
                format!("This is entity {}.", shown_sprite.unwrap_or(ship)),
                size::NOTE,
                Palette::of(ui.ctx()).text,
            );
            let button =
                Button::new(label).badge(other.map(|entity| entity.to_string()).unwrap_or_default()).height(24.0);
            if button.unless(other.is_none().then_some("A ship that is out of sight has no sprite.")).clicked(ui) {
                self.shows_sprite = shown_sprite.is_none();
            }
        });
        if let Some(sprite) = shown_sprite {
            super::world::components(ui, world, sprite);
            return None;
        }
        widgets::text(
            ui,
            "Click anything on the board to see it here, and again to play as usual.",
            size::SMALL,
            Palette::of(ui.ctx()).dim,
        );
        let change = editor.show(ui, world, ship, systems);
        super::items::show(ui, world, ship, systems).map(|item| Change::Remove(Ability::Item(item))).or(change)
    }
}

/// Each part goes by its name in the code and its name in a file.
fn add_menu(ui: &mut Ui, record: &Record, ship: &Ship) -> Option<Ability> {
    let scale = widgets::scale(ui);
    let menu = egui::ComboBox::from_id_salt("add")
        .width(140.0 * scale)
        .height(480.0)
        .selected_text("Add a component")
        .show_ui(ui, |ui| {
            widgets::enlarge(ui, scale);
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            let rows = addable(record, ship);
            if rows.is_empty() {
                widgets::note(ui, "It can take none now.");
            }
            let label = |ability: &Ability| match ability {
                Ability::Part(row) => format!("{}: {}", row.component, row.key),
                Ability::Item(item) => format!("Item: {}", item.key()),
                Ability::MarkTwo(item) => format!("Item: {}, Mark II", item.key()),
            };
            rows.into_iter().filter(|each| widgets::menu_item(ui, &label(each))).last()
        });
    widgets::register(ui, "Add a component", &menu.response);
    menu.inner.flatten()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::harness::{Game, small};

    #[test]
    fn the_menu_leaves_out_what_the_rules_would_refuse() {
        let record = Game::of(small("patrol"), 1).record;
        let offered = |index: usize| {
            addable(&record, &record.scene().ships[index]).iter().map(|each| each.key()).collect::<Vec<_>>()
        };
        assert!(offered(0).contains(&"invulnerable") && offered(0).contains(&"docked"));
        assert!(!offered(1).contains(&"invulnerable") && !offered(1).contains(&"docked"));
    }
}
