//! Short-lived sprites and numbers. Every effect is made of these.

use bevy::prelude::*;

use super::sprites::Layer;
use super::{BoardCamera, Picture};
use crate::play::Clock;
use crate::words::Tone;

#[derive(Component, Clone)]
pub struct Particle {
    pub(super) picture: Picture,
    /// Negative while it waits to appear.
    age: f32,
    life: f32,
    path: [Vec2; 2],
    size: [Vec2; 2],
    angle: f32,
    spin: f32,
    colour: Color,
    ease: EaseFunction,
    /// The share of its life for which it stays at full strength.
    hold: f32,
}

impl Particle {
    pub(super) fn new(picture: Picture, at: Vec2, life: f32) -> Self {
        let (path, size) = ([at; 2], [Vec2::ONE; 2]);
        Self {
            picture,
            age: 0.0,
            life,
            path,
            size,
            angle: 0.0,
            spin: 0.0,
            colour: Color::WHITE,
            ease: EaseFunction::CubicOut,
            hold: 0.25,
        }
    }

    /// Stretched from one point to another.
    pub(super) fn spanning(picture: Picture, from: Vec2, to: Vec2, width: f32, life: f32) -> Self {
        let size = Vec2::new(from.distance(to), width);
        Self::new(picture, from.midpoint(to), life)
            .shaped(size, size * Vec2::new(1.0, 0.55))
            .turned((to - from).to_angle())
    }

    pub(super) fn after(self, delay: f32) -> Self {
        Self { age: -delay, ..self }
    }

    pub(super) fn sized(self, from: f32, to: f32) -> Self {
        self.shaped(Vec2::splat(from), Vec2::splat(to))
    }

    pub(super) fn shaped(self, from: Vec2, to: Vec2) -> Self {
        Self { size: [from, to], ..self }
    }

    pub(super) fn drifting(self, by: Vec2) -> Self {
        Self { path: [self.path[0], self.path[0] + by], ..self }
    }

    /// At a steady speed and full strength all the way, as a missile.
    pub(super) fn flying_to(self, to: Vec2) -> Self {
        Self {
            path: [self.path[0], to],
            angle: (to - self.path[0]).to_angle(),
            ease: EaseFunction::Linear,
            hold: 1.0,
            ..self
        }
    }

    pub(super) fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    pub(super) fn spinning(self, spin: f32) -> Self {
        Self { spin, ..self }
    }

    pub(super) fn tinted(self, colour: Color) -> Self {
        Self { colour, ..self }
    }

    pub(super) fn holding(self, hold: f32) -> Self {
        Self { hold, ..self }
    }
}

/// Words that rise from a sector. The panels' painter draws them.
#[derive(Component)]
pub struct FloatingText {
    pub text: String,
    pub tone: Tone,
    pub at: Vec2,
    pub age: f32,
}

impl FloatingText {
    pub const LIFE: f32 = 1.25;
}

pub(super) fn animate(
    mut commands: Commands,
    clock: Res<Clock>,
    camera: Res<BoardCamera>,
    mut particles: Query<(Entity, &mut Particle, &mut Sprite, &mut Transform)>,
    mut floating_texts: Query<(Entity, &mut FloatingText)>,
) {
    for (entity, mut particle, mut sprite, mut transform) in &mut particles {
        let time = particle.age / particle.life;
        particle.age += clock.step;
        if time >= 1.0 {
            commands.entity(entity).despawn();
            continue;
        }
        let eased = particle.ease.sample_clamped(time);
        let at = particle.path[0].lerp(particle.path[1], eased);
        let strength = ((1.0 - time) / (1.0 - particle.hold).max(1e-3)).min(1.0);
        let is_shown = time >= 0.0 && (!camera.can_zoom() || camera.clarity(at) > 0.0);
        sprite.color = particle.colour.with_alpha(particle.colour.alpha() * strength * strength);
        let size = if is_shown { particle.size[0].lerp(particle.size[1], eased) } else { Vec2::ZERO };
        transform.translation = at.extend(transform.translation.z.max(Layer::Effects.z()));
        transform.rotation = Quat::from_rotation_z(particle.angle + particle.spin * eased);
        transform.scale = size.extend(1.0);
    }
    for (entity, mut floating) in &mut floating_texts {
        floating.age += clock.step;
        if floating.age >= FloatingText::LIFE {
            commands.entity(entity).despawn();
        }
    }
}
