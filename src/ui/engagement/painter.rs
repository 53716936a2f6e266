//! What drawing on an Engagement's board takes.

use bevy_egui::egui::{Color32, Painter, Pos2, Rect};

use crate::presentation::{Art, BoardCamera, Picture};
use crate::rules::Sector;
use crate::ui::theme::Palette;
use crate::ui::widgets;

pub(super) struct BoardPainter<'a> {
    pub painter: Painter,
    pub camera: &'a BoardCamera,
    pub art: &'a Art,
    pub palette: Palette,
}

impl BoardPainter<'_> {
    pub fn tile(&self, at: Sector) -> Rect {
        self.camera.sector_rect(at)
    }

    pub fn picture(&self, picture: Picture, rect: Rect, tint: Color32) {
        widgets::paint_picture(&self.painter, self.art, picture, rect, tint);
    }

    pub fn arrow_width(&self) -> f32 {
        (self.camera.tile() * 0.058).max(2.5)
    }

    /// From the rim of one sector's occupant to the rim of another's, or into an empty one.
    pub fn span(&self, from: Sector, to: Sector, is_occupied: bool) -> [Pos2; 2] {
        let (from, to) = (self.tile(from).center(), self.tile(to).center());
        let rim = (to - from).normalized() * self.camera.tile();
        let tip = to + rim * if is_occupied { -0.27 } else { 0.2 };
        [from + rim * 0.24, cut_at_edge(from, tip, self.camera.board().expand(self.camera.tile() * 0.15))]
    }
}

/// As far toward `to` as stays inside, on the same line.
fn cut_at_edge(from: Pos2, to: Pos2, inside: Rect) -> Pos2 {
    let (whole, allowed) = (to - from, inside.clamp(to) - from);
    let share = |whole: f32, allowed: f32| if whole == 0.0 { 1.0 } else { allowed / whole };
    from + whole * share(whole.x, allowed.x).min(share(whole.y, allowed.y))
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::pos2;

    use super::*;

    #[test]
    fn an_arrow_that_leaves_the_board_is_cut_short_and_not_bent() {
        let board = Rect::from_min_max(Pos2::ZERO, pos2(100.0, 100.0));
        let cut = |to| cut_at_edge(pos2(50.0, 90.0), to, board);
        assert_eq!([pos2(70.0, 110.0), pos2(50.0, 20.0)].map(cut), [pos2(60.0, 100.0), pos2(50.0, 20.0)]);
    }
}
