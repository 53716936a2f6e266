//! The pixels of the sky.

use bevy::math::{FloatExt, Mat2, UVec2, Vec2, Vec3};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

pub(super) const SIZE: UVec2 = UVec2::new(640, 360);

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
        let (cell, within) = (point.floor().as_ivec2(), point - point.floor());
        let weight = within * within * (3.0 - 2.0 * within);
        let corner = |dx: i32, dy: i32| lattice[(((cell.y + dy) & 63) * 64 + ((cell.x + dx) & 63)) as usize];
        corner(0, 0).lerp(corner(1, 0), weight.x).lerp(corner(0, 1).lerp(corner(1, 1), weight.x), weight.y)
    };
    let turn = Mat2::from_angle(0.6) * 2.03;
    let clouds = |point: Vec2| {
        (1..=5).fold((0.0, point), |(sum, point), octave| (sum + noise(point) / (1 << octave) as f32, turn * point)).0
    };

    let pixels = (0..SIZE.element_product()).flat_map(|index| {
        let point = Vec2::new((index % SIZE.x) as f32, (index / SIZE.x) as f32) / 126.0;
        let swirl = point + Vec2::splat(noise(point * 1.3 + 9.0) * 0.8);
        // It levels off gently, so that a thick cloud keeps its texture.
        let density = |offset: f32, floor: f32| ((clouds(swirl + offset) - floor).max(0.0) * 2.7).powf(1.6).tanh();
        let colour = Vec3::new(5.0, 7.0, 17.0)
            + first * density(0.0, 0.38)
            + second * density(21.5, 0.42)
            + third * density(40.0, 0.54);
        [colour.x as u8, colour.y as u8, colour.z as u8, 255]
    });
    pixels.collect()
}
