//! How an item shows and sounds where it acts.

use bevy::prelude::*;

use crate::presentation::effects::{Effects, VIOLET};
use crate::presentation::{Particle, Picture, Sound, centre};
use crate::rules::engagement::ActionKind;
use crate::rules::{Item, Pack, Ship};

fn sound(item: Item) -> Sound {
    match item.data().pack {
        Some(Pack::Collision) => Sound::LinkCollision,
        Some(Pack::Crossfire) => Sound::LinkCrossfire,
        Some(Pack::Nova) => Sound::LinkNova,
        Some(Pack::Shields) => Sound::LinkShields,
        Some(Pack::Jump) => Sound::LinkJump,
        Some(Pack::Capture) => Sound::LinkCapture,
        None => Sound::Refit,
    }
}

fn badge(item: Item, at: Vec2, width: f32) -> Particle {
    Particle::new(Picture::Module(item), at, 0.75).sized(width * 0.8, width).drifting(Vec2::Y * 0.3).holding(0.6)
}

/// One link of a chain.
pub(super) fn link(item: Item, at: Vec2, fx: &mut Effects) {
    fx.ring(at, VIOLET, 0.5, 1.6, 0.0);
    fx.add(badge(item, at + Vec2::new(-0.3, 0.25), 0.55));
    fx.sound(sound(item), 0.0);
}

/// The items that make an action what it is. They hold nothing up, since they act on every use.
pub(super) fn action(kind: ActionKind, player: &Ship, fx: &mut Effects) {
    let kit = &player.parts.items;
    let items: Vec<_> = kind.basic().map_or_else(|item| vec![item], |basic| kit.behind(basic).collect());
    let won: Vec<_> = items.iter().copied().filter(|item| !item.is_trait()).collect();
    for (index, &item) in won.iter().enumerate() {
        let across = (index as f32 - (won.len() - 1) as f32 / 2.0) * 0.36;
        fx.add(badge(item, centre(player.at) + Vec2::new(across, 0.4), 0.38));
        fx.sound(sound(item), index as f32 * 0.07);
    }
    if items.iter().filter_map(|item| item.data().action.as_ref()).any(|rule| rule.throws()) {
        fx.sound(Sound::Throw, 0.0);
    }
}
