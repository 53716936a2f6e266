//! Drawing the enemy's aims, and the path of the action being considered.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use crate::presentation::{Art, BoardCamera, Picture};
use crate::rules::engagement::EngagementEvent;
use crate::rules::{Direction, Event, Sector, Side, Terrain, View, Weapon};
use crate::tactics::engagement::{Preview, Shot, Victim};
use crate::ui::signs::{self, Line};
use crate::ui::theme::Palette;
use crate::ui::{board, widgets};

/// A threat is a deeper red than the text's.
pub(super) const THREAT: Color32 = Color32::from_rgb(255, 84, 84);
const LOCK: Color32 = Color32::from_rgb(255, 110, 230);

/// What drawing on the board takes.
pub(super) struct BoardPainter<'a> {
    pub painter: Painter,
    pub camera: &'a BoardCamera,
    pub art: &'a Art,
    pub palette: Palette,
}

/// Whom a shot is bad for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Verdict {
    HitsUs,
    HitsThem,
    Harmless,
}

impl Verdict {
    pub fn of(victims: &[Victim], view: &View) -> Self {
        let side = |victim: &Victim| match *victim {
            Victim::Ship { id, .. } => view.ship(id).map(|ship| ship.side),
            Victim::Terrain { kind, .. } => (kind == Terrain::Colony).then_some(Side::Ally),
        };
        match victims.iter().filter_map(side).min_by_key(|side| *side == Side::Enemy) {
            Some(Side::Enemy) => Self::HitsThem,
            Some(_) => Self::HitsUs,
            None => Self::Harmless,
        }
    }
}

fn way(direction: Direction) -> Vec2 {
    let (rows, cols) = direction.offset();
    vec2(cols as f32, rows as f32)
}

impl BoardPainter<'_> {
    pub fn tile(&self, at: Sector) -> Rect {
        self.camera.sector_rect(at)
    }

    fn width(&self) -> f32 {
        (self.camera.tile() * 0.058).max(2.5)
    }

    /// From the rim of one sector's occupant to the rim of another's, or to the middle of an empty one.
    fn span(&self, from: Sector, to: Sector, is_occupied: bool) -> [Pos2; 2] {
        let (from, to) = (self.tile(from).center(), self.tile(to).center());
        let rim = (to - from).normalized() * self.camera.tile();
        [from + rim * 0.3, self.camera.board().clamp(to + rim * if is_occupied { -0.2 } else { 0.25 })]
    }

    /// The area within this many sectors.
    fn zone(&self, view: &View, centre: Sector, range: u32, colour: Color32) {
        let (low, high) = view.bounds().corners(centre, range);
        board::dashed_box(&self.painter, self.tile(low).union(self.tile(high)).shrink(3.0), colour);
    }

    /// `strength` is below 1 for an aim that the action would change, or that is being fired.
    pub fn shot(&self, shot: &Shot, view: &View, strength: f32) {
        let verdict = Verdict::of(&shot.victims, view);
        let colour = match (verdict, shot.weapon) {
            (Verdict::HitsThem, _) => self.palette.amber,
            (_, Weapon::Antiproton) => LOCK,
            (_, Weapon::Web) => Color32::from_rgb(255, 214, 130),
            (Verdict::HitsUs, _) => THREAT,
            (Verdict::Harmless, _) => THREAT.gamma_multiply(0.7),
        }
        .gamma_multiply(strength);
        let [from, to] = self.span(shot.from, shot.to, !shot.victims.is_empty());
        let line = if strength < 1.0 || shot.weapon == Weapon::Web { Line::Dashed } else { Line::Glowing };
        if shot.weapon == Weapon::Plasma {
            let bow = (to - from).rot90() * if to.x < from.x { -1.0 } else { 1.0 };
            let point = |step: u8| {
                let along = f32::from(step) / 16.0;
                from.lerp(to, along) + bow * along * (1.0 - along) * 0.9
            };
            signs::arrow(&self.painter, &(0..=16).map(point).collect::<Vec<_>>(), self.width(), colour, Line::Dashed);
            signs::dashed_ring(&self.painter, self.tile(shot.to).center(), self.camera.tile() * 0.46, colour);
        } else {
            let width = self.width() * if shot.weapon == Weapon::Ram { 1.6 } else { 1.0 };
            signs::arrow(&self.painter, &[from, to], width, colour, line);
        }
        // A hit's damage is on its victim. One that misses still says what it would do.
        let damage = view.ship(shot.ship).and_then(|ship| ship.parts.attack).map_or(0, |attack| attack.damage);
        if verdict == Verdict::Harmless && strength == 1.0 && damage > 0 && from.distance(to) > self.camera.tile() * 0.6
        {
            let at = if shot.weapon == Weapon::Plasma { self.tile(shot.to).center() } else { from.lerp(to, 0.5) };
            signs::tag(
                &self.painter,
                at,
                Align2::CENTER_CENTER,
                &damage.to_string(),
                self.camera.tile() * 0.16,
                self.palette.red,
            );
        }
    }

    /// How far each lock and each holding beam reaches, with a tether from one that has the player.
    pub fn zones(&self, view: &View) {
        for enemy in view.enemies() {
            let parts = &enemy.parts;
            if let Some(attack) = parts.attack.filter(|attack| attack.shape().locks_on() && parts.aim.is_some()) {
                self.zone(view, enemy.at, attack.reach, LOCK);
            }
            for (range, colour) in
                [(parts.items.interdicts, self.palette.violet), (parts.items.guards, self.palette.blue)]
            {
                if let Some(range) = range {
                    self.zone(view, enemy.at, range, colour);
                }
            }
            if let Some(range) = parts.items.holds {
                self.zone(view, enemy.at, range, self.palette.green);
            }
        }
        let Some(position) = view.position() else { return };
        for turret in position.enemies().filter(|unit| unit.kit.screens_flagship) {
            let tether = Stroke::new(self.camera.tile() * 0.1, self.palette.amber.gamma_multiply(0.2));
            self.painter.extend(
                position
                    .flagship()
                    .map(|flagship| Shape::line_segment(self.span(turret.at, flagship.at, true), tether)),
            );
        }
        for holder in position.holders() {
            let tether = Stroke::new(self.camera.tile() * 0.3, self.palette.green.gamma_multiply(0.25));
            self.painter.line_segment(self.span(holder.at, position.player().at, true), tether);
        }
    }

    /// The player's tow line, and the shields that it has lent.
    pub fn holdings(&self, view: &View) {
        let Some(position) = view.position() else { return };
        if let Some(at) = position.in_tow {
            let line = Stroke::new(self.camera.tile() * 0.2, self.palette.blue.gamma_multiply(0.45));
            self.painter.line_segment(self.span(position.player().at, at, true), line);
            signs::dashed_ring(&self.painter, self.tile(at).center(), self.camera.tile() * 0.48, self.palette.blue);
        }
        for at in position.lent_shields.iter() {
            let bubble = self.tile(at).expand(self.camera.tile() * 0.1);
            widgets::paint_picture(&self.painter, self.art, Picture::Bubble, bubble, self.palette.blue);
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
            widgets::paint_picture(&self.painter, self.art, Picture::Module(item), badge, Color32::WHITE);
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

    /// What the player lays hides the ship that leaves it behind.
    fn laid(&self, terrain: Terrain, at: Sector, is_own: bool) {
        if is_own {
            self.painter.rect_filled(self.tile(at).shrink(3.0), 8.0, self.palette.well.gamma_multiply(0.8));
        }
        let margin = self.camera.tile() * if terrain == Terrain::Mine { 0.2 } else { 0.08 };
        let tint = Color32::WHITE.gamma_multiply(if is_own { 0.85 } else { 0.35 });
        widgets::paint_picture(&self.painter, self.art, terrain.into(), self.tile(at).shrink(margin), tint);
    }

    /// Where things would go and what they would run into, by the player's action or the enemy's fire.
    pub fn consequences(&self, preview: &Preview, view: &View) {
        for event in &preview.action_events {
            if let Event::Engagement(EngagementEvent::Fired { weapon, from, to, .. }) = *event {
                let colour = if weapon == Weapon::Tractor { self.palette.blue } else { self.palette.text };
                signs::arrow(&self.painter, &self.span(from, to, true), self.width(), colour, Line::Glowing);
            }
        }
        let is_own = |event| preview.action_events.contains(event);
        for event in preview.events() {
            match *event {
                Event::Moved { ship, from, to } => {
                    let Some(ship) = view.ship(ship) else { continue };
                    let travel = self.tile(to).center() - self.tile(from).center();
                    let aim = preview.before_fire.ship(ship.id).unwrap_or(ship).parts.aim;
                    let facing = aim.map_or(travel, |aim| way(aim.direction));
                    signs::ghost(&self.painter, self.art, ship, self.tile(to).shrink(4.0), facing, 0.6);
                    if is_own(event) {
                        signs::arrow(
                            &self.painter,
                            &self.span(from, to, true),
                            self.width(),
                            Color32::WHITE,
                            Line::Dashed,
                        );
                    }
                }
                Event::Engagement(EngagementEvent::Collided { at, with, .. }) => {
                    let (from, to) = (self.tile(at).center(), self.tile(with).center());
                    let point = to.lerp(from, 0.5 / at.steps_to(with).max(1) as f32);
                    for (scale, tint) in [(0.95, self.palette.amber), (0.6, Color32::WHITE)] {
                        let burst = Rect::from_center_size(point, self.tile(at).size() * scale);
                        widgets::paint_picture(&self.painter, self.art, Picture::Flare, burst, tint);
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
                    signs::arrow(&self.painter, &self.span(from, to, true), self.width(), Color32::WHITE, Line::Dashed);
                }
                Event::Engagement(EngagementEvent::Swapped { ships }) => {
                    let (Some(first), Some(second)) = (view.ship(ships[0]), view.ship(ships[1])) else { continue };
                    for (ship, to) in [(first, second.at), (second, first.at)] {
                        self.painter.rect_filled(self.tile(to).shrink(3.0), 8.0, self.palette.well.gamma_multiply(0.8));
                        let facing = ship.parts.aim.map_or(Vec2::X, |aim| way(aim.direction));
                        signs::ghost(&self.painter, self.art, ship, self.tile(to).shrink(4.0), facing, 0.85);
                    }
                }
                _ => {}
            }
        }
    }
}
