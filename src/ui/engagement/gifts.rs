//! The last stand's row of buttons, one for each world's gift.

use bevy_egui::egui::{self, Color32, Rect, Ui, Vec2};

use super::action_buttons::ActionButton;
use super::helm::{Input, Offer};
use crate::presentation::Picture;
use crate::rules::engagement::ActionKind;
use crate::rules::{Item, View};
use crate::ui::theme::space;
use crate::ui::widgets;

pub(super) const HEIGHT: f32 = 46.0;

pub(super) fn of(view: &View) -> impl Iterator<Item = Item> {
    view.player().into_iter().flat_map(|ship| ship.parts.items.all()).filter(|item| item.is_gift())
}

pub(super) fn show(input: &mut Input, rect: Rect) -> Option<Offer> {
    let pitch = (rect.width() / of(input.view).count() as f32).min(HEIGHT + space::TIGHT);
    let area = &mut widgets::free_area(&input.hud.ctx(), "gifts", rect);
    let ui = &mut area.new_child(egui::UiBuilder::new().layout(egui::Layout::left_to_right(egui::Align::Max)));
    ui.spacing_mut().item_spacing.x = space::TIGHT;
    buttons(ui, input, pitch - space::TIGHT)
}

pub(super) fn buttons(ui: &mut Ui, input: &mut Input, side: f32) -> Option<Offer> {
    let mut offered = None;
    for gift in of(input.view) {
        let button = ActionButton::show(ui, input, ActionKind::Use(gift), &gift.data().name, Vec2::splat(side));
        let power = input.view.player().and_then(|ship| ship.parts.power.as_ref());
        let strength = match power {
            _ if button.is_ready => 1.0,
            Some(power) if power.spent.contains(&gift) => 0.12,
            _ => 0.5,
        };
        let (rect, tint) = (button.response.rect.shrink(2.0), Color32::WHITE.gamma_multiply(strength));
        widgets::paint_picture(ui.painter(), &input.hud.art, Picture::Module(gift), rect, tint);
        offered = button.offer(input).or(offered);
        button.obey_click(input);
    }
    offered
}
