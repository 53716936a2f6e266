//! The pixels of all that is still behind the ships: the clouds, the board's grid, and the glow at a map's edges.

use bevy::math::{FloatExt, Rect, UVec2, Vec2, Vec3};

use super::clouds::Enlarger;

/// In sectors.
const HALF_TILE: f32 = 0.48;
const CORNER: f32 = 0.08;
/// Out of 256. The clouds are dimmed behind the board, which spares the tiles a fill of their own.
const BOARD_BRIGHTNESS: u16 = 176;
/// How many sectors in from its edge a glow reaches.
const GLOW_DEPTH: f32 = 2.2;
/// At the middle of the edge, where it is brightest.
const GLOW_OPACITY: f32 = 0.55;

/// All that the pixels depend on, but the clouds. Lengths are in the window's pixels.
#[derive(Clone, PartialEq)]
pub(super) struct Sky {
    pub size: UVec2,
    pub grid: Option<Grid>,
    pub glows: Vec<EdgeGlow>,
    pub is_high_contrast: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Grid {
    pub area: Rect,
    pub tile: f32,
    pub line_width: f32,
}

/// A colour that fades inward from one edge of the grid.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct EdgeGlow {
    /// From the grid's middle toward the edge, with y down.
    pub outward: Vec2,
    pub colour: [u8; 3],
}

impl Sky {
    /// RGBA, as `clouds` is.
    pub fn paint(&self, clouds: &[u8]) -> Vec<u8> {
        let mut pixels = vec![[0, 0, 0, 255]; self.size.element_product() as usize];
        let mut clouds = (!self.is_high_contrast).then(|| Enlarger::new(clouds, self.size));
        for (row, y) in pixels.chunks_exact_mut(self.size.x as usize).zip(0..) {
            if let Some(clouds) = &mut clouds {
                clouds.draw_row(row.as_flattened_mut(), y);
            }
            if let Some(grid) = self.grid.filter(|grid| (grid.area.min.y..grid.area.max.y).contains(&(y as f32 + 0.5)))
            {
                grid.draw_row(row, y, self.is_high_contrast);
                self.glows.iter().filter(|_| !self.is_high_contrast).for_each(|glow| glow.draw_row(row, y, grid));
            }
        }
        pixels.into_flattened()
    }
}

impl Grid {
    fn draw_row(self, row: &mut [[u8; 4]], y: u32, is_high_contrast: bool) {
        let (line, strength) =
            if is_high_contrast { (Vec3::new(158.0, 166.0, 189.0), 1.0) } else { (Vec3::new(61.0, 79.0, 138.0), 0.7) };
        // How far a pixel is into a tile's rounded rim, along one axis.
        let into_rim = |pixel: u32, start: f32| {
            ((((pixel as f32 + 0.5 - start) / self.tile).fract() - 0.5).abs() - (HALF_TILE - CORNER)).max(0.0)
        };
        let (down, [left, right]) =
            (into_rim(y, self.area.min.y), [self.area.min.x, self.area.max.x].map(|x| x.round() as u32));
        for (pixel, x) in row.iter_mut().zip(0..right).skip(left as usize) {
            pixel[..3].iter_mut().for_each(|channel| *channel = (u16::from(*channel) * BOARD_BRIGHTNESS / 256) as u8);
            let from_line = (Vec2::new(into_rim(x, self.area.min.x), down).length() - CORNER).abs() * self.tile;
            let cover = ((self.line_width + 1.0) / 2.0 - from_line).min(1.0) * strength;
            if cover > 0.0 {
                let colour = Vec3::new(pixel[0].into(), pixel[1].into(), pixel[2].into()).lerp(line, cover);
                *pixel = [colour.x as u8, colour.y as u8, colour.z as u8, 255];
            }
        }
    }
}

impl EdgeGlow {
    fn draw_row(self, row: &mut [[u8; 4]], y: u32, grid: Grid) {
        let edge = grid.area.center() + self.outward * grid.area.half_size();
        let radii = Vec2::new(GLOW_DEPTH * grid.tile, grid.area.width() * 2.0 / 3.0);
        let [left, right] = [grid.area.min.x, grid.area.max.x].map(|x| x.round() as u32);
        for (pixel, x) in row.iter_mut().zip(0..right).skip(left as usize) {
            let from_edge = Vec2::new(x as f32, y as f32) + 0.5 - edge;
            let nearness =
                1.0 - (Vec2::new(from_edge.dot(self.outward), from_edge.perp_dot(self.outward)) / radii).length();
            if nearness > 0.0 {
                let opacity = GLOW_OPACITY * nearness * nearness.sqrt();
                for (channel, glow) in pixel.iter_mut().zip(self.colour) {
                    *channel = f32::from(*channel).lerp(glow.into(), opacity) as u8;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_grid_is_drawn_round_each_sector_of_the_board_and_nowhere_else() {
        let grid = Grid { area: Rect::new(100.0, -20.0, 300.0, 180.0), tile: 100.0, line_width: 2.0 };
        let sky = Sky { size: UVec2::new(290, 200), grid: Some(grid), glows: Vec::new(), is_high_contrast: true };
        let pixels = sky.paint(&[]);
        let is_lit = |(x, y): (usize, usize)| pixels[(y * 290 + x) * 4] > 0;
        assert_eq!(
            [(102, 30), (150, 78), (202, 130), (150, 30), (200, 80), (2, 30), (150, 182)].map(is_lit),
            [true, true, true, false, false, false, false]
        );
    }

    #[test]
    fn a_glow_fades_inward_from_its_own_edge_and_stays_on_the_board() {
        let grid = Grid { area: Rect::new(20.0, 20.0, 180.0, 180.0), tile: 20.0, line_width: 1.0 };
        let glows = vec![EdgeGlow { outward: Vec2::NEG_Y, colour: [0, 255, 0] }];
        let black = vec![0; 4 * crate::presentation::clouds::SIZE.element_product() as usize];
        let pixels = Sky { size: UVec2::splat(200), grid: Some(grid), glows, is_high_contrast: false }.paint(&black);
        let [outside, first, second, fourth, last] = [10, 30, 50, 90, 170].map(|y| pixels[(y * 200 + 90) * 4 + 1]);
        assert!(first > second && second > 0, "{first}, {second}");
        assert_eq!([outside, fourth, last], [0; 3]);
    }
}
