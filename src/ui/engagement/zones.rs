//! Drawing the areas that ships rule, and the tethers between ships.

use bevy_egui::egui::{Align2, Color32, Rect, Stroke};

use super::painter::BoardPainter;
use crate::presentation::Picture;
use crate::rules::{Sector, Ship, View};
use crate::ui::theme::{self, paint, size, space};
use crate::ui::{board, signs};
use crate::words::ship_name;

impl BoardPainter<'_> {
    /// Each says whose it is. With a sector in mind, only that ship's stand out.
    pub fn zones(&self, view: &View, focus: Option<Sector>) {
        let mut labels = Vec::new();
        let is_cloaked = view.player().is_some_and(|ship| ship.parts.is_cloaked());
        let locks = if is_cloaked { "hits you in here, unless cloaked" } else { "hits you anywhere in here" };
        for enemy in view.enemies() {
            let (parts, palette) = (&enemy.parts, &self.palette);
            let lock = parts.attack.filter(|attack| attack.shape().locks_on() && parts.aim.is_some());
            let zones = [
                (lock.map(|attack| attack.reach), locks, paint::LOCK),
                (parts.items.interdicts, "jams you in here", palette.violet),
                (parts.items.guards, "guards these", palette.blue),
                (parts.items.holds, "stops you moving in here", palette.green),
            ];
            for (range, does, colour) in
                zones.into_iter().filter_map(|(range, does, colour)| Some((range?, does, colour)))
            {
                let is_out_of_mind = focus.is_some_and(|at| at != enemy.at);
                let colour = if is_out_of_mind { colour.gamma_multiply(0.3) } else { colour };
                self.zone(view, (enemy, range), does, colour, &mut labels);
            }
        }
    }

    fn zone(&self, view: &View, (owner, range): (&Ship, u32), does: &str, colour: Color32, labels: &mut Vec<Rect>) {
        let (low, high) = view.bounds().corners(owner.at, range);
        let area = self.tile(low).union(self.tile(high)).shrink(3.0 + 3.0 * (labels.len() % 3) as f32);
        board::dashed_box(&self.painter, area, colour);

        let font = theme::strong((self.camera.tile() * 0.15).clamp(10.0, size::BODY).round());
        let text = format!("{} {does}", ship_name(owner.class, &owner.parts));
        let extent = self.painter.layout_no_wrap(text.clone(), font.clone(), colour).size();
        let taken = view.ships().iter().map(|ship| ship.at).chain(view.terrain().iter().map(|feature| feature.at));
        let things: Vec<_> = taken.map(|at| self.tile(at)).chain(labels.iter().copied()).collect();
        // The corners if one is clear, and otherwise the top of a row that is.
        let corners = [Align2::LEFT_TOP, Align2::RIGHT_TOP, Align2::LEFT_BOTTOM, Align2::RIGHT_BOTTOM];
        let from_row = |row| area.with_min_y(self.tile(Sector::new(row, low.col)).top());
        let rows = (low.row + 1..=high.row)
            .flat_map(|row| [Align2::LEFT_TOP, Align2::RIGHT_TOP].map(|corner| (corner, from_row(row))));
        let places = (corners.map(|corner| (corner, area)).into_iter().chain(rows))
            .map(|(corner, area)| corner.align_size_within_rect(extent, area.shrink(space::TIGHT)))
            .filter(|place| self.camera.board().contains_rect(*place));
        let covered = |place: &Rect| things.iter().filter(|thing| thing.intersects(*place)).count();
        let Some(place) = places.min_by_key(covered) else { return };
        board::outlined(&self.painter, place.center(), Align2::CENTER_CENTER, &text, font, colour);
        labels.push(place);
    }

    /// A flagship's turrets, a holding beam, the player's tow line, and the shields that it has lent.
    pub fn tethers(&self, view: &View) {
        let Some(position) = view.position() else { return };
        let (tile, here, palette) = (self.camera.tile(), position.player().at, &self.palette);
        let tether = |from, to, width: f32, colour| {
            self.painter.line_segment(self.span(from, to, true), Stroke::new(tile * width, colour));
        };
        for turret in position.enemies().filter(|unit| unit.kit.screens_flagship) {
            if let Some(flagship) = position.flagship() {
                tether(turret.at, flagship.at, 0.16, palette.blue.gamma_multiply(0.1));
            }
        }
        for holder in position.holders() {
            tether(holder.at, here, 0.3, palette.green.gamma_multiply(0.25));
        }
        if let Some(at) = position.in_tow {
            tether(here, at, 0.2, palette.blue.gamma_multiply(0.45));
            signs::dashed_ring(&self.painter, self.tile(at).center(), tile * 0.48, palette.blue);
        }
        for at in position.lent_shields.iter() {
            self.picture(Picture::Bubble, self.tile(at).expand(tile * 0.1), palette.blue);
        }
    }
}
