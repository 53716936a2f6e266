//! How Patrol's controls are set, and turning that into an order.

use bevy::prelude::*;

use super::shields_down;
use crate::play::{Game, Playback, ViewChanged};
use crate::rules::patrol::{Course, PatrolOrder};
use crate::rules::{Order, Quadrant, View};
use crate::tactics::{docking, preview};
use crate::ui::Hud;
use crate::ui::advice::Advice;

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
    /// The last level at which the shields were up, to put them back to after docking.
    pub last_raised: Option<f64>,
    pub typed: String,
    pub considered: Option<PatrolOrder>,
    pub advice: Advice,
}

/// After each order the sliders go back to the present shields and the energy for a sure kill.
pub(super) fn reset_sliders(_: On<ViewChanged>, playback: Res<Playback>, mut settings: ResMut<ControlSettings>) {
    settings.advice.forget_hint();
    if let Some(ship) = playback.view.player() {
        settings.shields = ship.parts.energy_in_shields();
        settings.last_raised = Some(settings.shields.round()).filter(|&level| level > 0.0).or(settings.last_raised);
        settings.phasers = preview::sure_kill(&playback.view).unwrap_or(500.0).min(ship.parts.free_energy().floor());
    }
}

impl ControlSettings {
    /// What to raise the shields to: where they last were, unless they had been beaten below the ship's usual level.
    pub fn shields_to_restore(&self, view: &View) -> f64 {
        let usual = view.player().map_or(0.0, |ship| ship.class.data().parts.energy_in_shields());
        self.last_raised.map_or(usual, |level| level.max(usual))
    }

    /// `dock` includes the way to the starbase.
    pub fn commit(&mut self, order: PatrolOrder, hud: &mut Hud, playback: &Playback, game: &mut Game) {
        let approach = (order == PatrolOrder::Dock).then(|| docking::approach(&game.record.view())).flatten();
        self.commit_all(approach.unwrap_or_else(|| vec![order]), hud, playback, game);
    }

    pub fn commit_all(&mut self, orders: Vec<PatrolOrder>, hud: &mut Hud, playback: &Playback, game: &mut Game) {
        self.active = ActiveControl::Helm;
        let view = &game.record.view();
        let is_exposed =
            |&order: &PatrolOrder| view.check(Order::Patrol(order)).is_ok() && preview::exposes_unshielded(view, order);
        if orders.first().is_some_and(is_exposed) && playback.view.turn().ending.is_none() {
            hud.dialogs.open(shields_down::dialog(orders, self.shields_to_restore(view)));
        } else {
            orders.into_iter().for_each(|order| game.order(Order::Patrol(order)));
        }
    }
}
