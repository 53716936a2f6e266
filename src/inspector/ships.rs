//! The Ships tab: pick one, spawn one, remove one.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use bevy_inspector_egui::bevy_inspector;

use super::Inspector;
use crate::play::Game;
use crate::presentation::{ShownBy, SpriteOf};
use crate::rules::{Class, GameWorld, Occupancy, Parts, Scene, Ship, ShipId, Side, Tactic};
use crate::ui::theme::Palette;
use crate::ui::widgets::{self, Button};
use crate::words;

/// Returns whether the world was edited.
pub(super) fn show(ui: &mut Ui, world: &mut World, inspector: &mut Inspector) -> bool {
    let record = &world.resource::<Game>().record;
    let (scene, unused_id) = (record.scene(), record.unused_ship_id());
    let chosen = inspector.chosen.and_then(|id| scene.ship(id)).or(scene.ships.first());
    let title = |ship: &Ship| format!("#{} {}", ship.id.0, words::ship_name(ship.class, &ship.parts));
    let (mut spawned, mut removes) = (None, false);
    inspector.chosen = chosen.map(|ship| ship.id);

    ui.add_space(2.0);
    ui.horizontal(|ui| {
        let list = egui::ComboBox::from_id_salt("ship")
            .width(124.0)
            .height(320.0)
            .selected_text(chosen.map(title).unwrap_or_default());
        let list = list.show_ui(ui, |ui| {
            scene
                .ships
                .iter()
                .for_each(|ship| drop(ui.selectable_value(&mut inspector.chosen, Some(ship.id), title(ship))))
        });
        widgets::register(ui, "Ship list", &list.response);
        let spawner = egui::ComboBox::from_id_salt("spawn").width(84.0).selected_text("Spawn").show_ui(ui, |ui| {
            let classes = Class::of_game(scene.galaxy.rules)
                .filter(|class| class.parts(scene.galaxy.rules).suits(scene.galaxy.rules, Side::Enemy));
            spawned = classes
                .filter(|class| widgets::menu_item(ui, &class.data().name))
                .last()
                .and_then(|class| new_enemy(class, unused_id, scene));
        });
        widgets::register(ui, "Spawn", &spawner.response);
        removes = Button::new("Remove ship").height(24.0).clicked(ui);
    });

    let entity = world
        .query::<(Entity, &ShipId)>()
        .iter(world)
        .find(|(_, id)| Some(**id) == inspector.chosen)
        .map(|(entity, _)| entity);
    match (spawned, entity) {
        (Some(ship), _) => {
            inspector.chosen = Some(ship.id);
            world.spawn_ship(&ship);
            true
        }
        (None, Some(entity)) if removes => world.despawn(entity),
        (None, Some(entity)) => show_entity(ui, world, inspector, entity),
        (None, None) => false,
    }
}

/// The ship's entity or its sprite's, with a button that follows the relationship to the other.
fn show_entity(ui: &mut Ui, world: &mut World, inspector: &mut Inspector, ship: Entity) -> bool {
    let sprite = world.get::<ShownBy>(ship).and_then(|sprites| sprites.iter().last());
    let shown_sprite = sprite.filter(|_| inspector.shows_sprite);
    let (label, other) = match shown_sprite {
        Some(sprite) => ("Go to its ship", world.get::<SpriteOf>(sprite).map(|link| link.0)),
        None => ("Go to its sprite", sprite),
    };
    ui.horizontal(|ui| {
        let button = Button::new(label).key(other.map(|entity| entity.to_string()).unwrap_or_default()).height(24.0);
        if button.unless(other.is_none().then_some("A ship that is out of sight has no sprite.")).clicked(ui) {
            inspector.shows_sprite = shown_sprite.is_none();
        }
        widgets::text(ui, format!("This is entity {}.", shown_sprite.unwrap_or(ship)), 12.5, Palette::of(ui.ctx()).dim);
    });
    if let Some(sprite) = shown_sprite {
        bevy_inspector::ui_for_entity_with_children(world, sprite, ui);
        return false;
    }
    widgets::text(
        ui,
        "Drag or type to edit; click any ship on the board to see it here.",
        12.5,
        Palette::of(ui.ctx()).dim,
    );
    inspector.editor.show(ui, world, ship)
}

/// A new enemy, on the free sector nearest the middle of the board.
fn new_enemy(class: Class, id: ShipId, scene: &Scene) -> Option<Ship> {
    let bounds = scene.bounds();
    let taken = scene.ships_here().map(|ship| ship.at).chain(scene.terrain_here().map(|feature| feature.at));
    let middle = bounds.first + bounds.size() / 2;
    let at = Occupancy::new(bounds, taken).nearest_free([middle, middle].into())?;
    let mut parts = Parts { tactic: Some(Tactic::Wander), ..class.parts(scene.galaxy.rules).clone() };
    parts.patrol.quadrant = scene.quadrant();
    Some(Ship { id, class, side: Side::Enemy, at, parts })
}
