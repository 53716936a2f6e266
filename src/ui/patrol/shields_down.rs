//! The question asked before an order that could draw fire while the shields are down.

use bevy::prelude::KeyCode;

use crate::play::{Game, Playback};
use crate::rules::Order;
use crate::rules::patrol::PatrolOrder;
use crate::ui::hud::{Dialog, DialogFate, Hud};
use crate::ui::theme::Palette;
use crate::ui::widgets::{self, Button, modal};

pub(super) fn dialog(order: PatrolOrder) -> Dialog {
    Dialog::in_game("shields_down", move |hud, game, playback| show(hud, order, game, playback))
}

fn show(hud: &mut Hud, order: PatrolOrder, game: &mut Game, playback: &Playback) -> DialogFate {
    let Some(ship) = playback.view.player() else { return DialogFate::Close };
    let usual = ship.class.data().parts.energy_in_shields().min((ship.parts.total_energy() / 2.0).floor());
    let raise = Order::Patrol(PatrolOrder::Shields(usual));
    let refusal = playback.view.check(raise).err();
    let ctx = hud.ctx();
    let palette = Palette::of(&ctx);
    modal(&ctx, ("Shields are down", palette.red), 400.0, |ui| {
        widgets::text(ui, "This order may draw Klingon fire, and one hit would destroy you.", 15.0, palette.text);
        refusal.as_ref().map(|refusal| widgets::note(ui, refusal.to_string()));
        let mut answer = |button: Button, key| button.listed(ui).clicked(ui) || hud.keys.take(key);
        let label = format!("Raise them to {usual} and go");
        let raises = refusal.is_none() && answer(Button::new(&label).key("R").primary(true).first(true), KeyCode::KeyR);
        let goes = answer(Button::new("Go ahead").key("Y"), KeyCode::KeyY);
        let cancels = answer(Button::new("Cancel").key("Esc").first(true), KeyCode::Escape);
        let orders = [raises.then_some(raise), (raises || goes).then_some(Order::Patrol(order))];
        orders.into_iter().flatten().for_each(|order| game.order(order));
        DialogFate::close_if(raises || goes || cancels)
    })
}
