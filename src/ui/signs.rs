//! The small shapes that the board and the panels are marked with.

use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use crate::presentation::{Art, Picture};
use crate::rules::{Direction, Layers, Ship, Side};
use crate::ui::theme::{self, Palette, size, space};
use crate::ui::widgets;

/// More than this many are written as a number, unless the row is wide.
const MOST_PIPS: u32 = 14;

#[derive(Clone, Copy)]
pub struct Pips {
    pub now: u32,
    pub max: u32,
    /// How many of them are about to go. These are faded.
    pub doomed: u32,
    /// How many of the first cannot be lost this turn.
    pub sealed: u32,
    pub colour: Color32,
    pub is_round: bool,
}

impl Pips {
    /// The hull's, then the shields'.
    pub fn of(ship: &Ship, loss: Layers, palette: &Palette) -> [Self; 2] {
        let (now, colour) = (ship.parts.layers(), if ship.side == Side::Enemy { palette.red } else { palette.green });
        let sealed = ship.parts.bulkheads.map_or(0, |bulkheads| now.hull.saturating_sub(bulkheads.left()));
        let [hull, shields] = [ship.parts.hull.map(|hull| hull.max), ship.parts.shields.map(|shields| shields.max)];
        [
            Self { now: now.hull, max: hull.unwrap_or(0), doomed: loss.hull, sealed, colour, is_round: false },
            Self {
                now: now.shields,
                max: shields.unwrap_or(0),
                doomed: loss.shields,
                sealed: 0,
                colour: palette.blue,
                is_round: true,
            },
        ]
    }

    pub fn count(&self) -> u32 {
        self.now.max(self.max)
    }
}

/// Fills the rectangle with one row of them.
pub fn pips(painter: &Painter, rect: Rect, groups: &[Pips]) {
    let (palette, count) = (Palette::of(painter.ctx()), groups.iter().map(Pips::count).sum::<u32>());
    if count > MOST_PIPS.max((rect.width() / 5.0) as u32) {
        return figures(painter, rect, groups);
    }
    let (pitch, mut left) = (rect.width() / count.max(1) as f32, rect.left());
    for (group, index) in groups.iter().flat_map(|group| (0..group.count()).map(move |index| (group, index))) {
        let pip = Rect::from_min_size(
            egui::pos2(left, rect.top()),
            vec2(pitch - (pitch * 0.2).clamp(1.0, 4.0), rect.height()),
        );
        let (fill, edge) = match index {
            _ if index >= group.now => (palette.hovered, Stroke::NONE),
            _ if index < group.sealed => (palette.dim, Stroke::NONE),
            _ if index + group.doomed >= group.now => {
                (group.colour.gamma_multiply(0.4), Stroke::new(1.3, group.colour))
            }
            _ => (group.colour, Stroke::NONE),
        };
        painter.rect(
            pip,
            if group.is_round { rect.height() } else { rect.height() / 5.0 },
            fill,
            edge,
            StrokeKind::Inside,
        );
        left += pitch;
    }
}

/// Too many for pips: each group as one pip and its number, on a plate that stands on the row.
fn figures(painter: &Painter, row: Rect, groups: &[Pips]) {
    let mut job = egui::text::LayoutJob::default();
    for group in groups.iter().filter(|group| group.now > 0) {
        let (gap, format) = (if job.is_empty() { 0.0 } else { space::TIGHT }, theme::strong(size::NOTE));
        let sign = if group.is_round { '●' } else { '■' };
        job.append(&format!("{sign}{}", group.now), gap, egui::TextFormat::simple(format, group.colour));
    }
    let galley = painter.layout_job(job);
    let plate = Align2::CENTER_BOTTOM.anchor_size(row.center_bottom() + vec2(0.0, 2.0), galley.size());
    painter.rect_filled(plate.expand2(vec2(space::TIGHT, 0.0)), 4.0, Palette::of(painter.ctx()).well);
    painter.galley(plate.min, galley, Color32::WHITE);
}

/// A ship's place in the order of fire.
pub fn badge(painter: &Painter, centre: Pos2, radius: f32, ship: &Ship) {
    let number = ship.parts.pennant.map_or(ship.id.0, |pennant| pennant.0);
    let palette = Palette::of(painter.ctx());
    // Square and hollow, where damage is always round and filled.
    let plate = Rect::from_center_size(centre, Vec2::splat(2.0 * radius));
    painter.rect(plate, radius * 0.25, palette.well, Stroke::new(1.2, palette.text), StrokeKind::Inside);
    painter.text(centre, Align2::CENTER_CENTER, number, theme::strong((radius * 1.45).round()), palette.text);
}

/// Dark words on a rounded plate. Returns the plate.
pub fn tag(painter: &Painter, at: Pos2, align: Align2, text: &str, size: f32, fill: Color32) -> Rect {
    let palette = Palette::of(painter.ctx());
    let galley = painter.layout_no_wrap(text.into(), theme::strong(size.round()), palette.ink);
    let plate = align.anchor_size(at, galley.size() + vec2(size * 0.75, size * 0.15));
    painter.rect(plate, size, fill, Stroke::new(1.5, palette.well), StrokeKind::Outside);
    painter.galley(plate.center() - galley.size() / 2.0, galley, palette.ink);
    plate
}

/// A dark icon on a disc.
pub fn token(painter: &Painter, art: &Art, centre: Pos2, radius: f32, icon: Picture, fill: Color32) {
    let palette = Palette::of(painter.ctx());
    painter.circle(centre, radius, fill, Stroke::new(1.5, palette.well));
    widgets::paint_picture(painter, art, icon, Rect::from_center_size(centre, Vec2::splat(radius * 1.35)), palette.ink);
}

#[derive(Clone, Copy, PartialEq)]
pub enum Line {
    Glowing,
    Dashed,
}

/// One sector that way, on the screen.
pub fn way(direction: Direction) -> Vec2 {
    let (rows, cols) = direction.offset();
    vec2(cols as f32, rows as f32)
}

/// Along these points, with its head at the last.
pub fn arrow(painter: &Painter, points: &[Pos2], width: f32, colour: Color32, line: Line) {
    let [.., before, tip] = *points else { return };
    let (way, head) = ((tip - before).normalized(), width * 2.3);
    let mut shaft = points.to_vec();
    shaft.retain(|point| point.distance(tip) > head * 1.4);
    shaft.push(tip - way * head * 1.3);
    if line == Line::Dashed {
        painter.extend(Shape::dashed_line(&shaft, Stroke::new(width * 0.8, colour), width * 1.4, width * 1.3));
    } else {
        // The dark edge shows which of two arrows is on top where they cross.
        painter.line(shaft.clone(), Stroke::new(width * 2.0, Palette::of(painter.ctx()).well.gamma_multiply(0.7)));
        painter.line(shaft, Stroke::new(width, colour));
    }
    widgets::arrow(painter, tip - way * head, way, head, colour);
}

pub fn dashed_ring(painter: &Painter, centre: Pos2, radius: f32, colour: Color32) {
    let points: Vec<_> =
        (0..=40).map(|step| centre + Vec2::angled(step as f32 * std::f32::consts::TAU / 40.0) * radius).collect();
    painter.extend(Shape::dashed_line(&points, Stroke::new(1.8, colour), 6.0, 4.5));
}

/// A faint picture of a ship, facing this way.
pub fn ghost(painter: &Painter, art: &Art, ship: &Ship, rect: Rect, way: Vec2, alpha: f32) {
    let mut mesh = egui::Mesh::with_texture(art.texture(Picture::Ship(ship.class, ship.side)));
    mesh.add_rect_with_uv(
        rect,
        Rect::from_min_max(Pos2::ZERO, egui::pos2(1.0, 1.0)),
        Color32::WHITE.gamma_multiply(alpha),
    );
    if !ship.class.data().upright {
        mesh.rotate(egui::emath::Rot2::from_angle(way.angle()), rect.center());
    }
    painter.add(mesh);
}

/// A mouse pointer that taps at a point, for someone who reads nothing.
pub fn tapping_pointer(painter: &Painter, at: Pos2, seconds: f32) {
    let (palette, beat) = (Palette::of(painter.ctx()), (seconds * 0.9).fract());
    painter.circle_stroke(at, 16.0 + 34.0 * beat, Stroke::new(5.0, Color32::WHITE.gamma_multiply(1.0 - beat)));
    let away = 14.0 + 10.0 * (beat * std::f32::consts::PI).sin();
    // At the foot of the window it is turned round.
    let way = Vec2::splat(if at.y + 90.0 > painter.ctx().viewport_rect().bottom() { -1.0 } else { 1.0 });
    let tip = at + way * away;
    // It starts at the notch, from which egui's fan of triangles fills this hollow shape rightly.
    let outline = [[11.0, 34.0], [0.0, 44.0], [0.0, 0.0], [32.0, 31.0], [18.0, 32.0], [26.0, 49.0], [18.5, 52.0]];
    let points: Vec<_> = outline.into_iter().map(|[x, y]| tip + vec2(x, y) * way * 1.15).collect();
    painter.add(Shape::closed_line(points.clone(), Stroke::new(6.0, palette.ink)));
    painter.add(Shape::convex_polygon(points, Color32::WHITE, Stroke::NONE));
}
