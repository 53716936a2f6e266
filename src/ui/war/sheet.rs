//! The pane over the map on which a choice is made. The ship's panel stays in sight beside it.

use bevy_egui::egui::{self, Align, Align2, Color32, Layout, Rect, Stroke, Ui};

use crate::rules::war::{MapPosition, WarOrder};
use crate::ui::theme::{Palette, paint, size};
use crate::ui::widgets::{self, Button};

pub(super) struct Sheet<'a> {
    pub area: Rect,
    pub map: Rect,
    pub position: &'a MapPosition,
    pub hinted: Option<WarOrder>,
    pub is_hidden: &'a mut bool,
}

impl Sheet<'_> {
    /// Returns the order that `contents` gives.
    pub fn show(
        self,
        ctx: &egui::Context,
        (title, accent): (&str, Color32),
        width: f32,
        contents: impl FnOnce(&mut Ui) -> Option<WarOrder>,
    ) -> Option<WarOrder> {
        let (palette, pane) = (Palette::of(ctx), |name| egui::Area::new(egui::Id::new((name, title))).fade_in(false));
        if *self.is_hidden {
            let back =
                |ui: &mut Ui| Button::new("Back to the choice").height(42.0).primary(true).first(true).clicked(ui);
            *self.is_hidden =
                !pane("back").pivot(Align2::RIGHT_BOTTOM).fixed_pos(self.area.right_bottom()).show(ctx, back).inner;
            return None;
        }
        let frame =
            egui::Frame::new().fill(palette.glass).stroke(Stroke::new(1.5, accent)).corner_radius(16).inner_margin(20);
        let inside = |ui: &mut Ui| {
            ui.set_width(width.min(self.area.width() - 44.0).max(100.0));
            ui.horizontal(|ui| {
                widgets::heading(ui, title, accent, size::HEADING);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    *self.is_hidden = Button::new("See the map").height(28.0).clicked(ui)
                });
            });
            let most = (self.area.height() - 80.0).max(60.0);
            // The margin leaves room for the ring round a focused control.
            let padded = |ui: &mut Ui| egui::Frame::new().inner_margin(4).show(ui, contents).inner;
            egui::ScrollArea::vertical().max_height(most).min_scrolled_height(most).show(ui, padded).inner
        };
        let centred = pane("sheet").pivot(Align2::CENTER_CENTER).fixed_pos(self.area.center());
        centred
            .show(ctx, |ui| {
                ui.painter().with_clip_rect(ctx.viewport_rect()).rect_filled(self.map, 8.0, paint::VEIL);
                frame.show(ui, inside).inner
            })
            .inner
    }
}

/// The number of a choice, from 0, by its digit.
pub(super) fn numbered(hud: &mut crate::ui::Hud, choices: usize) -> Option<usize> {
    let digit = hud.keys.take_first(crate::ui::keyboard::digit)?;
    digit.checked_sub(1).filter(|&choice| choice < choices)
}
