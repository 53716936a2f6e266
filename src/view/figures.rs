//! A sprite for each ship in sight. It turns, glides and fades toward what the view says.

use std::collections::HashSet;
use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::sketch::{Sketch, Stroke};
use super::{Art, Floater, Layer, Lens, Particle, centre, ship_picture};
use crate::play::{Clock, Prefs, Stage};
use crate::rules::{Rules, Ship, ShipId, Side};

const GLIDE_SECONDS: f32 = 0.24;
const FADE_SECONDS: f32 = 0.2;

#[derive(Component)]
pub struct Figure {
    /// The ship as it was last in sight.
    pub ship: Ship,
    pub position: Vec2,
    pub alpha: f32,
    is_in_sight: bool,
    from: Vec2,
    progress: f32,
    angle: f32,
    heading: f32,
}

impl Figure {
    pub(super) fn face(&mut self, point: Vec2) {
        let offset = point - centre(self.ship.at);
        if offset != Vec2::ZERO {
            self.heading = offset.to_angle();
        }
    }

    /// Appears where the view has it, with no glide.
    pub(super) fn materialise(&mut self) {
        (self.progress, self.alpha) = (1.0, 0.0);
    }

    pub fn is_moving(&self) -> bool {
        self.progress < 1.0 || self.alpha < 1.0 || self.angle != self.heading
    }
}

/// A new game, or a leap in a replay, starts with a bare board.
pub(super) fn clear_old_stage(
    mut commands: Commands,
    stage: Option<Res<Stage>>,
    mut shown: Local<Option<u64>>,
    mut lens: ResMut<Lens>,
    leftovers: Query<Entity, Or<(With<Figure>, With<Particle>, With<Floater>)>>,
) {
    let id = stage.as_ref().map(|stage| stage.id);
    if std::mem::replace(&mut *shown, id) != id {
        leftovers.iter().for_each(|entity| commands.entity(entity).despawn());
        if let Some(stage) = stage {
            lens.open_on(stage.view.bounds(), stage.view.player().map(|player| player.at).unwrap_or_default());
        }
    }
}

pub(super) fn follow_view(
    mut commands: Commands,
    stage: Res<Stage>,
    art: Res<Art>,
    mut lens: ResMut<Lens>,
    mut seen: Local<(u64, u64)>,
    mut figures: Query<(&mut Figure, &mut Sprite)>,
) {
    let is_new_stage = seen.0 != stage.id;
    if std::mem::replace(&mut *seen, (stage.id, stage.revision)) == *seen {
        return;
    }
    let mut shown: HashSet<ShipId> = HashSet::new();
    for (mut figure, mut sprite) in &mut figures {
        // One that is fading out stays where it was: where it has gone is not known.
        let ship = stage.view.ship(figure.ship.id).filter(|ship| figure.is_in_sight || ship.at == figure.ship.at);
        figure.is_in_sight = ship.is_some_and(|ship| shown.insert(ship.id));
        let Some(ship) = ship.filter(|_| figure.is_in_sight) else { continue };
        if ship.at != figure.ship.at {
            figure.face(centre(ship.at));
            (figure.from, figure.progress) = (figure.position, 0.0);
            if ship.side == Side::Player {
                lens.keep_in_sight(ship.at, 4);
            }
        }
        if (ship.class, ship.side) != (figure.ship.class, figure.ship.side) {
            sprite.image = art.sprite(ship_picture(ship.class, ship.side));
        }
        figure.ship = ship.clone();
    }

    let player = stage.view.player().map(|player| centre(player.at));
    for ship in stage.view.ships().iter().filter(|ship| !shown.contains(&ship.id)) {
        let position = centre(ship.at);
        let angle = player.filter(|_| ship.side == Side::Enemy).map_or(0.0, |player| (player - position).to_angle());
        let alpha = if is_new_stage { 1.0 } else { 0.0 };
        commands.spawn((
            Name::new(format!("Sprite of ship {}", ship.id.0)),
            Figure {
                ship: ship.clone(),
                position,
                alpha,
                is_in_sight: true,
                from: position,
                progress: 1.0,
                angle,
                heading: angle,
            },
            Sprite {
                image: art.sprite(ship_picture(ship.class, ship.side)),
                custom_size: Some(Vec2::ONE),
                ..default()
            },
        ));
    }
}

pub(super) fn animate(
    mut commands: Commands,
    stage: Res<Stage>,
    clock: Res<Clock>,
    prefs: Res<Prefs>,
    lens: Res<Lens>,
    mut sketch: ResMut<Sketch>,
    mut figures: Query<(Entity, &mut Figure, &mut Sprite, &mut Transform, &mut Visibility)>,
) {
    for (entity, mut figure, mut sprite, mut transform, mut visibility) in &mut figures {
        let fade = if figure.is_in_sight { clock.step } else { -clock.step } / FADE_SECONDS;
        figure.alpha = (figure.alpha + fade).clamp(0.0, 1.0);
        if figure.alpha == 0.0 && !figure.is_in_sight {
            commands.entity(entity).despawn();
            continue;
        }
        let step = if prefs.reduced_motion { 1.0 } else { clock.step };
        figure.progress = (figure.progress + step / GLIDE_SECONDS).min(1.0);
        figure.position =
            figure.from.lerp(centre(figure.ship.at), EaseFunction::SmoothStep.sample_clamped(figure.progress));
        let turn = (figure.heading - figure.angle + PI).rem_euclid(TAU) - PI;
        figure.angle =
            if turn.abs() <= step * 24.0 { figure.heading } else { figure.angle + turn.signum() * step * 24.0 };

        let alpha = figure.alpha * lens.clarity(figure.position);
        visibility.set_if_neq(if alpha > 0.0 { Visibility::Inherited } else { Visibility::Hidden });
        if alpha == 0.0 {
            continue;
        }
        let (ship, phase) = (&figure.ship, clock.ambient * 1.4 + figure.ship.id.0 as f32 * 2.1);
        let angle = if ship.class.sheet().upright { 0.0 } else { figure.angle };
        // A cloak that is going up or down ripples.
        let ripple = if ship.parts.cloak.is_some() && !prefs.reduced_motion {
            (1.0 - figure.alpha) * 0.22 * (figure.alpha * 16.0).sin()
        } else {
            0.0
        };
        let width = if stage.rules() == Rules::Duel { 0.72 } else { 0.92 };
        *transform = Transform::from_translation(
            (figure.position + Vec2::Y * (0.03 + 0.018 * phase.sin())).extend(Layer::Ships.z()),
        )
        .with_rotation(Quat::from_rotation_z(angle))
        .with_scale(Vec3::new(width * (1.0 + ripple), width * (1.0 - ripple), 1.0));
        sprite.color = Color::WHITE.with_alpha(alpha * if ship.parts.is_cloaked() { 0.3 } else { 1.0 });
        sketch_fittings(ship, figure.position, alpha, &mut sketch);
    }
}

/// The shield bubble, and the bars under a ship.
fn sketch_fittings(ship: &Ship, at: Vec2, alpha: f32, sketch: &mut Sketch) {
    let (blue, amber) = (Color::srgb(0.42, 0.72, 1.0), Color::srgb(1.0, 0.71, 0.33));
    let parts = &ship.parts;
    let share = |now: f64, max: f64| (now / max.max(1e-9)).clamp(0.0, 1.0) as f32;
    let shields =
        parts.shields.filter(|shields| shields.max > 0).map(|shields| share(shields.now.into(), shields.max.into()));
    let shields = shields.or(parts.patrol.shield_energy.map(|shields| share(shields.0, 1000.0)));
    let body = parts
        .hull
        .map(|hull| share(hull.now.into(), hull.max.into()))
        .or(parts.patrol.energy.map(|energy| share(energy.now, energy.max)));

    if ship.side != Side::Enemy {
        let (colour, strength) =
            if parts.invulnerable.is_some() { (amber, 1.0) } else { (blue, shields.unwrap_or(0.0).sqrt() * 0.55) };
        sketch.add(
            Stroke::new("bubble", at + Vec2::Y * 0.02, 1.0, Layer::UnderShips).tinted(colour).faded(alpha * strength),
        );
    }
    for (level, colour, y) in [(shields, blue, -0.375), (body, amber, -0.44)] {
        let Some(level) = level else { continue };
        let mut bar = |share: f32, colour| {
            let middle = at + Vec2::new(0.36 * (share - 1.0), y);
            sketch.add(Stroke {
                size: Vec2::new(0.72 * share, 0.045),
                ..Stroke::new("solid", middle, 1.0, Layer::Bars).tinted(colour).faded(alpha)
            });
        };
        bar(1.0, Color::srgb(0.1, 0.13, 0.24));
        bar(level, colour);
    }
}
