//! The pixels of the sky.

use bevy::math::{FloatExt, Mat2, UVec2, Vec2, Vec3};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

pub(super) const SIZE: UVec2 = UVec2::new(480, 270);
/// How many of the largest clouds would fit across the sky.
const CLOUDS_ACROSS: f32 = 5.08;

/// The colours of three layers of cloud, the most widespread first.
type Colours = [[f32; 3]; 3];

const USUAL: Colours = [[46.0, 22.0, 70.0], [4.0, 26.0, 50.0], [46.0, 10.0, 24.0]];
const PLACES: [Colours; 12] = [
    [[6.0, 58.0, 72.0], [62.0, 14.0, 66.0], [20.0, 40.0, 20.0]],
    [[84.0, 30.0, 14.0], [30.0, 10.0, 52.0], [60.0, 44.0, 8.0]],
    [[14.0, 34.0, 100.0], [6.0, 44.0, 44.0], [50.0, 40.0, 50.0]],
    [[12.0, 62.0, 34.0], [8.0, 20.0, 60.0], [50.0, 46.0, 6.0]],
    [[82.0, 16.0, 58.0], [14.0, 22.0, 70.0], [60.0, 30.0, 10.0]],
    [[62.0, 50.0, 18.0], [6.0, 36.0, 58.0], [56.0, 14.0, 14.0]],
    [[52.0, 24.0, 100.0], [50.0, 10.0, 26.0], [6.0, 50.0, 50.0]],
    [[78.0, 14.0, 16.0], [10.0, 18.0, 44.0], [64.0, 40.0, 8.0]],
    [[92.0, 44.0, 10.0], [56.0, 10.0, 20.0], [40.0, 40.0, 12.0]],
    [[30.0, 44.0, 78.0], [70.0, 20.0, 60.0], [10.0, 50.0, 60.0]],
    [[40.0, 58.0, 12.0], [10.0, 30.0, 30.0], [56.0, 34.0, 8.0]],
    [[8.0, 50.0, 44.0], [6.0, 26.0, 10.0], [30.0, 60.0, 20.0]],
];

/// Clouds of layered noise. They are soft, so a small texture fills any window.
pub(super) fn paint(place: Option<u32>) -> Vec<u8> {
    let [first, second, third] = place.map_or(USUAL, |place| PLACES[place as usize % PLACES.len()]).map(Vec3::from);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(place.map_or(1701, u64::from));
    let lattice: Vec<f32> = (0..64 * 64).map(|_| rng.random()).collect();
    let noise = |point: Vec2| {
        // Whole repeats of the lattice make it positive, so that a cast rounds it down, much faster than `floor`.
        let point = point + 2048.0;
        let cell = point.as_ivec2();
        let within = point - cell.as_vec2();
        let weight = within * within * (3.0 - 2.0 * within);
        let corner = |dx: i32, dy: i32| lattice[(((cell.y + dy) & 63) * 64 + ((cell.x + dx) & 63)) as usize];
        corner(0, 0).lerp(corner(1, 0), weight.x).lerp(corner(0, 1).lerp(corner(1, 1), weight.x), weight.y)
    };
    let turn = Mat2::from_angle(0.6) * 2.03;
    let clouds = |point: Vec2| {
        (1..=5).fold((0.0, point), |(sum, point), octave| (sum + noise(point) / (1 << octave) as f32, turn * point)).0
    };

    // It levels off gently, so that a thick cloud keeps its texture.
    let thickness: [f32; 1024] = std::array::from_fn(|depth| (depth as f32 / 1024.0 * 2.7).powf(1.6).tanh());

    let pixels = (0..SIZE.element_product()).flat_map(|index| {
        let point = Vec2::new((index % SIZE.x) as f32, (index / SIZE.x) as f32) * (CLOUDS_ACROSS / SIZE.x as f32);
        let swirl = point + Vec2::splat(noise(point * 1.3 + 9.0) * 0.8);
        let density = |offset: f32, floor: f32| thickness[((clouds(swirl + offset) - floor) * 1024.0) as usize];
        let colour = Vec3::new(5.0, 7.0, 17.0)
            + first * density(0.0, 0.38)
            + second * density(21.5, 0.42)
            + third * density(40.0, 0.54);
        [colour.x as u8, colour.y as u8, colour.z as u8, 255]
    });
    pixels.collect()
}

/// Stretches the clouds smoothly over a window, from its top row down.
pub(super) struct Enlarger<'a> {
    clouds: &'a [[u8; 4]],
    height: u32,
    columns: Vec<Between>,
    /// The upper of the two rows that the last lay between, and both at the window's width.
    widened: Option<(usize, [Vec<u8>; 2])>,
}

/// A place between one pixel and the next.
#[derive(Clone, Copy)]
struct Between {
    first: usize,
    /// Out of 256.
    share_of_next: u16,
}

impl Between {
    fn new(pixel: u32, of: u32, among: u32) -> Self {
        let place = pixel as usize * (among as usize - 1) * 256 / of as usize;
        Self { first: place / 256, share_of_next: (place % 256) as u16 }
    }

    fn blend(self, first: u8, next: u8) -> u8 {
        ((u16::from(first) * (256 - self.share_of_next) + u16::from(next) * self.share_of_next + 128) >> 8) as u8
    }
}

impl<'a> Enlarger<'a> {
    pub fn new(clouds: &'a [u8], window: UVec2) -> Self {
        let columns = (0..window.x).map(|x| Between::new(x, window.x, SIZE.x)).collect();
        Self { clouds: clouds.as_chunks().0, height: window.y, columns, widened: None }
    }

    pub fn draw_row(&mut self, row: &mut [u8], y: u32) {
        let down = Between::new(y, self.height, SIZE.y);
        let rows = match self.widened.take() {
            Some((first, rows)) if first == down.first => rows,
            Some((first, [_, lower])) if first + 1 == down.first => [lower, self.widen(down.first + 1)],
            _ => [down.first, down.first + 1].map(|row| self.widen(row)),
        };
        for (channel, (&upper, &lower)) in row.iter_mut().zip(rows[0].iter().zip(&rows[1])) {
            *channel = down.blend(upper, lower);
        }
        self.widened = Some((down.first, rows));
    }

    fn widen(&self, row: usize) -> Vec<u8> {
        let source = &self.clouds[row * SIZE.x as usize..];
        let pixel = |across: &Between| {
            let (left, right) = (source[across.first], source[across.first + 1]);
            [across.blend(left[0], right[0]), across.blend(left[1], right[1]), across.blend(left[2], right[2]), 255]
        };
        self.columns.iter().map(pixel).collect::<Vec<_>>().into_flattened()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edge_in_the_clouds_becomes_a_slope_in_a_large_window() {
        let half_lit = |index| [if index % SIZE.x < SIZE.x / 2 { 0 } else { 240 }; 4];
        let (clouds, mut row) =
            ((0..SIZE.element_product()).flat_map(half_lit).collect::<Vec<u8>>(), vec![0; 4 * 3840]);
        Enlarger::new(&clouds, UVec2::new(3840, 2160)).draw_row(&mut row, 2159);
        let reds: Vec<_> = row.into_iter().step_by(4).collect();
        assert_eq!([reds[0], reds[3839]], [0, 240]);
        assert!(reds.windows(2).all(|pair| pair[1] - pair[0] <= 32));
    }
}
