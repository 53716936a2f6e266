//! The layout of the row under the board: power, the actions, undo and end.

use bevy_egui::egui::{self, Rect, Ui, vec2};

use super::action_buttons::{self, faces};
use super::gifts;
use super::helm::{Input, Offer};
use super::outlook::Outlook;
use super::turn_controls::{POWER_WIDTH, end_turn, power, undo};
use crate::ui::form::FINGER;
use crate::ui::panels::log;
use crate::ui::theme::space;
use crate::ui::{Hud, widgets};

const GAP: f32 = 6.0;
/// Against Undo's width.
const END_WIDTH: f32 = 1.6;
const UNDO_AND_END_WIDTH: f32 = 1.0 + END_WIDTH;

pub(super) fn show(input: &mut Input, rect: Rect, outlook: &Outlook) -> Option<Offer> {
    let ui = &mut widgets::free_area(&input.hud.ctx(), "actions", rect);
    let count = faces(input.view, input.lesson).len() as f32;
    let spare = rect.width() - POWER_WIDTH - (count + 3.0) * GAP;
    let width = (spare / (count + UNDO_AND_END_WIDTH)).min(112.0);
    let undo_width = width.max(76.0).min(spare / 8.6);
    let width = width.min((spare - UNDO_AND_END_WIDTH * undo_width) / count);
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        power(ui, input, rect.height(), outlook);
        if input.lesson.is_first() {
            ui.add_space((ui.available_width() - width - UNDO_AND_END_WIDTH * undo_width - 2.0 * GAP).max(0.0));
        }
        let offered = action_buttons::show(ui, input, vec2(width, rect.height()));
        ui.add_space((ui.available_width() - UNDO_AND_END_WIDTH * undo_width - GAP).max(0.0));
        undo_and_end(ui, input, vec2(undo_width, rect.height()));
        offered
    };
    ui.horizontal(row).inner
}

/// The actions and gifts, in a row that can be dragged, and under them the rest.
pub(super) fn show_on_phone(input: &mut Input, rect: Rect, outlook: &Outlook) -> Option<Offer> {
    let (ctx, (upper, lower)) = (input.hud.ctx(), rect.split_top_bottom_at_y(rect.bottom() - FINGER));
    let (count, side) =
        (faces(input.view, input.lesson).len() + gifts::of(input.view).count(), upper.height() - space::TIGHT);
    // When there are more than fit, half of one shows.
    let most = ((rect.width() + space::HAIR) / (FINGER + space::HAIR)).floor();
    let across = if count as f32 > most { most - 0.5 } else { count as f32 };
    let width = ((rect.width() + space::HAIR) / across - space::HAIR).min(112.0);
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = space::HAIR;
        action_buttons::show(ui, input, vec2(width, side)).or(gifts::buttons(ui, input, side))
    };
    let scroll =
        egui::ScrollArea::horizontal().scroll_bar_visibility(egui::scroll_area::ScrollBarVisibility::AlwaysHidden);
    let offered = scroll.show(&mut widgets::free_area(&ctx, "actions", upper), |ui| ui.horizontal(row).inner).inner;
    widgets::free_area(&ctx, "turn", lower).horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        power(ui, input, FINGER, outlook);
        undo_and_end(ui, input, vec2((ui.available_width() - GAP) / UNDO_AND_END_WIDTH, FINGER));
    });
    offered
}

fn undo_and_end(ui: &mut Ui, input: &mut Input, undo_extent: egui::Vec2) {
    undo(ui, input, undo_extent);
    end_turn(ui, input, undo_extent * vec2(END_WIDTH, 1.0));
}

/// The hint and the autopilot, which `advice` adds, and the log's switch.
pub(super) fn tools(hud: &mut Hud, rect: Rect, shows_log: &mut bool, advice: impl FnOnce(&mut Ui, &mut Hud, f32)) {
    let ui = &mut widgets::free_area(&hud.ctx(), "tools", rect);
    ui.spacing_mut().item_spacing = vec2(4.0, 2.0);
    ui.horizontal(|ui| advice(ui, hud, rect.width() / 2.0 - 2.0));
    log::switch(ui, hud, shows_log, ui.available_width());
}
