//! For a galaxy that does not fit on screen: a map of all of it, and arrows to what is out of view.

use bevy_egui::egui::{self, Align2, Color32, Pos2, Rect, Sense, Stroke, StrokeKind, Vec2, vec2};

use crate::rules::{Sector, Side, Terrain, View};
use crate::ui::theme::{self, Palette, size};
use crate::ui::{Hud, board, widgets};

pub(super) const HEIGHT: f32 = 170.0;
const MOST_ARROWS: usize = 8;
/// The least distance between two arrows, and from one to the board's edge.
const ARROW_ROOM: f32 = 44.0;

/// A click or a drag on it moves the board there.
pub(super) fn show(hud: &mut Hud, rect: Rect, view: &View) {
    let (ctx, bounds) = (hud.ctx(), view.bounds());
    let (palette, ui) = (Palette::of(&ctx), widgets::glass(&ctx, "minimap", rect, vec2(10.0, 10.0)));
    let map = Rect::from_center_size(ui.max_rect().center(), Vec2::splat(ui.max_rect().size().min_elem()));
    let pitch = map.width() / bounds.size() as f32;
    let place =
        |at: Sector| map.min + vec2((at.col - bounds.first) as f32 + 0.5, (at.row - bounds.first) as f32 + 0.5) * pitch;
    let response = ui.interact(map, egui::Id::new("minimap sectors"), Sense::CLICK | Sense::DRAG);
    widgets::register(&ui, "Minimap", &response);
    if let Some(offset) = response.interact_pointer_pos().map(|pointer| (pointer - map.min) / pitch) {
        hud.camera.centre_on(Sector::new(bounds.first + offset.y as i32, bounds.first + offset.x as i32));
    }

    let mut dots = egui::Mesh::default();
    dots.add_colored_rect(map, palette.well);
    let mut dot = |at, least: f32, colour| {
        dots.add_colored_rect(Rect::from_center_size(place(at), Vec2::splat(pitch.max(least))), colour)
    };
    for feature in view.terrain() {
        match feature.kind {
            Terrain::Beacon => dot(feature.at, 4.0, palette.amber),
            Terrain::Starbase => dot(feature.at, 4.0, palette.blue),
            Terrain::Nebula => dot(feature.at, 1.0, palette.well.lerp_to_gamma(palette.violet, 0.35)),
            _ => dot(feature.at, 1.0, palette.dim.gamma_multiply(0.6)),
        }
    }
    view.ships().iter().for_each(|ship| dot(ship.at, 2.5, colour_of(ship.side, &palette)));
    let painter = ui.painter();
    painter.add(dots);
    view.player().map(|ship| painter.circle_stroke(place(ship.at), 5.0, Stroke::new(1.5, palette.text)));
    let origin = hud.camera.sector_rect(Sector::new(bounds.first, bounds.first)).min;
    let [from, to] = [hud.camera.board().min, hud.camera.board().max]
        .map(|corner| map.min + (corner - origin) / hud.camera.tile() * pitch);
    painter.rect_stroke(Rect::from_min_max(from, to), 2.0, Stroke::new(1.5, palette.amber), StrokeKind::Outside);
}

fn colour_of(side: Side, palette: &Palette) -> Color32 {
    match side {
        Side::Player => palette.text,
        Side::Ally => palette.green,
        Side::Enemy => palette.red,
    }
}

/// The player's ship and the goals come first, and then the nearest ships. Each has its distance from the player.
pub(super) fn point_off_screen(hud: &Hud, view: &View) {
    let (ctx, camera) = (hud.ctx(), &hud.camera);
    let (palette, painter) = (Palette::of(&ctx), board::painter(&ctx, camera));
    let here = view.player().map_or(camera.middle_sector(), |ship| ship.at);
    let goals = view.terrain().iter().filter_map(|feature| match feature.kind {
        Terrain::Beacon => Some((1, feature.at, palette.amber, "Goal".into())),
        Terrain::Starbase => Some((2, feature.at, palette.blue, "Base".into())),
        _ => None,
    });
    let is_off = |at: Sector| !camera.board().contains(camera.sector_rect(at).center());
    let ships = view.ships().iter().filter(|ship| is_off(ship.at)).map(|ship| {
        let (rank, name) = if ship.side == Side::Player {
            (0, "You".into())
        } else {
            (2, crate::words::ship_label(ship.class, &ship.parts))
        };
        (rank, ship.at, colour_of(ship.side, &palette), name)
    });
    let mut things: Vec<(u8, _, _, String)> = goals.filter(|(_, at, ..)| is_off(*at)).chain(ships).collect();
    things.sort_by_key(|&(rank, at, ..)| (rank, at.steps_to(here)));
    let mut drawn: Vec<Pos2> = Vec::new();
    for (rank, at, colour, name) in things {
        let way = camera.sector_rect(at).center() - camera.board().center();
        let edge = camera.board().center() + way * (camera.board().width() / 2.0 - 11.0) / way.abs().max_elem();
        if drawn.len() < MOST_ARROWS && drawn.iter().all(|other| other.distance(edge) > ARROW_ROOM) {
            widgets::arrow(&painter, edge, way, 9.0, colour);
            let text = if rank == 0 { name } else { format!("{name} · {}", at.steps_to(here)) };
            let inside = edge - way / way.abs().max_elem() * vec2(38.0, 20.0);
            board::outlined(&painter, inside, Align2::CENTER_CENTER, &text, theme::strong(size::SMALL), colour);
            drawn.push(edge);
        }
    }
}
