//! What is written on a ship. At rest that is its hull, its place in the order of fire, and the one thing that matters most.

use bevy_egui::egui::{Align2, Color32, Rect, vec2};

use super::painter::BoardPainter;
use crate::presentation::{Picture, ShipSprite};
use crate::rules::war::Doctrine;
use crate::rules::{Cause, Direction, Event, Objective, Sector, Ship, Side, View};
use crate::tactics::engagement::{Preview, Shot};
use crate::ui::signs::{self, Pips};
use crate::ui::theme::{Palette, size, space};

pub(super) enum Mark {
    /// It fits in a corner.
    Word(String, Color32),
    /// A sign for the corner, and what it stands for.
    Sign(Picture, String, Color32),
    Doctrine(Doctrine),
}

/// What would become of it, against what would if the turn ended now.
fn fate(ship: &Ship, preview: &Preview, idle: &Preview, palette: &Palette) -> Option<Mark> {
    let (loss, colour) = (preview.loss_of(ship.id), if ship.side == Side::Enemy { palette.amber } else { palette.red });
    let is_hit = preview.events().any(|event| matches!(*event, Event::Hit { target, .. } if target == ship.id));
    Some(match preview.lost_ships().find(|(id, _)| *id == ship.id) {
        Some((_, Cause::Captured)) => Mark::Sign(Picture::IconBoard, "Captured".into(), palette.blue),
        Some(_) => Mark::Sign(Picture::IconSkull, "Destroyed".into(), colour),
        None if preview.rescues(ship.id) => Mark::Word("SAVED".into(), palette.green),
        None if loss.hull > 0 => Mark::Word(format!("−{}", loss.hull), colour),
        None if loss.shields > 0 => Mark::Word(format!("−{}", loss.shields), palette.blue),
        None if is_hit => Mark::Word("−0".into(), palette.dim),
        None if ship.side != Side::Enemy && idle.loss_of(ship.id) != Default::default() => {
            Mark::Word("SAFE".into(), palette.green)
        }
        None => return None,
    })
}

/// The most pressing first.
fn conditions(ship: &Ship, view: &View, palette: &Palette) -> Vec<Mark> {
    let (parts, position) = (&ship.parts, view.position());
    let unit = position.as_ref().and_then(|now| Some((now, now.enemies().find(|unit| unit.ship.id == ship.id)?)));
    let word = |is_so: bool, text: &str, colour| is_so.then(|| Mark::Word(text.into(), colour));
    let sign = |is_so: bool, picture, text: &str, colour| is_so.then(|| Mark::Sign(picture, text.into(), colour));
    let is_held = ship.side == Side::Player && position.as_ref().is_some_and(|now| now.is_held());
    let errand = if view.mission().objective == Objective::Capture { "PRIZE" } else { "TARGET" };
    let rival = parts.faction.map(|faction| {
        let letter = char::from_digit(faction.0.saturating_add(9), 36).unwrap_or('?').to_ascii_uppercase();
        Mark::Word(letter.into(), if faction.0 % 2 == 0 { palette.violet } else { palette.green })
    });
    let marks = [
        sign(unit.is_some_and(|(now, unit)| now.can_board(unit)), Picture::IconBoard, "Can be boarded", palette.blue),
        word(parts.marked.is_some() && parts.flagship.is_none(), errand, palette.violet),
        word(is_held && !parts.is_cloaked(), "HELD", palette.green),
        sign(
            unit.is_some_and(|(now, unit)| now.guard_of(unit).is_some()),
            Picture::IconShields,
            "Guarded",
            palette.blue,
        ),
        sign(
            unit.is_some_and(|(now, unit)| now.screen_of(unit).is_some()),
            Picture::IconShields,
            "Armoured",
            palette.dim,
        ),
        sign(
            parts.bulkheads.is_some_and(|bulkheads| bulkheads.left() == 0),
            Picture::IconShields,
            "Sealed",
            palette.dim,
        ),
        sign(parts.flagship.is_some_and(|flagship| flagship.is_cornered), Picture::IconNova, "Cornered", palette.red),
        rival,
        sign(parts.is_cloaked(), Picture::IconJump, "Cloaked", palette.blue),
    ];
    let hits = parts.borg_adaptation.as_ref().map(|adaptation| adaptation.weapons).unwrap_or_default();
    let adapted = [(hits.phasers, Picture::IconPhasers, "Phasers"), (hits.torpedo, Picture::IconTorpedo, "Torpedoes")]
        .map(|(less, icon, weapon)| sign(less > 0, icon, &format!("{weapon} do {less} less"), palette.green));
    let doctrines = Doctrine::carried_by(ship, view.content()).filter(|_| view.war().is_some()).map(Mark::Doctrine);
    marks.into_iter().chain(adapted).flatten().chain(doctrines).collect()
}

/// How far down its edge a corner's mark goes, in sectors, so as not to hide a shot that leaves or lands by that corner.
fn dodge(at: Sector, corner: Direction, shots: &[Shot]) -> f32 {
    let uses_corner = |shot: &Shot| {
        [(shot.from, shot.to), (shot.to, shot.from)]
            .into_iter()
            .any(|(near, far)| near == at && far != at && Direction::nearest(near, far) == corner)
    };
    if shots.iter().any(uses_corner) { 0.36 } else { 0.0 }
}

impl BoardPainter<'_> {
    /// `outlook` is what would follow, and what would if the turn ended now.
    pub fn ship_marks(
        &self,
        sprite: &ShipSprite,
        view: &View,
        outlook: Option<(&Preview, &Preview)>,
        is_pointed_at: bool,
    ) {
        let (ship, size) = (&sprite.ship, self.camera.tile());
        let tile = Rect::from_center_size(self.camera.to_screen(sprite.position), vec2(size, size));
        let pips =
            Pips::of(ship, outlook.map(|(preview, _)| preview.loss_of(ship.id)).unwrap_or_default(), &self.palette);
        let width = (pips.iter().map(Pips::count).sum::<u32>() as f32 * size * 0.16).min(size * 0.94);
        let row = Rect::from_center_size(tile.center_bottom() - vec2(-0.5, size * 0.075), vec2(width, size * 0.09));
        self.painter.rect_filled(row.expand(1.5).translate(vec2(-0.8, 0.0)), 3.0, self.palette.well);
        signs::pips(&self.painter, row, &pips);
        let shots = outlook.map_or(&[][..], |(preview, _)| &preview.shots);
        if ship.side == Side::Enemy {
            let place = vec2(0.13, 0.13 + dodge(ship.at, Direction::NW, shots));
            signs::badge(&self.painter, tile.left_top() + place * size, size * 0.12, ship);
        }

        let fate = outlook.and_then(|(preview, idle)| fate(ship, preview, idle, &self.palette));
        let now = outlook.map_or(view, |(preview, _)| &preview.before_fire);
        let mut marks: Vec<_> = fate.into_iter().chain(conditions(ship, now, &self.palette)).collect();
        // What an action would do to a ship is shown where the ship would then be.
        let moved = outlook.and_then(|(preview, _)| preview.place_of(ship)).filter(|&at| at != ship.at);
        let tile = moved.map_or(tile, |at| self.tile(at));
        let rest = marks.split_off(marks.len().min(1));
        if let Some(first) = marks.first() {
            self.mark_in(first, tile, dodge(moved.unwrap_or(ship.at), Direction::NE, shots));
        }
        if is_pointed_at {
            self.spell_out(marks.iter().filter(|mark| !matches!(mark, Mark::Word(..))).chain(&rest), tile);
        }
    }

    pub fn corner_mark(&self, mark: &Mark, at: Sector, shots: &[Shot]) {
        self.mark_in(mark, self.tile(at), dodge(at, Direction::NE, shots));
    }

    /// It stays inside its own sector, where it cannot be taken for a neighbour's.
    fn mark_in(&self, mark: &Mark, tile: Rect, down: f32) {
        let (painter, size) = (&self.painter, tile.width());
        let corner = tile.right_top() + vec2(-1.0, 1.0 + down * size);
        let place = Align2::RIGHT_TOP.anchor_size(corner, tile.size() * 0.28);
        match mark {
            Mark::Word(text, fill) => {
                let share = if text.starts_with('−') { 0.19 } else { 0.135 };
                signs::tag(painter, corner, Align2::RIGHT_TOP, text, (size * share).min(size::LARGE), *fill);
            }
            Mark::Sign(icon, _, fill) => {
                signs::token(painter, self.art, place.center(), place.width() / 2.0, *icon, *fill)
            }
            Mark::Doctrine(doctrine) => self.picture(Picture::Doctrine(*doctrine), place, Color32::WHITE),
        }
    }

    /// Across the ship itself, where they cannot be taken for a neighbour's.
    fn spell_out<'a>(&self, marks: impl Iterator<Item = &'a Mark>, tile: Rect) {
        let mut at = tile.center();
        for mark in marks {
            let (text, fill) = match mark {
                Mark::Word(text, fill) | Mark::Sign(_, text, fill) => (text, *fill),
                Mark::Doctrine(doctrine) => (&doctrine.data().name, self.palette.amber),
            };
            at.y = signs::tag(&self.painter, at, Align2::CENTER_TOP, text, size::SMALL, fill).bottom() + space::TIGHT;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{ShipId, Weapon};

    #[test]
    fn a_mark_leaves_only_the_corner_that_a_shot_uses() {
        let (from, to) = (Sector::from([4, 4]), Sector::from([2, 2]));
        let shots =
            [Shot { ship: ShipId(1), weapon: Weapon::Disruptors, from, to, victims: Vec::new(), is_early: false }];
        let moves = |at, corner| dodge(at, corner, &shots) > 0.0;
        assert!(moves(from, Direction::NW) && moves(to, Direction::SE));
        assert!(!moves(from, Direction::NE) && !moves(to, Direction::NW));
    }
}
