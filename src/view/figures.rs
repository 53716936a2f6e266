//! An entity for each ship in sight. It turns, glides and fades toward what the view says.

use std::collections::{HashMap, HashSet};
use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::{Lens, centre};
use crate::play::{Board, Clock, Prefs, Stage, ViewChanged};
use crate::rules::{Ship, ShipId, Side};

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
    pub(super) angle: f32,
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

/// From a sprite to the ship that it shows. A replay has no ships, so its sprites have none.
#[derive(Component)]
#[relationship(relationship_target = ShipSprites)]
pub struct SpriteOf(pub Entity);

/// Usually one. A ship that is seen again elsewhere has two while the old one fades.
#[derive(Component)]
#[relationship_target(relationship = SpriteOf)]
pub struct ShipSprites(Vec<Entity>);

/// A sprite outlasts its ship until the explosion is shown, and the inspector can rebuild a ship.
pub(super) fn link_to_ships(
    mut commands: Commands,
    unlinked: Query<(Entity, &Figure), Without<SpriteOf>>,
    ships: Query<(Entity, &ShipId)>,
) {
    if unlinked.is_empty() {
        return;
    }
    let ships: HashMap<_, _> = ships.iter().map(|(entity, &id)| (id, entity)).collect();
    for (sprite, figure) in &unlinked {
        if let Some(&ship) = ships.get(&figure.ship.id) {
            commands.entity(sprite).insert(SpriteOf(ship));
        }
    }
}

pub(super) fn follow_view(
    change: On<ViewChanged>,
    mut commands: Commands,
    stage: Res<Stage>,
    mut lens: ResMut<Lens>,
    mut figures: Query<(Entity, &mut Figure)>,
) {
    let mut shown: HashSet<ShipId> = HashSet::new();
    for (entity, mut figure) in &mut figures {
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
            commands.entity(entity).despawn_related::<Children>();
        }
        figure.ship = ship.clone();
    }

    let player = stage.view.player().map(|player| centre(player.at));
    for ship in stage.view.ships().iter().filter(|ship| !shown.contains(&ship.id)) {
        let position = centre(ship.at);
        let angle = player.filter(|_| ship.side == Side::Enemy).map_or(0.0, |player| (player - position).to_angle());
        let alpha = if change.is_first { 1.0 } else { 0.0 };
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
            Transform::default(),
            Visibility::default(),
            DespawnOnExit(Board::Shown),
        ));
    }
}

pub(super) fn animate(
    mut commands: Commands,
    clock: Res<Clock>,
    prefs: Res<Prefs>,
    mut figures: Query<(Entity, &mut Figure, &mut Transform)>,
) {
    for (entity, mut figure, mut transform) in &mut figures {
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

        transform.set_if_neq(Transform::from_translation(figure.position.extend(0.0)));
    }
}
