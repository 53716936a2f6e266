//! Which sectors are on screen, and where. One camera lasts for good, and fits by projection.

use bevy::camera::{CameraMainTextureUsages, ScalingMode};
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy::render::render_resource::TextureUsages;
use bevy_egui::egui;

use crate::play::{Clock, Prefs};
use crate::rules::{Bounds, Sector};

/// A galaxy opens with at most this many sectors across, and zooms between the other two.
const OPENING_SPAN: i32 = 16;
const SPANS: std::ops::RangeInclusive<i32> = 6..=36;

/// The centre of a sector in the picture, where a sector is one unit wide and up is +y.
pub fn centre(at: Sector) -> Vec2 {
    Vec2::new(at.col as f32, -(at.row as f32))
}

/// Screen positions are in egui's points, with y down.
#[derive(Resource)]
pub struct BoardCamera {
    screen: egui::Vec2,
    board: egui::Rect,
    bounds: Bounds,
    /// Sectors across the board.
    span: i32,
    /// The top left sector shown, and the column and row on the way to it.
    corner: Sector,
    scroll: Vec2,
    pub shake: f32,
}

impl Default for BoardCamera {
    fn default() -> Self {
        let board = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::Vec2::splat(720.0));
        Self {
            screen: egui::vec2(1280.0, 720.0),
            board,
            bounds: Bounds::PATROL,
            span: 8,
            corner: Sector::new(1, 1),
            scroll: Vec2::ONE,
            shake: 0.0,
        }
    }
}

impl BoardCamera {
    /// Puts the board in the largest square that fits the area.
    pub fn fit(&mut self, screen: egui::Vec2, area: egui::Rect) {
        self.screen = screen;
        self.board = egui::Rect::from_center_size(area.center(), egui::Vec2::splat(area.size().min_elem().max(16.0)));
    }

    pub(super) fn open_on(&mut self, bounds: Bounds, focus: Sector) {
        if self.bounds != bounds {
            (self.bounds, self.span) = (bounds, bounds.size().min(OPENING_SPAN));
        }
        self.centre_on(focus);
        self.scroll = self.corner_position();
    }

    pub fn can_zoom(&self) -> bool {
        self.bounds.size() > 12
    }

    pub fn zoom(&mut self, steps_in: i32, focus: Sector) {
        if self.can_zoom() {
            self.span = (self.span - 2 * steps_in).clamp(*SPANS.start(), *SPANS.end()).min(self.bounds.size());
            self.centre_on(focus);
            self.scroll = self.corner_position();
        }
    }

    /// Whether the whole galaxy is on screen.
    pub fn shows_all(&self) -> bool {
        self.span >= self.bounds.size()
    }

    pub fn centre_on(&mut self, focus: Sector) {
        self.corner = focus;
        self.pan(-self.span / 2, -self.span / 2);
    }

    pub fn pan(&mut self, rows: i32, cols: i32) {
        let corners = Bounds { first: self.bounds.first, last: self.bounds.last - self.span + 1 };
        self.corner = corners.clamp(self.corner.offset(rows, cols));
    }

    /// Scrolls just far enough to have this sector, and `margin` more around it, on screen.
    pub fn keep_in_sight(&mut self, at: Sector, margin: i32) {
        let margin = margin.min((self.span - 1) / 2);
        let needed =
            |at: i32, first: i32| (at - margin - first).min(0) + (at + margin - (first + self.span - 1)).max(0);
        self.pan(needed(at.row, self.corner.row), needed(at.col, self.corner.col));
    }

    pub fn board(&self) -> egui::Rect {
        self.board
    }

    /// The width of a sector in points.
    pub fn tile(&self) -> f32 {
        self.board.width() / self.span as f32
    }

    pub fn middle_sector(&self) -> Sector {
        self.corner.offset(self.span / 2, self.span / 2)
    }

    pub fn to_screen(&self, point: Vec2) -> egui::Pos2 {
        self.board.min + egui::vec2(point.x - self.scroll.x + 0.5, -point.y - self.scroll.y + 0.5) * self.tile()
    }

    pub fn sector_rect(&self, at: Sector) -> egui::Rect {
        egui::Rect::from_center_size(self.to_screen(centre(at)), egui::Vec2::splat(self.tile()))
    }

    pub fn sector_at(&self, position: egui::Pos2) -> Option<Sector> {
        let offset = (position - self.board.min) / self.tile();
        let at = Sector::new((offset.y + self.scroll.y).floor() as i32, (offset.x + self.scroll.x).floor() as i32);
        (self.board.contains(position) && self.bounds.contains(at)).then_some(at)
    }

    /// 1 on the board, fading to 0 over half a sector beyond its edge.
    pub fn clarity(&self, point: Vec2) -> f32 {
        let from_middle = (self.to_screen(point) - self.board.center()).abs().max_elem() / self.tile();
        (self.span as f32 - 2.0 * from_middle + 0.02).clamp(0.0, 1.0)
    }

    pub fn sectors(&self) -> impl Iterator<Item = Sector> {
        let middle = Sector::new(self.scroll.y as i32, self.scroll.x as i32).offset(self.span / 2, self.span / 2);
        self.bounds.within(middle, self.span as u32 / 2 + 1).filter(|&at| self.clarity(centre(at)) > 0.05)
    }

    pub fn is_moving(&self) -> bool {
        self.scroll != self.corner_position() || self.shake > 0.0
    }

    pub(super) fn screen(&self) -> egui::Rect {
        egui::Rect::from_min_size(egui::Pos2::ZERO, self.screen)
    }

    pub(super) fn screen_size(&self) -> Vec2 {
        Vec2::new(self.screen.x, self.screen.y).max(Vec2::ONE)
    }

    /// The point of the picture that shows at this place in the window, however the camera shakes.
    pub(super) fn under(&self, position: egui::Pos2) -> Vec2 {
        let offset = (position - self.board.min) / self.tile();
        let jolt = Vec2::from_angle(self.shake * 55.0) * self.shake * 0.06;
        Vec2::new(offset.x + self.scroll.x - 0.5, -(offset.y + self.scroll.y - 0.5)) + jolt
    }

    fn corner_position(&self) -> Vec2 {
        Vec2::new(self.corner.col as f32, self.corner.row as f32)
    }
}

pub(super) fn spawn_camera(mut commands: Commands) {
    // Every edge is already smooth in its texture, and each of these costs dearly without a graphics card.
    let plain = (Msaa::Off, Tonemapping::None, DebandDither::Disabled);
    let takes_still_layer = CameraMainTextureUsages::default().with(TextureUsages::COPY_DST);
    commands.spawn((Name::new("Camera"), Camera2d, plain, takes_still_layer));
}

pub(super) fn aim_camera(
    mut camera: ResMut<BoardCamera>,
    clock: Res<Clock>,
    prefs: Res<Prefs>,
    rig: Single<(&mut Transform, &mut Projection), With<Camera2d>>,
) {
    let goal = camera.corner_position();
    let speed = 6.0 + 10.0 * camera.scroll.distance(goal);
    camera.scroll = if prefs.reduced_motion { goal } else { camera.scroll.move_towards(goal, speed * clock.step) };
    camera.shake = if prefs.reduced_motion { 0.0 } else { (camera.shake - clock.step * 2.5).max(0.0) };

    let (mut transform, mut projection) = rig.into_inner();
    let extent = camera.screen_size() / camera.tile();
    transform.translation = camera.under(camera.screen().center()).extend(0.0);
    if let Projection::Orthographic(projection) = &mut *projection {
        projection.scaling_mode = ScalingMode::Fixed { width: extent.x, height: extent.y };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_click_lands_on_the_sector_that_is_drawn_there() {
        for (bounds, focus) in
            [(Bounds::PATROL, Sector::new(2, 7)), (Bounds { first: 0, last: 99 }, Sector::new(40, 97))]
        {
            let mut camera = BoardCamera::default();
            camera.fit(
                egui::vec2(1366.0, 768.0),
                egui::Rect::from_min_max(egui::pos2(330.0, 80.0), egui::pos2(1000.0, 700.0)),
            );
            camera.open_on(bounds, focus);
            assert!(camera.sectors().any(|at| at == focus));
            for at in camera.sectors() {
                assert_eq!(camera.sector_at(camera.sector_rect(at).center()), Some(at));
            }
            assert!(
                camera.sector_rect(focus.offset(1, 0)).top() > camera.sector_rect(focus).top(),
                "rows run down the screen"
            );
            assert_eq!(camera.sector_at(camera.board().min - egui::vec2(2.0, 2.0)), None);
        }
    }
}
