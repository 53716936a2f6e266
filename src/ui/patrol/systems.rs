//! The Enterprise: a diagram of her seven systems, and her stores.

use bevy_egui::egui::{self, Align2, Color32, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::presentation::{Art, Picture};
use crate::rules::patrol::ShipSystem;
use crate::rules::{Ship, View};
use crate::ui::panels::ship;
use crate::ui::theme::{self, Palette, size, space};
use crate::ui::widgets;

/// Each system's short name, where its tag goes, and where it is on the ship, both from -1 to 1.
const SYSTEMS: [(ShipSystem, &str, Vec2, Vec2); 7] = [
    (ShipSystem::Computer, "Computer", vec2(-1.0, -1.0), vec2(-0.1, -0.05)),
    (ShipSystem::ShortRangeSensors, "Short scan", vec2(0.0, -1.0), vec2(0.3, -0.3)),
    (ShipSystem::Phasers, "Phasers", vec2(1.0, -1.0), vec2(0.7, -0.25)),
    (ShipSystem::Engines, "Engines", vec2(-1.0, 0.0), vec2(-0.6, 0.33)),
    (ShipSystem::Torpedoes, "Tubes", vec2(1.0, 0.0), vec2(0.88, 0.0)),
    (ShipSystem::Shields, "Shields", vec2(-0.5, 1.0), vec2(0.0, 0.1)),
    (ShipSystem::LongRangeSensors, "Long scan", vec2(0.7, 1.0), vec2(0.55, 0.3)),
];

pub fn show(ctx: &egui::Context, rect: Rect, art: &Art, view: &View) {
    let palette = Palette::of(ctx);
    widgets::panel(ctx, "ship", rect, ("Enterprise", palette.blue), |ui| {
        let Some(ship) = view.player() else { return ship::lost(ui) };
        let parts = &ship.parts;
        let most = parts.energy.map_or(0.0, |energy| energy.max);
        let label = format!("Energy ({} free)", parts.free_energy().floor());
        widgets::gauge(ui, &label, parts.total_energy(), most, palette.amber);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            widgets::note(ui, format!("Torpedoes {} ", parts.torpedoes_left()));
            let width = (ui.available_width() / 10.0 - 3.0).max(2.0);
            for index in 0..10 {
                let (tube, _) = ui.allocate_exact_size(vec2(width, 9.0), Sense::hover());
                ui.painter().rect_filled(
                    tube,
                    5.0,
                    if index < parts.torpedoes_left() { palette.red } else { palette.hovered },
                );
            }
        });
        ui.add_space(space::HAIR);
        diagram(ui, art, ship);
    });
}

fn diagram(ui: &mut Ui, art: &Art, ship: &Ship) {
    let palette = Palette::of(ui.ctx());
    let (rect, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), (ui.available_height() - 2.0).max(66.0)), Sense::hover());
    let hull = Rect::from_center_size(rect.center(), Vec2::splat((rect.width() * 0.5).min(rect.height() * 1.1)));
    let painter = ui.painter();
    widgets::paint_picture(painter, art, Picture::Ship(ship.class, ship.side), hull, Color32::WHITE);
    for (system, name, tag, spot) in SYSTEMS {
        let repair = ship.parts.damaged_systems.as_ref().and_then(|damaged| damaged.time_to_repair(system));
        let (text, fill, ink) = match repair {
            Some(time) => (format!("{name} {:.1}", time.0.max(0.1)), palette.red, palette.ink),
            None => (name.to_owned(), palette.control, palette.dim),
        };
        let galley = painter.layout_no_wrap(
            text,
            if repair.is_some() { theme::strong(size::KEY) } else { theme::body(size::KEY) },
            ink,
        );
        let size = galley.size() + vec2(12.0, 6.0);
        let plate = Rect::from_center_size(rect.center() + tag * (rect.size() - size) / 2.0, size);
        if repair.is_some() {
            let spot = hull.center() + spot * hull.size() / 2.0;
            painter.line_segment([plate.center(), spot], Stroke::new(1.2, palette.red));
            painter.circle(spot, 6.5, palette.red.gamma_multiply(0.6), Stroke::new(1.5, palette.red));
        }
        painter.rect(plate, 9.0, fill, Stroke::NONE, StrokeKind::Inside);
        painter.galley(Align2::CENTER_CENTER.anchor_size(plate.center(), galley.size()).min, galley, ink);
    }
}
