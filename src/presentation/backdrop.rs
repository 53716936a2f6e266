//! The distant stars, and the parts of the window that the panels leave for them.

use bevy::prelude::*;
use bevy_egui::egui;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::sprites::Layer;
use super::{Art, BoardCamera, Picture};
use crate::play::{Clock, Prefs};

const STARS: usize = 140;

/// The insides of this frame's panels, and their colour.
///
/// The window is cleared to that colour and the sky copied only around them, so a panel has no fill to draw.
#[derive(Resource, Default)]
pub struct PanelAreas {
    pub insides: Vec<egui::Rect>,
    pub colour: Color,
}

/// Where a star is as a share of the window, and its width in points.
#[derive(Component)]
pub(super) struct Star {
    place: Vec2,
    width: f32,
}

pub(super) fn spawn(mut commands: Commands, art: Res<Art>) {
    let unit = |picture, color| Sprite { image: art.sprite(picture), color, custom_size: Some(Vec2::ONE), ..default() };
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(74656);
    for index in 0..STARS {
        let (picture, width) = if index % 23 == 0 {
            (Picture::Flare, rng.random_range(9.0..15.0))
        } else {
            (Picture::Glow, rng.random_range(2.4..5.5))
        };
        let tint =
            Color::srgba(rng.random_range(0.75..1.0), rng.random_range(0.82..0.95), 1.0, rng.random_range(0.3..0.95));
        commands.spawn((
            Name::new("Distant star"),
            Star { place: Vec2::new(rng.random(), rng.random()), width },
            unit(picture, tint),
        ));
    }
}

/// Rectangles that cover all of `whole` but the holes.
pub(super) fn around(whole: egui::Rect, holes: &[egui::Rect]) -> Vec<egui::Rect> {
    holes.iter().fold(vec![whole], |pieces, &hole| {
        let split = |piece: egui::Rect| {
            let cut = piece.intersect(hole);
            if !cut.is_positive() {
                return vec![piece];
            }
            let band = piece.with_min_y(cut.top()).with_max_y(cut.bottom());
            vec![
                piece.with_max_y(cut.top()),
                piece.with_min_y(cut.bottom()),
                band.with_max_x(cut.left()),
                band.with_min_x(cut.right()),
            ]
        };
        pieces.into_iter().flat_map(split).filter(egui::Rect::is_positive).collect()
    })
}

pub(super) fn drift_stars(
    camera: Res<BoardCamera>,
    panel_areas: Res<PanelAreas>,
    clock: Res<Clock>,
    prefs: Res<Prefs>,
    mut stars: Query<(&Star, &mut Transform)>,
) {
    for (star, mut transform) in &mut stars {
        // Larger stars drift faster, as nearer ones would.
        let place = camera.screen().lerp_inside(egui::vec2(
            (star.place.x - clock.ambient * star.width / 3600.0).rem_euclid(1.0),
            star.place.y,
        ));
        let is_hidden = prefs.high_contrast || panel_areas.insides.iter().any(|pane| pane.expand(8.0).contains(place));
        let twinkle = 1.0 + 0.2 * (clock.ambient * 1.5 + star.place.y * 90.0).sin();
        let width = if is_hidden { 0.0 } else { star.width * twinkle / camera.tile() };
        *transform = Transform::from_translation(camera.under(place).extend(Layer::Stars.z()))
            .with_scale(Vec3::new(width, width, 1.0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sky_covers_everything_but_the_panels_exactly_once() {
        let rect = |x, y, width, height| egui::Rect::from_min_size(egui::pos2(x, y), egui::vec2(width, height));
        let holes = [rect(2.0, 3.0, 5.0, 4.0), rect(5.0, 5.0, 6.0, 20.0), rect(14.0, 0.0, 3.0, 3.0)];
        let pieces = around(rect(0.0, 0.0, 20.0, 12.0), &holes);
        for point in (0..240).map(|index| egui::pos2((index % 20) as f32 + 0.5, (index / 20) as f32 + 0.5)) {
            let is_open = !holes.iter().any(|hole| hole.contains(point));
            assert_eq!(pieces.iter().filter(|piece| piece.contains(point)).count(), usize::from(is_open), "{point}");
        }
    }
}
