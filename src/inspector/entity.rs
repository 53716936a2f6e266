//! The Entity tab: whatever has been clicked, to read and to edit.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::components::{Change, ComponentEditor};
use super::edits::Edits;
use super::pieces;
use super::ships::ShipPage;
use super::systems::Systems;
use crate::play::Game;
use crate::rules::{Sector, ShipId};
use crate::ui::theme::{Palette, size};
use crate::ui::widgets::{self, Button, bold};

#[derive(Default)]
pub(super) struct EntityTab {
    pub ship: ShipPage,
    /// Terrain or a piece of the map, if that is shown in place of a ship.
    piece: Option<Piece>,
    pub editor: ComponentEditor,
    /// Of what is shown.
    pub place: Option<Sector>,
}

/// An edit that is refused or undone gives it a new entity, which is then found by its name and place.
struct Piece {
    entity: Entity,
    name: String,
}

impl EntityTab {
    pub fn choose(&mut self, world: &World, entity: Entity) {
        let entity = pieces::owner(world, entity);
        match world.get::<ShipId>(entity) {
            Some(&id) => self.choose_ship(id),
            None => self.piece = Some(Piece { entity, name: pieces::name(world, entity) }),
        }
    }

    pub fn choose_ship(&mut self, id: ShipId) {
        (self.ship, self.piece) = (ShipPage::of(id), None);
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        world: &mut World,
        picked: Option<Sector>,
        edits: &mut Edits,
        systems: &mut Systems,
    ) {
        if let Some(entity) = picked.and_then(|at| pieces::at(world, at).first().copied()) {
            self.choose(world, entity);
        }
        let piece = self.find_piece(world);
        let ship = || Some(world.resource::<Game>().record.scene().ship(self.ship.chosen?)?.at);
        self.place = piece.map_or_else(ship, |entity| pieces::place(world, entity));
        self.neighbours(ui, world, piece);
        let Some(entity) = piece else { return self.ship.show(ui, world, &mut self.editor, edits, systems) };

        ui.horizontal(|ui| {
            let title = bold(pieces::name(world, entity), size::LEAD * widgets::scale(ui), Palette::of(ui.ctx()).text);
            ui.label(title);
            widgets::note(ui, format!("entity {entity}"));
            self.piece.take_if(|_| Button::new("Back to the ships").height(24.0).clicked(ui));
        });
        let systems = systems.of_game(world);
        if let Some(Change::NewValue) = self.editor.show(ui, world, entity, systems) {
            edits.adopt(world);
        }
    }

    fn find_piece(&mut self, world: &mut World) -> Option<Entity> {
        let Piece { entity, name } = self.piece.take()?;
        let is_twin =
            |world: &World, other| pieces::name(world, other) == name && pieces::place(world, other) == self.place;
        let entity = match world.get_entity(entity) {
            Ok(_) => entity,
            Err(_) => pieces::all(world).into_iter().find(|&other| is_twin(world, other))?,
        };
        self.piece = Some(Piece { entity, name });
        Some(entity)
    }

    /// A ship can stand on a beacon, and a fleet at a world.
    fn neighbours(&mut self, ui: &mut Ui, world: &mut World, piece: Option<Entity>) {
        let mut others = self.place.map(|at| pieces::at(world, at)).unwrap_or_default();
        others.retain(|&other| piece.map_or(world.get::<ShipId>(other).is_none(), |piece| piece != other));
        if !others.is_empty() {
            ui.horizontal_wrapped(|ui| {
                widgets::note(ui, "Also here:");
                for other in others {
                    if Button::new(&pieces::name(world, other)).height(22.0).clicked(ui) {
                        self.choose(world, other);
                    }
                }
            });
        }
    }
}
