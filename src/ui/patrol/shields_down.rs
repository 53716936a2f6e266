//! The question asked before an order that could draw fire while the shields are down.

use bevy::prelude::KeyCode;

use crate::play::Game;
use crate::rules::patrol::PatrolOrder;
use crate::rules::{Order, View};
use crate::tactics::{docking, preview};
use crate::ui::hud::{Dialog, DialogFate, Hud};
use crate::ui::theme::{Palette, size};
use crate::ui::widgets::{self, Button, modal};

pub(super) fn dialog(orders: Vec<PatrolOrder>, level: f64) -> Dialog {
    Dialog::in_game("shields_down", move |hud, game, _| show(hud, &orders, level, game))
}

/// The orders that would raise the shields, and what to call them; or why it cannot be done.
fn raising(view: &View, level: f64) -> Result<(Vec<PatrolOrder>, String), String> {
    let level = level.min((view.player().map_or(0.0, |ship| ship.parts.total_energy()) / 2.0).floor());
    match docking::departure(view, level) {
        Some(orders) if !preview::exposes_unshielded(view, orders[0]) => {
            Ok((orders.into(), format!("Move off, raise them to {level}, and go")))
        }
        _ => {
            view.check(Order::Patrol(PatrolOrder::Shields(level))).map_err(|refusal| refusal.to_string())?;
            Ok((vec![PatrolOrder::Shields(level)], format!("Raise them to {level} and go")))
        }
    }
}

fn show(hud: &mut Hud, orders: &[PatrolOrder], level: f64, game: &mut Game) -> DialogFate {
    let raising = raising(&game.record.view(), level);
    let ctx = hud.ctx();
    let palette = Palette::of(&ctx);
    modal(&ctx, ("Shields are down", palette.red), 400.0, |ui| {
        widgets::text(ui, "This order may draw Klingon fire, and one hit would destroy you.", size::LEAD, palette.text);
        raising.as_ref().err().map(|refusal| widgets::note(ui, refusal));
        let mut answer = |button: Button, key| button.listed(ui).clicked(ui) || hud.keys.take(key);
        let raised = raising
            .ok()
            .filter(|(_, label)| answer(Button::new(label).key("R").primary(true).first(true), KeyCode::KeyR));
        let goes = answer(Button::new("Go ahead").key("Y"), KeyCode::KeyY);
        let cancels = answer(Button::new("Cancel").key("Esc").first(true), KeyCode::Escape);
        let goes = goes || raised.is_some();
        let first = raised.map(|(first, _)| first).unwrap_or_default();
        first.iter().chain(orders).filter(|_| goes).for_each(|&order| game.order(Order::Patrol(order)));
        DialogFate::close_if(goes || cancels)
    })
}
