//! The entities of a ship's items, found by their relationship to it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::systems;
use crate::rules::{Fitting, Fittings, Item, Side, SystemAccess};
use crate::ui::theme::{Palette, size};
use crate::ui::widgets::{self, Button, bold};
use crate::words::cards;

/// Returns the one that is to be removed.
pub(super) fn show(ui: &mut Ui, world: &World, ship: Entity, systems: &[SystemAccess]) -> Option<Item> {
    let (items, &side) = (world.get::<Fittings>(ship)?, world.get::<Side>(ship)?);
    let (palette, scale, mut removed) = (Palette::of(ui.ctx()), widgets::scale(ui), None);
    let title = ui.label(bold("Fittings", size::BODY * scale, palette.green));
    widgets::register(ui, "Fittings", &title);
    widgets::text(
        ui,
        "Each item is an entity with a Fitting, and a FittedTo that names this ship.",
        size::SMALL,
        palette.dim,
    );
    systems::show_users(ui, systems, "Fitting");
    for (entity, &fitting) in items.iter().filter_map(|entity| Some((entity, world.get::<Fitting>(entity)?))) {
        let frame = egui::Frame::new().fill(palette.well).corner_radius(8).inner_margin(egui::Margin::symmetric(8, 4));
        ui.push_id(entity, |ui| {
            frame.show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.horizontal(|ui| {
                    let name = ui.label(bold(fitting.item.key(), size::BODY * scale, palette.violet));
                    widgets::register(ui, fitting.item.key(), &name);
                    let mark = if fitting.is_mark_ii { "Mark II, " } else { "" };
                    widgets::text(ui, format!("{mark}entity {entity}"), size::SMALL, palette.dim);
                    ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                        if Button::new("×").width(22.0 * scale).height(20.0).quiet().clicked(ui) {
                            removed = Some(fitting.item);
                        }
                    });
                });
                widgets::text(ui, cards::item(fitting, side), size::SMALL, palette.dim);
                let links = crate::words::links::causes_and_answers(fitting);
                if !links.is_empty() {
                    widgets::text(ui, links, size::SMALL, palette.dim);
                }
            })
        });
    }
    removed
}
