//! The seam between how every game looks and how each does.

use bevy::color::Color;

use super::Picture;
use super::effects::{GREEN, RED};
use crate::rules::Rules;

pub struct Style {
    /// In sectors.
    pub(super) ship_width: f32,
    pub(super) explosion_size: f32,
    pub(super) enemy_phasers: Color,
    /// Whether a move of several sectors is a jump, rather than a run.
    pub(super) has_jumps: bool,
    /// What a briefing shows besides the ships on the board.
    pub also_in_briefing: &'static [Picture],
}

const SKIRMISH: Style =
    Style { ship_width: 0.92, explosion_size: 1.0, enemy_phasers: RED, has_jumps: true, also_in_briefing: &[] };

pub fn of(rules: Rules) -> &'static Style {
    match rules {
        Rules::Skirmish => &SKIRMISH,
        Rules::Duel => &Style { ship_width: 0.72, explosion_size: 0.7, ..SKIRMISH },
        Rules::Patrol => &Style {
            enemy_phasers: GREEN,
            has_jumps: false,
            also_in_briefing: &[Picture::Battlecruiser, Picture::Starbase],
            ..SKIRMISH
        },
    }
}
