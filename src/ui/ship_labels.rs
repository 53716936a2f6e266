//! What says who a ship is on a classic board: a label under it, whose shape and colour are its side's.

use bevy::prelude::{Query, Res};
use bevy_egui::egui::{Align2, Color32, Painter, Rect, Shape, Stroke, StrokeKind, pos2, vec2};

use super::theme::{self, Palette};
use super::{Egui, board};
use crate::play::Playback;
use crate::presentation::{self, BoardCamera, ShipSprite};
use crate::rules::{Ship, Side};
use crate::words;

/// Smaller sectors than this have no room for a word.
const LEAST_TILE: f32 = 30.0;

pub(super) fn draw(egui: Res<Egui>, camera: Res<BoardCamera>, playback: Res<Playback>, sprites: Query<&ShipSprite>) {
    if presentation::style_of(playback.rules()).has_overlay {
        return;
    }
    let (palette, painter, tile) = (Palette::of(&egui), board::painter(&egui, &camera), camera.tile());
    for sprite in sprites.iter().filter(|sprite| sprite.alpha > 0.5 && camera.clarity(sprite.position) > 0.9) {
        let (ship, sector) =
            (&sprite.ship, Rect::from_center_size(camera.to_screen(sprite.position), vec2(tile, tile)));
        if ship.side == Side::Player {
            painter.rect_stroke(sector.shrink(0.5), tile * 0.1, Stroke::new(2.0, palette.text), StrokeKind::Inside);
        }
        if tile >= LEAST_TILE {
            let size = vec2((tile * 0.48).min(64.0), (tile * 0.23).clamp(9.5, 18.0));
            let place = Align2::RIGHT_BOTTOM.anchor_size(pos2(sector.center().x, sector.bottom() - tile * 0.02), size);
            plate(&painter, place, ship.side, &label(ship, size.x));
        }
    }
}

fn label(ship: &Ship, width: f32) -> String {
    let name = words::ship_name(ship.class, &ship.parts);
    match ship.parts.energy {
        _ if ship.side == Side::Player => "You".into(),
        // Patrol's log knows a Klingon by its sector and its energy.
        Some(energy) => energy.now.ceil().to_string(),
        None if name.chars().count() as f32 * 7.0 + 8.0 <= width => name,
        None => words::ship_label(ship.class, &ship.parts),
    }
}

/// The player's is square, an ally's round, and a foe's pointed.
pub(super) fn plate(painter: &Painter, rect: Rect, side: Side, text: &str) {
    let palette = Palette::of(painter.ctx());
    painter.add(match side {
        Side::Player => Shape::rect_filled(rect, 1.0, palette.text),
        Side::Ally => Shape::rect_filled(rect, rect.height(), palette.green),
        Side::Enemy => {
            let inner = rect.shrink2(vec2(rect.height() * 0.35, 0.0));
            let corners = [
                rect.left_center(),
                inner.left_top(),
                inner.right_top(),
                rect.right_center(),
                inner.right_bottom(),
                inner.left_bottom(),
            ];
            Shape::convex_polygon(corners.to_vec(), palette.red, Stroke::NONE)
        }
    });
    let font = theme::strong((rect.height() * 0.88).min(13.0).round());
    let galley = painter.layout_no_wrap(text.into(), font, Color32::PLACEHOLDER);
    painter.galley(rect.center() - galley.size() / 2.0, galley, palette.ink);
}
