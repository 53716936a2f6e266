//! The pictures that a ship's sprite is made of: the ship itself, its shield bubble and its bars.

use bevy::prelude::*;
use strum::VariantArray;

use super::sprites::{Layer, Look};
use super::{Art, BoardCamera, Picture, ShipSprite, rule_set};
use crate::play::{Clock, Playback, Prefs};
use crate::rules::{Parts, Side, View};

const BLUE: Color = Color::srgb(0.42, 0.72, 1.0);
const AMBER: Color = Color::srgb(1.0, 0.71, 0.33);
const GREEN: Color = Color::srgb(0.44, 0.9, 0.61);
const RED: Color = Color::srgb(1.0, 0.45, 0.42);
const EMPTY: Color = Color::srgb(0.1, 0.13, 0.24);

#[derive(Component, Clone, Copy, VariantArray, strum::IntoStaticStr)]
pub(super) enum SpritePart {
    Body,
    Bubble,
    /// Tells friend from foe at a glance.
    Halo,
    ShieldTrack,
    ShieldBar,
    HullTrack,
    HullBar,
}

/// Skirmish gives them only to covert sensors, so without those they are one of the aids.
pub fn shows_enemy_gauges(view: &View, prefs: &Prefs) -> bool {
    prefs.tactical_aids || view.switches().covert_sensors || !rule_set::of(view.rules()).hides_enemy_gauges
}

/// Only a ship that is on screen has any, since a galaxy can hold thousands.
pub(super) fn follow_ships(
    mut commands: Commands,
    (playback, camera, clock, prefs, art): (Res<Playback>, Res<BoardCamera>, Res<Clock>, Res<Prefs>, Res<Art>),
    ship_sprites: Query<(Entity, &ShipSprite, Option<&Children>)>,
    mut sprite_parts: Query<(&SpritePart, &mut Sprite, &mut Transform, &mut Visibility)>,
) {
    let style = rule_set::of(playback.rules());
    let visibility_of =
        |look: &Look| if look.colour.alpha() > 0.0 { Visibility::Inherited } else { Visibility::Hidden };
    for (entity, ship_sprite, children) in &ship_sprites {
        let clarity = camera.clarity(ship_sprite.position);
        let has_bars = ship_sprite.ship.side != Side::Enemy || shows_enemy_gauges(&playback.view, &prefs);
        let look = |part: SpritePart| {
            let is_shown = has_bars || matches!(part, SpritePart::Body | SpritePart::Bubble | SpritePart::Halo);
            part.look(ship_sprite, style, clock.ambient, &prefs)
                .faded(ship_sprite.alpha * clarity * f32::from(is_shown))
        };
        match children {
            None if clarity == 0.0 => {}
            None => {
                for &part in SpritePart::VARIANTS {
                    let (name, look) = (Name::new(<&str>::from(part)), look(part));
                    commands.spawn((name, part, look.bundle(&art), visibility_of(&look), ChildOf(entity)));
                }
            }
            Some(_) if clarity == 0.0 => {
                commands.entity(entity).despawn_related::<Children>();
            }
            Some(children) => {
                let mut parts = sprite_parts.iter_many_mut(children);
                while let Some((&part, mut sprite, mut transform, mut visibility)) = parts.fetch_next() {
                    let look = look(part);
                    look.apply(&mut sprite, &mut transform);
                    visibility.set_if_neq(visibility_of(&look));
                }
            }
        }
    }
}

impl SpritePart {
    fn look(self, ship_sprite: &ShipSprite, style: &rule_set::Style, seconds: f32, prefs: &Prefs) -> Look {
        let (ship, parts) = (&ship_sprite.ship, &ship_sprite.ship.parts);
        // On a classic board a ship stands clear of the strip along the foot of its sector, which has its label and bars.
        let lift = if style.has_overlay { 0.03 } else { 0.1 };
        match self {
            Self::Body => {
                let bob = lift + 0.018 * (seconds * 1.4 + ship.id.0 as f32 * 2.1).sin();
                // A cloak that is going up or down ripples.
                let ripples = parts.cloak.is_some() && !prefs.reduced_motion;
                let ripple =
                    if ripples { (1.0 - ship_sprite.alpha) * 0.22 * (ship_sprite.alpha * 16.0).sin() } else { 0.0 };
                let body = Look::new(Picture::Ship(ship.class, ship.side), Vec2::Y * bob, 1.0, Layer::Ships)
                    .turned(if ship.class.data().upright { 0.0 } else { ship_sprite.angle })
                    .faded(if parts.is_cloaked() { style.cloak_alpha } else { 1.0 });
                let shimmers = style.has_overlay && parts.is_cloaked();
                let ripple = ripple + if shimmers { 0.04 * (seconds * 5.0).sin() } else { 0.0 };
                Look { size: style.width_of(ship) * Vec2::new(1.0 + ripple, 1.0 - ripple), ..body }
            }
            Self::Bubble => {
                let (colour, strength) = match parts.invulnerable {
                    _ if ship.side == Side::Enemy => (BLUE, 0.0),
                    Some(_) => (AMBER, 1.0),
                    None => {
                        (BLUE, shield_level(parts).unwrap_or(0.0).sqrt() * if style.has_overlay { 0.55 } else { 0.3 })
                    }
                };
                Look::new(
                    Picture::Bubble,
                    Vec2::Y * (lift - 0.01),
                    if style.has_overlay { 1.0 } else { 0.9 },
                    Layer::UnderShips,
                )
                .tinted(colour)
                .faded(strength)
                .raised(0.1)
            }
            Self::Halo => {
                let colour = match ship.side {
                    Side::Player => BLUE,
                    Side::Ally => Color::srgb(0.3, 0.9, 0.55),
                    Side::Enemy if ship.class.data().elite => Color::srgb(1.0, 0.7, 0.1),
                    Side::Enemy => Color::srgb(1.0, 0.16, 0.14),
                };
                // A cloaked ship is faint, and would be lost in a full glow.
                let strength = if !style.has_overlay {
                    0.0
                } else if parts.flagship.is_some_and(|flagship| flagship.is_cornered) {
                    0.85 + 0.15 * (seconds * 4.0).sin()
                } else if parts.is_cloaked() {
                    0.22
                } else {
                    0.5
                };
                Look::new(Picture::Glow, Vec2::ZERO, 1.6 * style.width_of(ship) / style.ship_width, Layer::UnderShips)
                    .tinted(colour)
                    .faded(strength)
            }
            _ if style.has_overlay => bar(None, EMPTY, 0.0),
            Self::ShieldTrack => bar(shield_level(parts).map(|_| 1.0), EMPTY, -0.43),
            Self::ShieldBar => bar(shield_level(parts), BLUE, -0.43).raised(0.1),
            Self::HullTrack => bar(hull_level(parts).map(|_| 1.0), EMPTY, -0.355),
            Self::HullBar => {
                bar(hull_level(parts), if ship.side == Side::Enemy { RED } else { GREEN }, -0.355).raised(0.1)
            }
        }
    }
}

fn bar(level: Option<f32>, colour: Color, y: f32) -> Look {
    let share = level.unwrap_or(0.0);
    let whole = Look::new(Picture::Solid, Vec2::new(0.02 + 0.22 * share, y), 1.0, Layer::Bars).raised(0.2);
    Look { size: Vec2::new(0.44 * share, 0.055), ..whole.tinted(colour).faded(share.ceil()) }
}

fn share(now: f64, max: f64) -> f32 {
    (now / max.max(1e-9)).clamp(0.0, 1.0) as f32
}

fn shield_level(parts: &Parts) -> Option<f32> {
    let shields =
        parts.shields.filter(|shields| shields.max > 0).map(|shields| share(shields.now.into(), shields.max.into()));
    shields.or(parts.shield_energy.map(|shields| share(shields.0, 1000.0)))
}

fn hull_level(parts: &Parts) -> Option<f32> {
    let hull = parts.hull.map(|hull| share(hull.now.into(), hull.max.into()));
    hull.or(parts.energy.map(|energy| share(energy.now, energy.max)))
}
