//! The last stand's row of buttons, one for each world's gift.

use bevy_egui::egui::{self, Color32, Rect, Ui};

use super::helm::{Input, Offer, Selection};
use crate::presentation::Picture;
use crate::rules::engagement::ActionKind;
use crate::rules::{Item, View};
use crate::ui::theme::space;
use crate::ui::widgets::{self, Button};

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
        let kind = ActionKind::Use(gift);
        let (refusal, is_armed) = (input.refusal(kind), input.helm.selection == Selection::Action(kind));
        let is_spent = input
            .view
            .player()
            .and_then(|ship| ship.parts.power.as_ref())
            .is_some_and(|power| power.spent.contains(&gift));
        let (is_ready, name) = (refusal.is_none(), &gift.data().name);
        let response = Button::new(name)
            .blank()
            .width(side)
            .height(side)
            .selected(is_armed)
            .previewed(input.has_target(kind))
            .unless(refusal)
            .show(ui);
        let strength = if is_ready {
            1.0
        } else if is_spent {
            0.12
        } else {
            0.5
        };
        widgets::paint_picture(
            ui.painter(),
            &input.hud.art,
            Picture::Module(gift),
            response.rect.shrink(2.0),
            Color32::WHITE.gamma_multiply(strength),
        );
        if response.hovered() || response.has_focus() {
            offered = Some(Offer { kind, action: input.obvious(kind) });
        }
        if response.clicked() && is_ready {
            response.surrender_focus();
            input.click_action(kind);
        }
    }
    offered
}
