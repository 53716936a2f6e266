//! Sprites that last for as long as the thing that each stands for is on screen.

use std::hash::Hash;

use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::{Art, Picture};
use crate::play::Board;

/// What is drawn in front of what.
#[derive(Clone, Copy)]
pub(super) enum Layer {
    Stars,
    Nebulae,
    Highlights,
    Terrain,
    UnderShips,
    Ships,
    Bars,
    Effects,
}

impl Layer {
    pub fn z(self) -> f32 {
        f32::from(self as u8)
    }
}

/// How a sprite looks at one moment.
#[derive(Clone, Copy)]
pub(super) struct Look {
    pub picture: Picture,
    pub at: Vec3,
    pub size: Vec2,
    pub angle: f32,
    pub colour: Color,
}

impl Look {
    pub fn new(picture: Picture, at: Vec2, width: f32, layer: Layer) -> Self {
        Self { picture, at: at.extend(layer.z()), size: Vec2::splat(width), angle: 0.0, colour: Color::WHITE }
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

    /// In front of the rest of its layer, by less than 1.
    pub fn raised(self, by: f32) -> Self {
        Self { at: self.at + Vec3::Z * by, ..self }
    }

    pub fn bundle(&self, art: &Art) -> impl Bundle + use<> {
        let image = art.sprite(self.picture);
        (Sprite { image, color: self.colour, custom_size: Some(Vec2::ONE), ..default() }, self.transform())
    }

    /// Touches only what differs, so that Bevy has nothing to do for a sprite at rest. The picture stays.
    pub fn apply(&self, sprite: &mut Mut<Sprite>, transform: &mut Mut<Transform>) {
        if sprite.color != self.colour {
            sprite.color = self.colour;
        }
        transform.set_if_neq(self.transform());
    }

    fn transform(&self) -> Transform {
        Transform { translation: self.at, rotation: Quat::from_rotation_z(self.angle), scale: self.size.extend(1.0) }
    }
}

/// The sprites that have a component of this type, which says what each stands for.
#[derive(SystemParam)]
pub(super) struct Sprites<'w, 's, Key: Component> {
    commands: Commands<'w, 's>,
    art: Res<'w, Art>,
    board: Res<'w, State<Board>>,
    existing: Query<'w, 's, (Entity, &'static Key, &'static mut Sprite, &'static mut Transform)>,
}

impl<Key: Component + Eq + Hash> Sprites<'_, '_, Key> {
    /// Updates those that are still wanted, despawns the others, and spawns what is new.
    pub fn sync(&mut self, name: &'static str, wanted: impl IntoIterator<Item = (Key, Look)>) {
        let mut wanted: HashMap<_, _> = wanted.into_iter().filter(|(_, look)| look.colour.alpha() > 0.0).collect();
        for (entity, key, mut sprite, mut transform) in &mut self.existing {
            match wanted.remove(key) {
                Some(look) => look.apply(&mut sprite, &mut transform),
                None => self.commands.entity(entity).despawn(),
            }
        }
        for (key, look) in wanted {
            self.commands.spawn((Name::new(name), key, look.bundle(&self.art), DespawnOnExit(*self.board.get())));
        }
    }
}
