//! Debug overlays on the board. They alone draw from the whole truth.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Stroke, StrokeKind, Ui, vec2};

use super::Inspector;
use crate::play::{Game, Playback};
use crate::presentation::Highlight;
use crate::rules::{Sector, ShipId};
use crate::tactics;
use crate::ui::theme::{self, Palette};
use crate::ui::{Hud, board, widgets};

#[derive(Default)]
pub(super) struct OverlaySwitches {
    ids: bool,
    ranges: bool,
    cloaked: bool,
    intentions: bool,
    ratings: bool,
}

impl OverlaySwitches {
    pub fn show(&mut self, ui: &mut Ui) {
        ui.add_space(2.0);
        for (label, is_on, meaning) in [
            ("Ids and coordinates", &mut self.ids, "Each ship's ShipId, and each sector's row and column."),
            (
                "Movement and weapon ranges",
                &mut self.ranges,
                "Dashed blue: where it can move. Solid red: what its beam reaches.",
            ),
            ("Cloaked ships", &mut self.cloaked, "Where hidden ships really are."),
            (
                "Where each enemy means to go",
                &mut self.intentions,
                "Every sector that it may pick next, as things stand.",
            ),
            ("The ace's ratings", &mut self.ratings, "How much the autopilot likes each move, out of 100."),
        ] {
            widgets::toggle(ui, label, is_on);
            widgets::note(ui, meaning);
        }
    }
}

/// The overlays that take thought, kept until the position changes.
#[derive(Default)]
pub(super) struct Plans {
    intentions: Option<Vec<(ShipId, Vec<Sector>)>>,
    ratings: Option<Vec<(Sector, f64)>>,
}

pub(super) fn draw(mut hud: Hud, mut inspector: ResMut<Inspector>, game: Res<Game>, playback: Res<Playback>) {
    let (ctx, truth, Inspector { overlays: on, plans, chosen, .. }) = (hud.ctx(), game.record.scene(), &mut *inspector);
    if playback.is_busy() {
        return;
    }
    let intentions = on.intentions.then(|| &*plans.intentions.get_or_insert_with(|| tactics::intentions(truth)));
    let ratings = on.ratings.then(|| &*plans.ratings.get_or_insert_with(|| tactics::ratings(&playback.view)));
    let (palette, painter, camera) = (Palette::of(&ctx), board::painter(&ctx, &hud.camera), &*hud.camera);
    let small = theme::strong((camera.tile() * 0.18).clamp(8.0, 12.0).round());
    let is_drawn = |id| on.cloaked || playback.view.ship(id).is_some();
    let area = |at, range| {
        let (low, high) = truth.bounds().corners(at, range);
        camera.sector_rect(low).union(camera.sector_rect(high))
    };

    for at in camera.sectors().filter(|&at| on.ids && camera.tile() > 30.0 && playback.view.ship_at(at).is_none()) {
        painter.text(
            camera.sector_rect(at).right_bottom() - vec2(5.0, 3.0),
            Align2::RIGHT_BOTTOM,
            format!("{},{}", at.row, at.col),
            small.clone(),
            palette.dim,
        );
    }
    for ship in
        truth.ships_here().filter(|ship| is_drawn(ship.id) && camera.board().intersects(camera.sector_rect(ship.at)))
    {
        let tile = camera.sector_rect(ship.at);
        if playback.view.ship(ship.id).is_none() {
            hud.highlights.push((ship.at, Highlight::Revealed(ship.class)));
            board::outlined(&painter, tile.center(), Align2::CENTER_CENTER, "hidden", small.clone(), palette.violet);
        }
        if on.ids {
            board::outlined(
                &painter,
                tile.right_top() + vec2(-3.0, 3.0),
                Align2::RIGHT_TOP,
                &format!("#{}", ship.id.0),
                small.clone(),
                palette.green,
            );
        }
        if on.ranges {
            board::dashed_box(&painter, area(ship.at, ship.parts.range()).shrink(1.0), palette.blue);
            ship.parts.beam.map(|_| {
                painter.rect_stroke(
                    area(ship.at, 1).shrink(5.0),
                    6.0,
                    Stroke::new(1.2, palette.red),
                    StrokeKind::Inside,
                )
            });
        }
        if *chosen == Some(ship.id) {
            painter.rect_stroke(tile, 8.0, Stroke::new(2.0, palette.green), StrokeKind::Inside);
        }
    }
    for (ship, goals) in intentions
        .into_iter()
        .flatten()
        .filter_map(|(id, goals)| Some((truth.ship(*id).filter(|_| is_drawn(*id))?, goals)))
    {
        for goal in goals.iter().map(|&goal| camera.sector_rect(goal).center()) {
            (goals.len() <= 9).then(|| {
                painter.line_segment([camera.sector_rect(ship.at).center(), goal], Stroke::new(1.2, palette.violet))
            });
            painter.circle_filled(goal, 3.5, palette.violet);
        }
    }
    for &(at, rating) in ratings.into_iter().flatten() {
        let at = camera.sector_rect(at).left_bottom() + vec2(5.0, -7.0);
        board::outlined(
            &painter,
            at,
            Align2::LEFT_BOTTOM,
            &format!("{:.0}", rating * 100.0),
            theme::strong(13.0),
            palette.green,
        );
    }
}
