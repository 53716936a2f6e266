//! Sprites with no life of their own, listed afresh each frame and shown by a pool of entities.

use bevy::prelude::*;

use super::{Art, Layer};

pub(super) struct Stroke {
    pub picture: &'static str,
    pub at: Vec2,
    pub size: Vec2,
    pub angle: f32,
    pub colour: Color,
    pub layer: Layer,
    /// The part of the picture to show, in its own pixels.
    pub part: Option<Rect>,
}

impl Stroke {
    pub fn new(picture: &'static str, at: Vec2, width: f32, layer: Layer) -> Self {
        Self { picture, at, size: Vec2::splat(width), angle: 0.0, colour: Color::WHITE, layer, part: None }
    }

    pub fn tinted(self, colour: Color) -> Self {
        Self { colour, ..self }
    }

    pub fn faded(self, alpha: f32) -> Self {
        Self { colour: self.colour.with_alpha(self.colour.alpha() * alpha), ..self }
    }

    pub fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }
}

#[derive(Resource, Default)]
pub(super) struct Sketch {
    strokes: Vec<Stroke>,
    pool: Vec<Entity>,
}

impl Sketch {
    pub fn add(&mut self, stroke: Stroke) {
        if stroke.colour.alpha() > 0.0 {
            self.strokes.push(stroke);
        }
    }
}

pub(super) fn show(
    mut commands: Commands,
    mut sketch: ResMut<Sketch>,
    art: Res<Art>,
    mut sprites: Query<(&mut Sprite, &mut Transform)>,
) {
    let Sketch { strokes, pool } = &mut *sketch;
    for spare in pool.drain(strokes.len().min(pool.len())..) {
        commands.entity(spare).despawn();
    }
    for (index, stroke) in strokes.drain(..).enumerate() {
        // Within a layer, what is listed later is in front.
        let z = stroke.layer.z() + index as f32 * 1e-4;
        let transform =
            Transform::from_translation(stroke.at.extend(z)).with_rotation(Quat::from_rotation_z(stroke.angle));
        let sprite = Sprite {
            image: art.sprite(stroke.picture),
            color: stroke.colour,
            custom_size: Some(stroke.size),
            rect: stroke.part,
            ..default()
        };
        match pool.get(index).and_then(|&entity| sprites.get_mut(entity).ok()) {
            Some((mut old, mut place)) => {
                if (&old.image, old.color, old.custom_size, old.rect)
                    != (&sprite.image, sprite.color, sprite.custom_size, sprite.rect)
                {
                    *old = sprite;
                }
                place.set_if_neq(transform);
            }
            None => pool.push(commands.spawn((Name::new("Board sprite"), sprite, transform)).id()),
        }
    }
}
