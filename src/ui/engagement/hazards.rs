//! Drawing where a hazard acts when this turn ends, and where it will in the next.

use bevy_egui::egui::{Align2, Color32, Rect, Stroke, StrokeKind};

use super::painter::BoardPainter;
use crate::rules::{Hazard, Sector, SectorSet, Terrain, View};
use crate::ui::board;
use crate::ui::signs::{self, Line};

impl BoardPainter<'_> {
    pub fn hazard(&self, view: &View) {
        let (Some(hazard), Some(position)) = (&view.mission().hazard, view.position()) else { return };
        let (label, colour) = match *hazard {
            Hazard::Drift(way) => {
                for at in position.all(Terrain::Asteroid).iter() {
                    self.drift(at, at.toward(way));
                }
                return;
            }
            Hazard::Flare(_) => (format!("Solar flare: −{}", Hazard::DAMAGE), self.palette.amber),
            Hazard::IonStorm(_) => ("Ion storm: no firing".into(), self.palette.violet),
        };
        let area = |turn| {
            (hazard.zone(turn, SectorSet::default()) & position.board)
                .iter()
                .fold(Rect::NOTHING, |all, at| all.union(self.tile(at)))
                .shrink(2.0)
        };
        let (now, next, size) = (area(position.turn), area(position.turn + 1), self.camera.tile() * 0.14);
        if !view.mission().is_over_by(position.turn) {
            board::dashed_box(&self.painter, next.shrink(3.0), colour.gamma_multiply(0.45));
            signs::tag(
                &self.painter,
                next.right_top(),
                Align2::RIGHT_TOP,
                &format!("{} next turn", crate::words::engagement::hazard(hazard.kind()).0),
                size * 0.9,
                colour.lerp_to_gamma(Color32::BLACK, 0.3),
            );
        }
        self.painter.rect_stroke(now, 8.0, Stroke::new(2.0, colour), StrokeKind::Inside);
        signs::tag(&self.painter, now.right_bottom(), Align2::RIGHT_BOTTOM, &label, size, colour);
    }

    fn drift(&self, from: Sector, to: Sector) {
        let (from, to) = (self.tile(from).center(), self.tile(to).center());
        let points = [from.lerp(to, 0.3), from.lerp(to, 0.7)];
        signs::arrow(&self.painter, &points, self.camera.tile() * 0.045, self.palette.dim, Line::Glowing);
    }
}
