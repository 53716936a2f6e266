//! A board in small, with no marks on it.

use bevy_egui::egui::{Color32, Painter, Rect, vec2};

use crate::presentation::{Art, Picture};
use crate::rules::{Sector, Terrain, View};
use crate::ui::theme::Palette;
use crate::ui::widgets;

pub fn paint(painter: &Painter, art: &Art, view: &View, rect: Rect) {
    let (palette, bounds) = (Palette::of(painter.ctx()), view.bounds());
    let tile = rect.width() / bounds.size() as f32;
    let cell = |at: Sector| Rect::from_min_size(rect.min + vec2(at.col as f32, at.row as f32) * tile, vec2(tile, tile));
    for at in bounds.sectors() {
        painter.rect_filled(cell(at).shrink(1.0), 3.0, palette.well.lerp_to_gamma(palette.control, 0.6));
    }
    for feature in view.terrain() {
        if feature.kind == Terrain::Nebula {
            painter.rect_filled(cell(feature.at).shrink(1.0), 3.0, palette.well.lerp_to_gamma(palette.violet, 0.3));
        }
        widgets::paint_picture(painter, art, Picture::of(feature), cell(feature.at), Color32::WHITE);
    }
    for ship in view.ships() {
        widgets::paint_picture(painter, art, Picture::Ship(ship.class, ship.side), cell(ship.at), Color32::WHITE);
    }
}
