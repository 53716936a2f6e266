//! The nebula and stars behind everything.

use bevy::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{Art, Layer, Lens, art};
use crate::play::{Clock, Prefs};

const SIZE: UVec2 = UVec2::new(480, 270);
const STARS: usize = 230;

#[derive(Component)]
pub(super) struct Sky;

/// Where a star is as a share of the window, and its width in points.
#[derive(Component)]
pub(super) struct Star {
    place: Vec2,
    width: f32,
}

/// Clouds of layered noise. They are soft, so a small texture fills any window.
pub(super) fn paint() -> Image {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1701);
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
        let point = Vec2::new((index % SIZE.x) as f32, (index / SIZE.x) as f32) / 95.0;
        let swirl = point + Vec2::splat(noise(point * 1.3 + 9.0) * 0.8);
        let density = |offset: f32, floor: f32| ((clouds(swirl + offset) - floor).max(0.0) * 2.6).powf(1.6).min(0.95);
        let colour = Vec3::new(5.0, 7.0, 17.0)
            + Vec3::new(46.0, 22.0, 70.0) * density(0.0, 0.38)
            + Vec3::new(4.0, 26.0, 50.0) * density(21.5, 0.42)
            + Vec3::new(46.0, 10.0, 24.0) * density(40.0, 0.54);
        [colour.x as u8, colour.y as u8, colour.z as u8, 255]
    });
    art::texture(pixels.collect(), SIZE.x, SIZE.y, 1)
}

pub(super) fn spawn(mut commands: Commands, art: Res<Art>) {
    let unit = |name, color| Sprite { image: art.sprite(name), color, custom_size: Some(Vec2::ONE), ..default() };
    commands.spawn((Name::new("Sky"), Sky, unit("backdrop", Color::WHITE)));
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(74656);
    for index in 0..STARS {
        let (picture, width) =
            if index % 23 == 0 { ("flare", rng.random_range(9.0..15.0)) } else { ("glow", rng.random_range(2.4..5.5)) };
        let tint =
            Color::srgba(rng.random_range(0.75..1.0), rng.random_range(0.82..0.95), 1.0, rng.random_range(0.3..0.95));
        commands.spawn((
            Name::new("Distant star"),
            Star { place: Vec2::new(rng.random(), rng.random()), width },
            unit(picture, tint),
        ));
    }
}

pub(super) fn follow_camera(
    lens: Res<Lens>,
    clock: Res<Clock>,
    prefs: Res<Prefs>,
    sky: Single<(&mut Transform, &mut Visibility), With<Sky>>,
    mut stars: Query<(&Star, &mut Transform), Without<Sky>>,
) {
    let (middle, extent) = (lens.middle(), lens.extent());
    let (mut transform, mut visibility) = sky.into_inner();
    *transform =
        Transform::from_translation(middle.extend(Layer::Backdrop.z())).with_scale((extent * 1.04).extend(1.0));
    visibility.set_if_neq(if prefs.high_contrast { Visibility::Hidden } else { Visibility::Inherited });
    for (star, mut transform) in &mut stars {
        // Larger stars drift faster, as nearer ones would.
        let place = Vec2::new((star.place.x - clock.ambient * star.width / 3600.0).rem_euclid(1.0), star.place.y);
        let twinkle = 1.0 + 0.2 * (clock.ambient * 1.5 + star.place.y * 90.0).sin();
        let width = if prefs.high_contrast { 0.0 } else { star.width * twinkle / lens.tile() };
        *transform = Transform::from_translation((middle + (place - 0.5) * extent).extend(Layer::Stars.z()))
            .with_scale(Vec3::new(width, width, 1.0));
    }
}
