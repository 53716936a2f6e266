//! The Place tab: ships and terrain by clicking, and the position as a scenario.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use strum::VariantArray;

use super::edits::Edits;
use crate::play::{Files, Game};
use crate::presentation::{Art, Picture};
use crate::record::Record;
use crate::rules::{Class, Parts, Scene, Sector, Ship, ShipId, Side, Tactic, Terrain};

use crate::ui::theme::{Palette, size, space};
use crate::ui::widgets::{self, Button};
use crate::words;

const MOST_NAME_CHARS: usize = 60;

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Enemy(Class),
    Terrain(Terrain),
    Erase,
}

#[derive(Default)]
pub(super) struct PlaceTab {
    tool: Option<Tool>,
    /// Those that this game allows, once worked out.
    offered: Option<Vec<Tool>>,
    name: String,
}

impl Tool {
    fn label(self) -> String {
        match self {
            Self::Enemy(class) => class.data().name.clone(),
            Self::Terrain(kind) => words::capitalised(&kind.name()),
            Self::Erase => "Erase".into(),
        }
    }

    fn picture(self) -> Picture {
        match self {
            Self::Enemy(class) => Picture::Ship(class, Side::Enemy),
            Self::Terrain(kind) => kind.into(),
            Self::Erase => Picture::IconSkull,
        }
    }

    /// `id` is for a new ship. The eraser takes a ship before the terrain under it.
    fn apply(self, scene: &mut Scene, at: Sector, id: ShipId) {
        match (self, scene.ship_at(at).map(|ship| ship.id)) {
            (Self::Enemy(class), _) => {
                let mut parts = Parts { tactic: Some(Tactic::Wander), ..class.parts(scene.galaxy.rules).clone() };
                parts.quadrant = scene.quadrant();
                // A numbered enemy goes last in the order of fire.
                let numbers = scene.all_ships_mut().filter_map(|ship| ship.parts.pennant).map(|pennant| pennant.0);
                parts.pennant = numbers
                    .max()
                    .filter(|_| scene.engagement.is_some())
                    .map(|last| crate::rules::Pennant(last.max(id.0.saturating_sub(1)) + 1));
                scene.put(Ship { id, class, side: Side::Enemy, at, parts });
            }
            (Self::Terrain(kind), _) => scene.set_terrain(scene.quadrant(), at, Some(kind)),
            (Self::Erase, Some(erased)) => scene.ships.retain(|ship| ship.id != erased),
            (Self::Erase, None) => scene.set_terrain(scene.quadrant(), at, None),
        }
    }
}

/// Each is tried on a board that has the player's ship and nothing else.
fn tools_for(record: &Record) -> Vec<Tool> {
    let (mut empty, id) = (record.opening.clone(), record.unused_ship_id());
    if record.scene().war.is_some() && record.scene().player().is_some() {
        empty.clone_from(record.scene());
        empty.turn.ending = None;
    }
    empty.ships.retain(|ship| ship.side == Side::Player);
    empty.terrain.clear();
    empty.mission.reinforcements.clear();
    let free = empty.bounds().sectors().find(|&at| empty.ship_at(at).is_none()).unwrap_or_default();
    let is_allowed = |tool: &Tool| {
        let mut scene = empty.clone();
        tool.apply(&mut scene, free, id);
        scene.recount_klingons();
        scene.validate().is_ok()
    };
    let tools =
        record.setup.scenario.classes().map(Tool::Enemy).chain(Terrain::VARIANTS.iter().copied().map(Tool::Terrain));
    tools.filter(is_allowed).collect()
}

impl PlaceTab {
    pub fn has_tool(&self) -> bool {
        self.tool.is_some()
    }

    pub fn show(&mut self, ui: &mut Ui, world: &mut World, picked: Option<Sector>, edits: &mut Edits) {
        if let Some((tool, at)) = self.tool.zip(picked) {
            let id = world.resource::<Game>().record.unused_ship_id();
            edits.make(world, |scene| tool.apply(scene, at, id));
        }
        let (record, palette) = (&world.resource::<Game>().record, Palette::of(ui.ctx()));
        let tools = self.offered.get_or_insert_with(|| tools_for(record)).clone();
        let instruction = match self.tool {
            _ if tools.is_empty() => "Nothing can be placed on the map. Edit its pieces under Entity.".into(),
            Some(tool) => format!("{}: click the board. Click its button again to play on.", tool.label()),
            None => "Choose something, and then click the board.".into(),
        };
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
            let eraser = (!tools.is_empty()).then_some(Tool::Erase);
            tools.into_iter().chain(eraser).for_each(|tool| self.button(ui, world.resource::<Art>(), tool));
        });
        widgets::text(ui, instruction, size::NOTE, palette.text);

        let scene = record.scene();
        if !scene.mission.reinforcements.is_empty() {
            ui.add_space(space::GAP);
            widgets::text(ui, "Yet to arrive", size::BODY, palette.green);
        }
        for wave in scene.mission.reinforcements.iter().take(20) {
            widgets::note(
                ui,
                format!(
                    "Turn {}: {} at {}",
                    wave.turn,
                    words::ship_name(wave.ship.class, &wave.ship.parts),
                    wave.ship.at
                ),
            );
        }
        if !world.resource::<Files>().is_kiosk() {
            self.save(ui, record, world.resource::<Files>(), edits);
        }
    }

    fn button(&mut self, ui: &mut Ui, art: &Art, tool: Tool) {
        let (label, is_chosen) = (tool.label(), self.tool == Some(tool));
        let response =
            Button::new(&label).blank().width(48.0 * widgets::scale(ui)).height(48.0).selected(is_chosen).show(ui);
        widgets::paint_picture(
            ui.painter(),
            art,
            tool.picture(),
            response.rect.shrink(response.rect.width() * 0.1),
            egui::Color32::WHITE,
        );
        if response.on_hover_text(&label).clicked() {
            self.tool = (!is_chosen).then_some(tool);
        }
    }

    fn save(&mut self, ui: &mut Ui, record: &Record, files: &Files, edits: &mut Edits) {
        ui.add_space(space::GAP);
        widgets::text(ui, "Keep this position", size::BODY, Palette::of(ui.ctx()).green);
        widgets::text_field(ui, "Scenario name", &mut self.name, ui.available_width() - 20.0, MOST_NAME_CHARS);
        if Button::new("Save as a scenario").wide(ui).height(28.0).clicked(ui) {
            let name = Some(self.name.trim()).filter(|name| !name.is_empty()).unwrap_or("Saved position");
            let saved = record
                .setup
                .scenario
                .at_position(record.scene(), name)
                .and_then(|scenario| files.home.add_scenario(&scenario).map_err(|error| error.to_string()));
            edits.say(
                saved
                    .map(|_| format!("Saved “{name}” among your scenarios."))
                    .map_err(|reason| format!("Not saved: {reason}.")),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::harness::Game;

    #[test]
    fn each_game_offers_its_own_terrain_and_no_other() {
        let terrain = |game: &str| {
            let tools = tools_for(&Game::from_source(game, 1).record).into_iter();
            tools.filter(|tool| matches!(tool, Tool::Terrain(_))).map(Tool::label).collect::<Vec<_>>().join(", ")
        };
        assert_eq!(
            ["skirmish", "duel", "patrol", "war"].map(terrain),
            ["Star, Starbase, Nebula, Beacon", "", "Star, Starbase", ""]
        );
        assert_eq!(terrain("versus"), "Star, Beacon, Colony, Asteroid, Black hole, Web, Mine, Sentry, Buoy, Wormhole");
    }
}
