//! The player's ship with its modules, and its slots.

use bevy_egui::egui::{self, Color32, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::presentation::{Art, Mount, Picture, mounts};
use crate::rules::{Fitting, Item, Ship, Side, View};
use crate::ui::signs::{self, Pips};
use crate::ui::theme::{self, Palette, size};
use crate::ui::widgets;
use crate::words::cards;

pub fn fitted_ship(painter: &egui::Painter, art: &Art, ship: &Ship, rect: Rect) {
    widgets::paint_picture(painter, art, Picture::Ship(ship.class, ship.side), rect, Color32::WHITE);
    for Mount { item, at, width } in mounts(&ship.parts.items) {
        let place = Rect::from_center_size(rect.center() + vec2(at.x, -at.y) * rect.width(), rect.size() * width);
        widgets::paint_picture(painter, art, Picture::Module(item), place, Color32::WHITE);
    }
}

/// Its badge, with a Mark II's sign on it.
pub fn badge(painter: &egui::Painter, art: &Art, fitting: Fitting, rect: Rect) {
    widgets::paint_picture(painter, art, Picture::Module(fitting.item), rect, Color32::WHITE);
    if fitting.is_mark_ii {
        let (corner, fill) = (rect.right_bottom() + vec2(4.0, 0.0), Palette::of(painter.ctx()).amber);
        signs::tag(painter, corner, egui::Align2::RIGHT_BOTTOM, "II", size::KEY, fill);
    }
}

/// Its picture, with its hull and shields beside it.
pub fn ship_and_layers(ui: &mut Ui, art: &Art, ship: &Ship) {
    let (palette, (rect, response)) =
        (Palette::of(ui.ctx()), ui.allocate_exact_size(vec2(ui.available_width(), 66.0), Sense::hover()));
    widgets::explain(&response, "Hull and shields");
    fitted_ship(
        ui.painter(),
        art,
        ship,
        Rect::from_center_size(rect.left_center() + vec2(38.0, 0.0), Vec2::splat(78.0)),
    );
    for ((label, pips), top) in
        ["Hull", "Shields"].into_iter().zip(Pips::of(ship, Default::default(), &palette)).zip([0.0, 34.0])
    {
        let words = match pips.now.saturating_sub(pips.max) {
            0 => format!("{label} {} of {}", pips.now, pips.max),
            extra => format!("{label} {}, and {extra} extra", pips.max),
        };
        let corner = rect.left_top() + vec2(88.0, top);
        ui.painter().text(corner, egui::Align2::LEFT_TOP, words, theme::body(size::NOTE), palette.dim);
        let size = vec2((pips.count() as f32 * 17.0).min(rect.right() - corner.x), 11.0);
        signs::pips(ui.painter(), Rect::from_min_size(corner + vec2(0.0, 18.0), size), &[pips]);
    }
}

/// A row of every slot, and one of any other items. Each explains its module when it is pointed at.
pub fn slots(ui: &mut Ui, art: &Art, view: &View, height: f32) {
    let Some(ship) = view.player() else { return };
    let slots = view.war().map_or(Item::SLOTS, |war| war.slots()).max(ship.parts.items.modules().count());
    let (palette, mut fitted) = (Palette::of(ui.ctx()), ship.parts.items.modules());
    let as_fitted = |module: Item| ship.parts.items.fitting(module).unwrap_or(module.into());
    let width = (ui.available_width() + 6.0) / slots as f32 - 6.0;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        for module in (0..slots).map(|_| fitted.next()) {
            let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
            let fill = if module.is_some() { palette.control } else { palette.well };
            ui.painter().rect(rect, 8.0, fill, Stroke::new(1.0, palette.edge), StrokeKind::Inside);
            let Some(module) = module else {
                let how = if view.war().is_some() { " Win a battle, or board a ship, to fill it." } else { "" };
                response.on_hover_text(format!("An empty slot.{how}"));
                continue;
            };
            let picture = Rect::from_center_size(rect.center(), Vec2::splat(height - 4.0));
            badge(ui.painter(), art, as_fitted(module), picture);
            response.on_hover_ui(|ui| describe(ui, art, as_fitted(module)));
        }
    });
    let upgrades: Vec<_> = ship.parts.items.all().filter(|item| !item.takes_slot() && !item.is_gift()).collect();
    if !upgrades.is_empty() {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for module in upgrades {
                let (rect, response) = ui.allocate_exact_size(Vec2::splat(28.0), Sense::hover());
                widgets::paint_picture(ui.painter(), art, Picture::Module(module), rect, Color32::WHITE);
                response.on_hover_ui(|ui| describe(ui, art, as_fitted(module)));
            }
        });
    }
}

pub fn describe(ui: &mut Ui, art: &Art, module: impl Into<Fitting>) {
    let (palette, fitting) = (Palette::of(ui.ctx()), module.into());
    ui.label(widgets::bold(fitting.name(), size::LEAD, palette.violet));
    widgets::text(ui, cards::item(fitting, Side::Player), size::NOTE, palette.text);
    super::links::show(ui, art, fitting);
}
