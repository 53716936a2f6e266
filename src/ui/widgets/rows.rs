//! Things that stand side by side where there is room, and one under another where there is not.

use bevy_egui::egui::{self, Ui};

use crate::ui::form::Form;

/// The width of each of `count` things that share as few rows as they can, if on a phone none is narrower than `least`.
pub fn share(ui: &Ui, count: usize, least: f32) -> f32 {
    let gap = ui.spacing().item_spacing.x;
    let room = ui.available_size_before_wrap().x + gap;
    let most_across = if Form::of(ui.ctx()).is_phone() { (room / (least + gap)) as usize } else { count };
    let rows = count.div_ceil(most_across.max(1));
    // A hair less, or rounding could wrap the last.
    room / count.div_ceil(rows.max(1)).max(1) as f32 - gap - 0.1
}

pub fn beside<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    if Form::of(ui.ctx()) == Form::Upright { ui.vertical(contents).inner } else { ui.horizontal_top(contents).inner }
}

pub fn halves(ui: &mut Ui, first: impl FnOnce(&mut Ui), second: impl FnOnce(&mut Ui)) {
    if Form::of(ui.ctx()) == Form::Upright {
        first(ui);
        second(ui);
    } else {
        ui.columns_const(|[left, right]| {
            first(left);
            second(right);
        });
    }
}

/// On a phone, a table that is too wide can be dragged into sight too.
pub fn scrolling(ctx: &egui::Context) -> egui::ScrollArea {
    egui::ScrollArea::new([Form::of(ctx).is_phone(), true])
}
