//! The player's modules, on the hull.

use bevy::prelude::*;

use super::sprites::{Layer, Look, Sprites};
use super::{Picture, ShipSprite, rule_set};
use crate::play::Playback;
use crate::rules::{Item, Side};

/// Where each slot is on a ship that is one unit long and faces right.
pub const HARDPOINTS: [Vec2; Item::SLOTS] =
    [Vec2::new(0.2, 0.24), Vec2::new(0.2, -0.24), Vec2::new(-0.2, 0.27), Vec2::new(-0.2, -0.27)];
pub const MODULE_WIDTH: f32 = 0.27;

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct ModuleSprite(Item);

pub(super) fn show_modules(playback: Res<Playback>, ships: Query<&ShipSprite>, mut sprites: Sprites<ModuleSprite>) {
    let width = rule_set::of(playback.rules()).ship_width;
    let has_modules = |sprite: &&ShipSprite| sprite.ship.side == Side::Player && sprite.ship.parts.has_power();
    let looks = ships.iter().filter(has_modules).flat_map(|sprite| {
        sprite.ship.parts.items.modules().zip(HARDPOINTS).map(move |(module, point)| {
            let at = sprite.position + Vec2::from_angle(sprite.angle).rotate(point) * width + Vec2::Y * 0.03;
            (
                ModuleSprite(module),
                Look::new(Picture::Module(module), at, MODULE_WIDTH * width, Layer::Ships)
                    .raised(0.5)
                    .faded(sprite.alpha),
            )
        })
    });
    sprites.sync("Module sprite", looks);
}
