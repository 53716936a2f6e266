//! Debug overlays on the board. They alone draw from the whole truth.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Stroke, StrokeKind, Ui, vec2};

use crate::play::{Background, Playback};
use crate::presentation::Highlight;
use crate::rules::{Rules, Scene};
use crate::rules::{Sector, ShipId};
use crate::tactics;
use crate::ui::theme::{self, Palette, size, space};
use crate::ui::{Hud, board, widgets};

#[derive(Default)]
pub(super) struct Overlays {
    on: Switches,
    /// These two take thought, so they are kept until the position changes.
    intentions: Option<Vec<(ShipId, Vec<Sector>)>>,
    ratings: Option<Background<Vec<(Sector, f64)>>>,
}

#[derive(Default)]
struct Switches {
    ids: bool,
    ranges: bool,
    cloaked: bool,
    intentions: bool,
    ratings: bool,
}

impl Overlays {
    pub fn forget(&mut self) {
        (self.intentions, self.ratings) = (None, None);
    }

    /// Only those that mean something in this game are offered.
    pub fn show(&mut self, ui: &mut Ui, rules: Rules) {
        let (on, [has_ranges, has_intentions, has_ratings]) = (&mut self.on, tactics::overlays_of(rules));
        let switches = [
            (true, "Ids and coordinates", &mut on.ids, "Each ship's ShipId, and each sector's row and column."),
            (
                has_ranges,
                "Movement and weapon ranges",
                &mut on.ranges,
                "For the ship last chosen under Entity. Dashed blue: where it can move. Solid red: what its beam or attack reaches.",
            ),
            (rules.rule_set().hides_ships, "Cloaked ships", &mut on.cloaked, "Where hidden ships really are."),
            (
                has_intentions,
                "Where each enemy means to go",
                &mut on.intentions,
                "Every sector that it may pick next, as things stand.",
            ),
            (has_ratings, "The ace's ratings", &mut on.ratings, "How much the autopilot likes each move, out of 100."),
        ];
        for (_, label, is_on, meaning) in switches.into_iter().filter(|(is_offered, ..)| *is_offered) {
            widgets::toggle(ui, label, is_on);
            widgets::note(ui, meaning);
        }
    }

    /// `chosen` is the ship that was last inspected, and `place` where the thing is that is inspected now.
    pub fn draw(
        &mut self,
        mut hud: Hud,
        truth: &Scene,
        playback: &Playback,
        (chosen, place): (Option<ShipId>, Option<Sector>),
    ) {
        let (ctx, on) = (hud.ctx(), &self.on);
        if playback.is_busy() {
            return;
        }
        let intentions = on
            .intentions
            .then(|| &*self.intentions.get_or_insert_with(|| tactics::intentions(truth).unwrap_or_default()));
        let rate = || {
            let view = playback.view.clone();
            Background::start(default(), move || tactics::ratings(&view).unwrap_or_default())
        };
        let ratings = on.ratings.then(|| self.ratings.get_or_insert_with(rate).get()).flatten();
        let (palette, painter, camera) = (Palette::of(&ctx), board::painter(&ctx, &hud.camera), &*hud.camera);
        let small = theme::strong((camera.tile() * 0.18).clamp(8.0, 12.0).round());
        let is_drawn = |id| on.cloaked || playback.view.ship(id).is_some();

        for at in camera.sectors().filter(|&at| on.ids && camera.tile() > 30.0 && playback.view.ship_at(at).is_none()) {
            painter.text(
                camera.sector_rect(at).right_bottom() - vec2(5.0, 3.0),
                Align2::RIGHT_BOTTOM,
                format!("{},{}", at.row, at.col),
                small.clone(),
                palette.dim,
            );
        }
        for ship in truth
            .ships_here()
            .filter(|ship| is_drawn(ship.id) && camera.board().intersects(camera.sector_rect(ship.at)))
        {
            let tile = camera.sector_rect(ship.at);
            if playback.view.ship(ship.id).is_none() {
                hud.highlights.push((ship.at, Highlight::Revealed(ship.class)));
                board::outlined(
                    &painter,
                    tile.center(),
                    Align2::CENTER_CENTER,
                    "hidden",
                    small.clone(),
                    palette.violet,
                );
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
            if chosen == Some(ship.id) {
                let ranges = on.ranges.then(|| tactics::ranges_of(truth, ship)).flatten().unwrap_or_default();
                ranges
                    .moves
                    .into_iter()
                    .for_each(|at| board::dashed_box(&painter, camera.sector_rect(at).shrink(3.0), palette.blue));
                for at in ranges.shots {
                    painter.rect_stroke(
                        camera.sector_rect(at).shrink(7.0),
                        6.0,
                        Stroke::new(1.5, palette.red),
                        StrokeKind::Inside,
                    );
                }
            }
        }
        if let Some(at) = place {
            painter.rect_stroke(
                camera.sector_rect(at),
                space::GAP,
                Stroke::new(2.0, palette.green),
                StrokeKind::Inside,
            );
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
                theme::strong(size::NOTE),
                palette.green,
            );
        }
    }
}
