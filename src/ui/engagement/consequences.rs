//! Where things would go, and what they would set off.

use bevy_egui::egui::{Align2, Color32, Rect, Stroke, StrokeKind, Vec2, vec2};

use super::painter::BoardPainter;
use crate::presentation::Picture;
use crate::rules::engagement::EngagementEvent;
use crate::rules::{Event, Sector, Terrain, View, Weapon};
use crate::tactics::engagement::Preview;
use crate::ui::signs::{self, Line};

impl BoardPainter<'_> {
    /// Where each ally means to fly next turn.
    pub fn courses(&self, preview: &Preview) {
        for &(from, to) in &preview.ally_courses {
            let ends = self.span(from, to, false);
            signs::arrow(
                &self.painter,
                &ends,
                self.arrow_width() * 0.7,
                self.palette.green.gamma_multiply(0.8),
                Line::Dashed,
            );
        }
    }

    /// Each item where it would act, numbered in order. One that acts twice on a sector is shown there once.
    pub fn chain(&self, preview: &Preview) {
        let (size, mut shown) = (self.camera.tile() * 0.34, Vec::new());
        let is_long = preview.chain().nth(1).is_some();
        for link @ (item, at) in preview.chain() {
            if shown.contains(&link) {
                continue;
            }
            let earlier = shown.iter().filter(|(_, other)| *other == at).count();
            shown.push(link);
            let along = vec2((earlier % 3) as f32, -((earlier / 3) as f32)) * size * 0.95;
            let badge =
                Rect::from_min_size(self.tile(at).left_bottom() - vec2(0.0, size * 2.0) + along, Vec2::splat(size));
            self.picture(Picture::Module(item), badge, Color32::WHITE);
            if is_long {
                let number = shown.len().to_string();
                signs::tag(
                    &self.painter,
                    badge.center_top(),
                    Align2::CENTER_CENTER,
                    &number,
                    size * 0.36,
                    self.palette.violet,
                );
            }
        }
    }

    /// Dims what is on a sector now, under what would be there.
    fn veil(&self, at: Sector) {
        self.painter.rect_filled(self.tile(at).shrink(3.0), 8.0, self.palette.well.gamma_multiply(0.8));
    }

    /// Of something that the player's action would move.
    fn path(&self, from: Sector, to: Sector) {
        signs::arrow(&self.painter, &self.span(from, to, true), self.arrow_width(), Color32::WHITE, Line::Dashed);
    }

    /// What the player lays hides the ship that leaves it behind.
    fn laid(&self, terrain: Terrain, at: Sector, is_own: bool) {
        if is_own {
            self.veil(at);
        }
        let margin = self.camera.tile() * if terrain == Terrain::Mine { 0.2 } else { 0.08 };
        let tint = Color32::WHITE.gamma_multiply(if is_own { 0.85 } else { 0.35 });
        self.picture(terrain.into(), self.tile(at).shrink(margin), tint);
    }

    /// Where things would go and what they would run into, by the player's action or the enemy's fire.
    pub fn consequences(&self, preview: &Preview, view: &View) {
        for event in &preview.action_events {
            if let Event::Engagement(EngagementEvent::Fired { weapon, from, to, .. }) = *event {
                let colour = if weapon == Weapon::Tractor { self.palette.blue } else { self.palette.text };
                signs::arrow(&self.painter, &self.span(from, to, true), self.arrow_width(), colour, Line::Glowing);
            }
        }
        let is_own = |event| preview.action_events.contains(event);
        for event in preview.events() {
            match *event {
                Event::Moved { ship, from, to } => {
                    let Some(ship) = view.ship(ship) else { continue };
                    let travel = self.tile(to).center() - self.tile(from).center();
                    let aim = preview.before_fire.ship(ship.id).unwrap_or(ship).parts.aim;
                    let facing = aim.map_or(travel, |aim| signs::way(aim.direction));
                    signs::ghost(&self.painter, self.art, ship, self.tile(to).shrink(4.0), facing, 0.6);
                    if is_own(event) {
                        self.path(from, to);
                    }
                }
                Event::Engagement(EngagementEvent::Collided { at, with, .. }) => {
                    let (from, to) = (self.tile(at).center(), self.tile(with).center());
                    let point = to.lerp(from, 0.5 / at.steps_to(with).max(1) as f32);
                    for (scale, tint) in [(0.95, self.palette.amber), (0.6, Color32::WHITE)] {
                        let burst = Rect::from_center_size(point, self.tile(at).size() * scale);
                        self.picture(Picture::Flare, burst, tint);
                    }
                }
                Event::Engagement(EngagementEvent::Nova { at }) => {
                    let blast = self.tile(at).expand(self.camera.tile()).intersect(self.camera.board()).shrink(3.0);
                    let (fill, edge) = (self.palette.amber.gamma_multiply(0.16), Stroke::new(2.0, self.palette.amber));
                    self.painter.rect(blast, 14.0, fill, edge, StrokeKind::Inside);
                }
                Event::Engagement(EngagementEvent::Webbed { at }) => self.laid(Terrain::Web, at, is_own(event)),
                Event::Engagement(EngagementEvent::Mined { at }) => self.laid(Terrain::Mine, at, is_own(event)),
                Event::Engagement(EngagementEvent::Laid { at, terrain }) => self.laid(terrain, at, is_own(event)),
                // A drift has arrows of its own.
                Event::Engagement(EngagementEvent::Hauled { terrain, from, to }) if is_own(event) => {
                    self.laid(terrain, to, false);
                    self.path(from, to);
                }
                Event::Engagement(EngagementEvent::Swapped { ships }) => {
                    let (Some(first), Some(second)) = (view.ship(ships[0]), view.ship(ships[1])) else { continue };
                    for (ship, to) in [(first, second.at), (second, first.at)] {
                        self.veil(to);
                        let facing = ship.parts.aim.map_or(Vec2::X, |aim| signs::way(aim.direction));
                        signs::ghost(&self.painter, self.art, ship, self.tile(to).shrink(4.0), facing, 0.85);
                    }
                }
                _ => {}
            }
        }
    }
}
