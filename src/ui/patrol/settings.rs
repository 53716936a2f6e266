//! How Patrol's controls are set, and turning that into an order.

use bevy::prelude::*;

use super::shields_down;
use crate::play::{Game, Playback, ViewChanged};
use crate::rules::patrol::{Course, PatrolOrder};
use crate::rules::{Order, Quadrant};
use crate::tactics::preview;
use crate::ui::Hud;
use crate::ui::panels::advice::Advice;

/// What the arrow keys steer and Enter commits.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum ActiveControl {
    #[default]
    Helm,
    Torpedo(Course),
    Warp(Quadrant),
    Phasers,
    Shields,
}

impl ActiveControl {
    /// Follows a preview, to say that nothing has happened yet.
    pub fn next_step(self) -> &'static str {
        match self {
            Self::Helm | Self::Warp(_) => "",
            Self::Torpedo(_) | Self::Phasers => " Armed: Enter fires, the arrows adjust, Esc cancels.",
            Self::Shields => " Enter sets them, the arrows adjust, Esc cancels.",
        }
    }
}

/// The settings of the controls, which are only wishes until they are committed.
#[derive(Resource, Default)]
pub(super) struct ControlSettings {
    pub active: ActiveControl,
    pub phasers: f64,
    pub shields: f64,
    pub typed: String,
    pub considered: Option<PatrolOrder>,
    pub advice: Advice,
}

/// After each order the sliders go back to the present shields and the energy for a sure kill.
pub(super) fn reset_sliders(_: On<ViewChanged>, playback: Res<Playback>, mut settings: ResMut<ControlSettings>) {
    settings.advice.forget_hint();
    if let Some(ship) = playback.view.player() {
        settings.shields = ship.parts.energy_in_shields();
        settings.phasers = preview::sure_kill(&playback.view).unwrap_or(500.0).min(ship.parts.free_energy().floor());
    }
}

impl ControlSettings {
    pub fn commit(&mut self, order: PatrolOrder, hud: &mut Hud, playback: &Playback, game: &mut Game) {
        self.active = ActiveControl::Helm;
        let view = &game.record.view();
        if view.check(Order::Patrol(order)).is_ok()
            && preview::exposes_unshielded(view, order)
            && playback.view.turn().ending.is_none()
        {
            hud.dialogs.open(shields_down::dialog(order));
        } else {
            game.order(Order::Patrol(order));
        }
    }
}
