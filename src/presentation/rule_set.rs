//! The seam between how every game looks and how each does.

use bevy::color::Color;

use super::Picture;
use super::effects::{GREEN, RED};
use crate::rules::{Rules, Ship};

pub struct Style {
    /// In sectors.
    pub(super) ship_width: f32,
    pub(super) explosion_size: f32,
    pub(super) enemy_phasers: Color,
    /// Whether a move of several sectors is a jump, rather than a run.
    pub(super) jumps: fn(&Ship) -> bool,
    /// How much of a cloaked ship shows, when it is in sight at all.
    pub(super) cloak_alpha: f32,
    /// Whether the panels draw pips and aims over the board, in place of its bars, letters and numbers.
    pub has_overlay: bool,
    /// What a briefing shows besides the ships on the board.
    pub also_in_briefing: &'static [Picture],
}

const SKIRMISH: Style = Style {
    ship_width: 0.92,
    explosion_size: 1.0,
    enemy_phasers: RED,
    jumps: |_| true,
    cloak_alpha: 0.3,
    has_overlay: false,
    also_in_briefing: &[],
};

pub fn of(rules: Rules) -> &'static Style {
    match rules {
        Rules::Skirmish => &SKIRMISH,
        Rules::Duel => &Style { ship_width: 0.72, explosion_size: 0.7, ..SKIRMISH },
        Rules::Patrol => &Style {
            enemy_phasers: GREEN,
            jumps: |_| false,
            also_in_briefing: &[Picture::Battlecruiser, Picture::Starbase],
            ..SKIRMISH
        },
        Rules::Engagement => &Style {
            ship_width: 0.9,
            explosion_size: 0.85,
            jumps: |ship| ship.parts.transwarp_range.is_some(),
            cloak_alpha: 0.72,
            has_overlay: true,
            ..SKIRMISH
        },
    }
}
