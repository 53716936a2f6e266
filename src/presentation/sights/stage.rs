//! All that a sight can work on.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::play::Playback;
use crate::presentation::effects::Effects;
use crate::presentation::rule_set::{self, Style};
use crate::presentation::{BoardCamera, ShipSprite, centre};
use crate::rules::{Sector, ShipId};

#[derive(SystemParam)]
pub(in crate::presentation) struct Stage<'w, 's> {
    pub(super) fx: Effects<'w, 's>,
    pub(super) playback: Res<'w, Playback>,
    camera: ResMut<'w, BoardCamera>,
    sprites: Query<'w, 's, (Entity, &'static mut ShipSprite)>,
}

impl Stage<'_, '_> {
    pub(super) fn style(&self) -> &'static Style {
        rule_set::of(self.playback.rules())
    }

    pub(super) fn is_on_screen(&self, at: Sector) -> bool {
        self.camera.clarity(centre(at)) > 0.0
    }

    pub(super) fn shake(&mut self, strength: f32) {
        self.camera.shake = self.camera.shake.max(strength);
    }

    pub(super) fn direct(&mut self, ship: ShipId, direction: impl Fn(&mut ShipSprite)) {
        for (_, mut sprite) in self.sprites.iter_mut().filter(|(_, sprite)| sprite.ship.id == ship) {
            direction(&mut sprite);
        }
    }

    /// Takes a ship's sprite away at once, and returns the angle that it was drawn at.
    pub(super) fn remove(&mut self, ship: ShipId) -> f32 {
        let mut angle = 0.0;
        for (entity, sprite) in self.sprites.iter().filter(|(_, sprite)| sprite.ship.id == ship) {
            self.fx.commands.entity(entity).despawn();
            angle = if sprite.ship.class.data().upright { 0.0 } else { sprite.angle };
        }
        angle
    }
}
