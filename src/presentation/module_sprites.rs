//! The player's items, on the hull.

use bevy::prelude::*;

use super::sprites::{Layer, Look, Sprites};
use super::{Picture, ShipSprite, rule_set};
use crate::play::Playback;
use crate::rules::{Item, Kit, Side};

/// Where each slot is on a ship that is one unit long and faces right.
const HARDPOINTS: [Vec2; Item::SLOTS] =
    [Vec2::new(0.2, 0.24), Vec2::new(0.2, -0.24), Vec2::new(-0.2, 0.27), Vec2::new(-0.2, -0.27)];
const MODULE_WIDTH: f32 = 0.27;
const UPGRADE_WIDTH: f32 = 0.15;
/// On the board they are smaller than in a portrait, so that the ship stays in view under a full build.
const BOARD_SCALE: f32 = 0.62;
/// The stretch of the spine that upgrades share.
const SPINE: f32 = 0.8;

/// An item's place on such a ship.
pub struct Mount {
    pub item: Item,
    pub at: Vec2,
    pub width: f32,
}

/// Modules are on the hardpoints, and upgrades along the spine from the stern.
pub fn mounts(kit: &Kit) -> impl Iterator<Item = Mount> {
    let upgrades = || kit.all().filter(|item| item.is_upgrade());
    let pitch = (SPINE / upgrades().count() as f32).min(UPGRADE_WIDTH);
    let on_spine = upgrades().enumerate().map(move |(index, item)| Mount {
        item,
        at: Vec2::X * (pitch * (index as f32 + 0.5) - SPINE / 2.0),
        width: UPGRADE_WIDTH,
    });
    kit.modules().zip(HARDPOINTS).map(|(item, at)| Mount { item, at, width: MODULE_WIDTH }).chain(on_spine)
}

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct ModuleSprite(Item);

pub(super) fn show_modules(playback: Res<Playback>, ships: Query<&ShipSprite>, mut sprites: Sprites<ModuleSprite>) {
    let width = rule_set::of(playback.rules()).ship_width;
    let has_modules = |sprite: &&ShipSprite| sprite.ship.side == Side::Player && sprite.ship.parts.has_power();
    let looks = ships.iter().filter(has_modules).flat_map(|sprite| {
        mounts(&sprite.ship.parts.items).map(move |mount| {
            let at = sprite.position + Vec2::from_angle(sprite.angle).rotate(mount.at) * width + Vec2::Y * 0.03;
            let look = Look::new(Picture::Module(mount.item), at, mount.width * width * BOARD_SCALE, Layer::Ships);
            (ModuleSprite(mount.item), look.raised(0.5 + mount.at.x * 0.1).faded(sprite.alpha))
        })
    });
    sprites.sync("Module sprite", looks);
}
