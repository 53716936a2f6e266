//! What a mission has in store, drawn on the board: arrivals, a convoy's route, and where a starbase repairs.

use bevy::prelude::Res;
use bevy_egui::egui::{Align2, Painter, Pos2, vec2};

use crate::play::Playback;
use crate::presentation::{self, BoardCamera};
use crate::rules::classic::regeneration::STARBASE_REPAIR;
use crate::rules::{Reinforcement, Sector, Tactic, Terrain, View};
use crate::tactics::route;
use crate::ui::theme::{self, Palette, size};
use crate::ui::{Hud, board, signs};

/// Each costs a search of the galaxy in every frame.
const MOST_ROUTES: usize = 4;
/// Arrivals that are further off than this many turns are drawn faintly.
const SOON: u32 = 3;

pub(super) fn draw(hud: Hud, playback: Res<Playback>) {
    let (view, painter) = (&playback.view, board::painter(&hud.ctx(), &hud.camera));
    if presentation::style_of(view.rules()).has_overlay || view.voyage().is_some() || view.turn().ending.is_some() {
        return;
    }
    repair_zones(&painter, &hud.camera, view);
    for convoy in view.ships().iter().filter(|ship| ship.parts.tactic == Some(Tactic::Convoy)).take(MOST_ROUTES) {
        let palette = Palette::of(painter.ctx());
        let colour = if convoy.side == crate::rules::Side::Enemy { palette.red } else { palette.green };
        let points = points(&hud.camera, convoy.at, &route::of_convoy(view, convoy));
        signs::arrow(&painter, &points, hud.camera.tile() * 0.05, colour.gamma_multiply(0.7), signs::Line::Dashed);
    }
    let sectors =
        hud.camera.sectors().filter(|&at| !view.mission().reinforcements.is_empty() && view.ship_at(at).is_none());
    sectors.filter_map(|at| arrival_at(view, at)).for_each(|wave| arrival(&painter, &hud, view, wave));
}

/// The next ship to come to this sector. Where a cloaked one will come is not known.
pub(super) fn arrival_at(view: &View, at: Sector) -> Option<&Reinforcement> {
    let waves = view.mission().reinforcements.iter();
    waves.filter(|wave| wave.ship.at == at && !wave.ship.parts.is_cloaked()).min_by_key(|wave| wave.turn)
}

/// A route on screen, from the edge of the ship that would take it.
pub(super) fn points(camera: &BoardCamera, from: Sector, route: &[Sector]) -> Vec<Pos2> {
    let mut points: Vec<_> = [from].iter().chain(route).map(|&at| camera.sector_rect(at).center()).collect();
    if let [first, second, ..] = points[..] {
        points[0] = first + (second - first).normalized() * camera.tile() * 0.5;
    }
    points
}

fn repair_zones(painter: &Painter, camera: &BoardCamera, view: &View) {
    let green = Palette::of(painter.ctx()).green;
    for base in view.terrain().iter().filter(|feature| feature.kind == Terrain::Starbase) {
        let (low, high) = view.bounds().corners(base.at, 1);
        let zone = camera.sector_rect(low).union(camera.sector_rect(high)).shrink(2.0);
        if zone.intersects(camera.board()) {
            painter.rect_stroke(zone, 8.0, (1.5, green.gamma_multiply(0.7)), bevy_egui::egui::StrokeKind::Inside);
            let clear = view.bounds().within(base.at, 1).find(|&at| view.terrain_at(at).is_none());
            board::outlined(
                painter,
                camera.sector_rect(clear.unwrap_or(low)).left_top() + vec2(7.0, 5.0),
                Align2::LEFT_TOP,
                &format!("+{STARBASE_REPAIR}"),
                theme::strong(size::KEY),
                green,
            );
        }
    }
}

fn arrival(painter: &Painter, hud: &Hud, view: &View, wave: &Reinforcement) {
    let (palette, sector) = (Palette::of(painter.ctx()), hud.camera.sector_rect(wave.ship.at));
    let is_soon = wave.turn <= view.turn().number.saturating_add(SOON);
    let (colour, strength) = if is_soon { (palette.red, 0.7) } else { (palette.dim, 0.42) };
    let inward = (hud.camera.board().center() - sector.center()).normalized();
    signs::ghost(painter, &hud.art, &wave.ship, sector.shrink(sector.width() * 0.2), inward, strength);
    signs::dashed_ring(painter, sector.center(), sector.width() * 0.4, colour.gamma_multiply(strength + 0.3));
    let size = (sector.width() * 0.21).clamp(9.0, 12.0);
    signs::tag(
        painter,
        sector.center_bottom() - vec2(0.0, 2.0),
        Align2::CENTER_BOTTOM,
        &format!("turn {}", wave.turn),
        size,
        colour,
    );
}
