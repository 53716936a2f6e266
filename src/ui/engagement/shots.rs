//! Drawing the enemy's aims, so that each can be followed from its ship to what it hits.

use bevy_egui::egui::{Pos2, Vec2, vec2};

use super::painter::BoardPainter;
use crate::rules::{Direction, Sector, Side, Terrain, View, Weapon};
use crate::tactics::engagement::{Shot, Victim};
use crate::ui::signs::{self, Line};
use crate::ui::theme::paint;

/// Between shots that share a line, in sectors.
const LANE_WIDTH: f32 = 0.22;

/// Whom a shot is bad for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Verdict {
    Harmless,
    HitsThem,
    HitsUs,
}

impl Verdict {
    pub fn of(victims: &[Victim], view: &View) -> Self {
        let verdict = |victim: &Victim| match *victim {
            Victim::Ship { id, .. } if view.ship(id).is_some_and(|ship| ship.side == Side::Enemy) => Self::HitsThem,
            Victim::Ship { .. } | Victim::Terrain { kind: Terrain::Colony, .. } => Self::HitsUs,
            Victim::Terrain { .. } | Victim::LentShield { .. } => Self::Harmless,
        };
        victims.iter().map(verdict).max().unwrap_or(Self::Harmless)
    }
}

/// A straight shot's line: one of the four axes, which line along it, and the stretch of it that is used.
fn track(shot: &Shot) -> Option<((i32, i32), i32, [i32; 2])> {
    let (rows, cols) = Direction::nearest(shot.from, shot.to).offset();
    let axis @ (rows, cols) = (rows, cols).max((-rows, -cols));
    let (across, along) = (|at: Sector| at.row * cols - at.col * rows, |at: Sector| at.row * rows + at.col * cols);
    let ends = [along(shot.from), along(shot.to)];
    (shot.weapon != Weapon::Plasma && across(shot.from) == across(shot.to))
        .then(|| (axis, across(shot.from), [ends[0].min(ends[1]), ends[0].max(ends[1])]))
}

/// How far to the side each shot is drawn, in sectors, so that none lies on another.
fn lanes(shots: &[&Shot]) -> Vec<Vec2> {
    let tracks: Vec<_> = shots.iter().map(|shot| track(shot)).collect();
    let lane = |(index, own): (usize, &Option<_>)| {
        let &(axis @ (rows, cols), line, [start, end]): &((i32, i32), i32, [i32; 2]) = own.as_ref()?;
        let on_line =
            || (0..tracks.len()).filter(|&other| tracks[other].is_some_and(|other| (other.0, other.1) == (axis, line)));
        let overlaps =
            |other: usize| other != index && tracks[other].is_some_and(|(.., [from, to])| from < end && start < to);
        let place = on_line().position(|other| other == index)? as f32 - (on_line().count() - 1) as f32 / 2.0;
        on_line().any(overlaps).then(|| vec2(cols as f32, rows as f32).normalized().rot90() * place * LANE_WIDTH)
    };
    tracks.iter().enumerate().map(|track| lane(track).unwrap_or_default()).collect()
}

impl BoardPainter<'_> {
    /// `strength` is below 1 for an aim that is out of date, out of mind or being fired.
    pub fn shots(&self, mut shots: Vec<&Shot>, view: &View, strength: impl Fn(&Shot) -> f32) {
        // Those that matter most are drawn last, on top.
        shots.sort_by_key(|shot| (strength(shot) == 1.0, Verdict::of(&shot.victims, view)));
        for (shot, lane) in shots.iter().zip(lanes(&shots)) {
            self.shot(shot, Verdict::of(&shot.victims, view), lane * self.camera.tile(), strength(shot));
        }
    }

    fn shot(&self, shot: &Shot, verdict: Verdict, aside: Vec2, strength: f32) {
        let colour = match (verdict, shot.weapon) {
            (Verdict::HitsThem, _) => self.palette.amber,
            (_, Weapon::Web) => paint::WEB,
            (Verdict::HitsUs, Weapon::Antiproton) => paint::LOCK,
            (Verdict::HitsUs, _) => paint::THREAT,
            (Verdict::Harmless, _) => self.palette.dim,
        }
        .gamma_multiply(strength);
        let [from, to] = self.span(shot.from, shot.to, !shot.victims.is_empty()).map(|end| end + aside);
        let (line, width) = match verdict {
            Verdict::Harmless => (Line::Dashed, self.arrow_width() * 0.7),
            _ if strength < 1.0 => (Line::Dashed, self.arrow_width()),
            _ => (Line::Glowing, self.arrow_width() * if shot.weapon == Weapon::Ram { 1.5 } else { 1.1 }),
        };
        if shot.weapon == Weapon::Plasma {
            signs::arrow(&self.painter, &arc(from, to), width, colour, line);
            signs::dashed_ring(&self.painter, self.tile(shot.to).center(), self.camera.tile() * 0.46, colour);
        } else {
            signs::arrow(&self.painter, &[from, to], width, colour, line);
        }
        self.painter.circle_filled(from, width * 1.1, colour);
    }
}

/// A lobbed shot rises over what is between.
fn arc(from: Pos2, to: Pos2) -> Vec<Pos2> {
    let bow = (to - from).rot90() * if to.x < from.x { -1.0 } else { 1.0 };
    let point = |step: u8| {
        let along = f32::from(step) / 16.0;
        from.lerp(to, along) + bow * along * (1.0 - along) * 0.9
    };
    (0..=16).map(point).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::ShipId;

    #[test]
    fn only_shots_that_would_lie_on_each_other_are_moved_apart() {
        let shot = |[from, to]: [[i32; 2]; 2]| Shot {
            ship: ShipId(1),
            weapon: Weapon::Disruptors,
            from: from.into(),
            to: to.into(),
            victims: Vec::new(),
            is_early: false,
        };
        let lanes_of = |ends: [[[i32; 2]; 2]; 2]| lanes(&ends.map(shot).each_ref());
        for opposed in [[[[2, 0], [2, 3]], [[2, 3], [2, 0]]], [[[0, 0], [3, 3]], [[4, 4], [1, 1]]]] {
            let lanes = lanes_of(opposed);
            assert!(((lanes[0] - lanes[1]).length() - LANE_WIDTH).abs() < 1e-5, "{lanes:?}");
        }
        for clear in [[[[2, 0], [2, 3]], [[2, 6], [2, 3]]], [[[2, 0], [2, 3]], [[3, 0], [3, 3]]]] {
            assert_eq!(lanes_of(clear), [Vec2::ZERO; 2]);
        }
    }
}
