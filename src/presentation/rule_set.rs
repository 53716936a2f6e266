//! The seam between how every game looks and how each does.

use crate::rules::{Sector, View};
use bevy::color::Color;
use bevy::math::Vec2;

use super::Picture;
use super::effects::{GREEN, RED};
use crate::rules::{Rules, Ship};

pub struct Style {
    /// In sectors.
    pub(super) ship_width: f32,
    /// How far from the middle of a sector a ship stands.
    pub(super) offset: fn(&View, Sector) -> Vec2,
    pub(super) explosion_size: f32,
    pub(super) enemy_phasers: Color,
    /// Whether a move of several sectors is a jump, rather than a run.
    pub(super) jumps: fn(&Ship) -> bool,
    /// How much of a cloaked ship shows, when it is in sight at all.
    pub(super) cloak_alpha: f32,
    /// Whether the panels draw pips and aims over the board, in place of its bars, letters and numbers.
    pub has_overlay: bool,
    /// Whether the classic game keeps an enemy's hull and shields from the player.
    pub(super) hides_enemy_gauges: bool,
    /// What a briefing shows besides the ships on the board.
    pub also_in_briefing: &'static [Picture],
}

impl Style {
    /// A flagship spills over its sector.
    pub(super) fn width_of(&self, ship: &Ship) -> f32 {
        self.ship_width * if ship.parts.flagship.is_some() { 1.55 } else { 1.0 }
    }
}

const SKIRMISH: Style = Style {
    ship_width: 0.84,
    offset: |_, _| Vec2::ZERO,
    explosion_size: 1.0,
    enemy_phasers: RED,
    jumps: |_| true,
    cloak_alpha: 0.3,
    has_overlay: false,
    hides_enemy_gauges: false,
    also_in_briefing: &[],
};

pub fn of(rules: Rules) -> &'static Style {
    match rules {
        Rules::Skirmish => &Style { hides_enemy_gauges: true, ..SKIRMISH },
        Rules::Duel => &Style { ship_width: 0.72, explosion_size: 0.7, ..SKIRMISH },
        Rules::Patrol => &Style {
            enemy_phasers: GREEN,
            jumps: |_| false,
            also_in_briefing: &[Picture::Battlecruiser, Picture::Starbase],
            ..SKIRMISH
        },
        Rules::Engagement | Rules::Versus => &Style {
            ship_width: 0.9,
            explosion_size: 0.85,
            jumps: |ship| ship.parts.transwarp_range.is_some(),
            cloak_alpha: 0.72,
            has_overlay: true,
            ..SKIRMISH
        },
        Rules::War => &Style {
            ship_width: 0.72,
            offset: |view, at| if super::war::is_crowded(view, at) { Vec2::new(0.24, -0.1) } else { Vec2::ZERO },
            jumps: |_| false,
            cloak_alpha: 1.0,
            has_overlay: true,
            ..SKIRMISH
        },
    }
}
