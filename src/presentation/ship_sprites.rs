//! An entity for each ship in sight. It turns, glides and fades toward what the view says.

use std::collections::{HashMap, HashSet};
use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::{BoardCamera, centre};
use crate::play::{Board, Clock, Playback, Prefs, ViewChanged};
use crate::rules::{Ship, ShipId, Side};

const GLIDE_SECONDS: f32 = 0.24;
const LURCH_SECONDS: f32 = 0.22;
const FADE_SECONDS: f32 = 0.2;

#[derive(Component)]
pub struct ShipSprite {
    /// The ship as it was last in sight.
    pub ship: Ship,
    pub position: Vec2,
    shown_at: Vec2,
    pub alpha: f32,
    is_in_sight: bool,
    from: Vec2,
    progress: f32,
    pub(super) angle: f32,
    heading: f32,
    /// How far it lurches, and the seconds of that left.
    lurch: (Vec2, f32),
}

impl ShipSprite {
    pub(super) fn face(&mut self, point: Vec2) {
        let offset = point - centre(self.ship.at);
        if offset != Vec2::ZERO {
            self.heading = offset.to_angle();
        }
    }

    /// Goes this far and springs back.
    pub(super) fn lurch(&mut self, by: Vec2) {
        self.lurch = (by, LURCH_SECONDS);
    }

    /// Appears where the view has it, with no glide.
    pub(super) fn materialise(&mut self) {
        (self.progress, self.alpha) = (1.0, 0.0);
    }

    pub fn is_moving(&self) -> bool {
        self.progress < 1.0
            || self.shown_at != self.position
            || self.lurch.1 > 0.0
            || self.alpha < 1.0
            || self.angle != self.heading
    }
}

/// From a sprite to the ship that it shows. A replay has no ships, so its sprites have none.
#[derive(Component)]
#[relationship(relationship_target = ShownBy)]
pub struct SpriteOf(pub Entity);

/// Usually one. A ship that is seen again elsewhere has two while the old one fades.
#[derive(Component)]
#[relationship_target(relationship = SpriteOf)]
pub struct ShownBy(Vec<Entity>);

/// A sprite outlasts its ship until the explosion is shown, and the inspector can rebuild a ship.
pub(super) fn link_to_ships(
    mut commands: Commands,
    unlinked: Query<(Entity, &ShipSprite), Without<SpriteOf>>,
    ships: Query<(Entity, &ShipId)>,
) {
    if unlinked.is_empty() {
        return;
    }
    let ships: HashMap<_, _> = ships.iter().map(|(entity, &id)| (id, entity)).collect();
    for (sprite, ship_sprite) in &unlinked {
        if let Some(&ship) = ships.get(&ship_sprite.ship.id) {
            commands.entity(sprite).insert(SpriteOf(ship));
        }
    }
}

pub(super) fn follow_view(
    change: On<ViewChanged>,
    mut commands: Commands,
    playback: Res<Playback>,
    mut camera: ResMut<BoardCamera>,
    mut ship_sprites: Query<(Entity, &mut ShipSprite)>,
) {
    let mut shown: HashSet<ShipId> = HashSet::new();
    for (entity, mut ship_sprite) in &mut ship_sprites {
        // One that is fading out stays where it was: where it has gone is not known.
        let ship = playback
            .view
            .ship(ship_sprite.ship.id)
            .filter(|ship| ship_sprite.is_in_sight || ship.at == ship_sprite.ship.at);
        ship_sprite.is_in_sight = ship.is_some_and(|ship| shown.insert(ship.id));
        let Some(ship) = ship.filter(|_| ship_sprite.is_in_sight) else { continue };
        if ship.at != ship_sprite.ship.at {
            ship_sprite.face(centre(ship.at));
            (ship_sprite.from, ship_sprite.progress) = (ship_sprite.position, 0.0);
            if ship.side == Side::Player {
                camera.keep_in_sight(ship.at, 4);
            }
        }
        if (ship.class, ship.side) != (ship_sprite.ship.class, ship_sprite.ship.side) {
            commands.entity(entity).despawn_related::<Children>();
        }
        ship_sprite.heading = aimed_angle(ship).unwrap_or(ship_sprite.heading);
        ship_sprite.ship = ship.clone();
    }

    let player = playback.view.player().map(|player| centre(player.at));
    for ship in playback.view.ships().iter().filter(|ship| !shown.contains(&ship.id)) {
        let position = centre(ship.at);
        let angle = player.filter(|_| ship.side == Side::Enemy).map_or(0.0, |player| (player - position).to_angle());
        let angle = aimed_angle(ship).unwrap_or(angle);
        let alpha = if change.is_first { 1.0 } else { 0.0 };
        commands.spawn((
            Name::new(format!("Sprite of ship {}", ship.id.0)),
            ShipSprite {
                ship: ship.clone(),
                position,
                shown_at: position,
                alpha,
                is_in_sight: true,
                from: position,
                progress: 1.0,
                angle,
                heading: angle,
                lurch: default(),
            },
            Transform::default(),
            Visibility::default(),
            DespawnOnExit(Board::Shown),
        ));
    }
}

/// A ship that has aimed keeps facing that way, however it is pushed.
fn aimed_angle(ship: &Ship) -> Option<f32> {
    let aim = ship.parts.aim?;
    Some((centre(ship.at.toward(aim.direction)) - centre(ship.at)).to_angle())
}

pub(super) fn animate(
    mut commands: Commands,
    clock: Res<Clock>,
    prefs: Res<Prefs>,
    playback: Res<Playback>,
    mut ship_sprites: Query<(Entity, &mut ShipSprite, &mut Transform)>,
) {
    for (entity, mut ship_sprite, mut transform) in &mut ship_sprites {
        // The panels have drawn its marks already, so it is shown where they saw it, and moves on for the next frame.
        ship_sprite.shown_at = ship_sprite.position;
        transform.set_if_neq(Transform::from_translation(ship_sprite.position.extend(0.0)));
        let fade = if ship_sprite.is_in_sight { clock.step } else { -clock.step } / FADE_SECONDS;
        ship_sprite.alpha = (ship_sprite.alpha + fade).clamp(0.0, 1.0);
        if ship_sprite.alpha == 0.0 && !ship_sprite.is_in_sight {
            commands.entity(entity).despawn();
            continue;
        }
        let step = if prefs.reduced_motion { 1.0 } else { clock.step };
        ship_sprite.progress = (ship_sprite.progress + step / GLIDE_SECONDS).min(1.0);
        let place = centre(ship_sprite.ship.at)
            + (super::rule_set::of(playback.rules()).offset)(&playback.view, ship_sprite.ship.at);
        ship_sprite.position =
            ship_sprite.from.lerp(place, EaseFunction::SmoothStep.sample_clamped(ship_sprite.progress));
        ship_sprite.lurch.1 = (ship_sprite.lurch.1 - step).max(0.0);
        let (by, left) = ship_sprite.lurch;
        ship_sprite.position += by * (PI * left / LURCH_SECONDS).sin();
        let turn = (ship_sprite.heading - ship_sprite.angle + PI).rem_euclid(TAU) - PI;
        ship_sprite.angle = if turn.abs() <= step * 24.0 {
            ship_sprite.heading
        } else {
            ship_sprite.angle + turn.signum() * step * 24.0
        };
    }
}
