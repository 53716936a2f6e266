//! The pane over the map on which a choice is made. The ship's panel stays in sight beside it.

use bevy_egui::egui::{self, Align, Align2, Color32, Layout, Rect, Stroke, Ui};

use crate::rules::war::{MapPosition, WarOrder};
use crate::ui::form::Form;
use crate::ui::theme::{Palette, paint, size};
use crate::ui::widgets::{self, Button};

pub(super) struct Sheet<'a> {
    pub area: Rect,
    pub map: Rect,
    pub position: &'a MapPosition,
    pub vitals: String,
    pub has_autopilot: bool,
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
        let pane = |name| egui::Area::new(egui::Id::new((name, title))).fade_in(false);
        if *self.is_hidden {
            let back =
                |ui: &mut Ui| Button::new("Back to the choice").height(42.0).primary(true).first(true).clicked(ui);
            *self.is_hidden =
                !pane("back").pivot(Align2::RIGHT_BOTTOM).fixed_pos(self.area.right_bottom()).show(ctx, back).inner;
            return None;
        }
        let is_phone = Form::of(ctx).is_phone();
        let title = |ui: &mut Ui| {
            ui.horizontal(|ui| {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    *self.is_hidden = Button::new("See the map").height(28.0).clicked(ui);
                    let size = if is_phone { size::LEAD } else { size::HEADING };
                    ui.with_layout(Layout::top_down(Align::Min), |ui| {
                        widgets::heading(ui, title, accent, size);
                        // There the sheet hides the ship's panel.
                        if is_phone {
                            ui.label(widgets::bold(&self.vitals, size::NOTE, Palette::of(ctx).text));
                        }
                    });
                });
            });
        };
        // On a phone its height can change under the finger, so it hangs from the top.
        let pivot = if is_phone { Align2::CENTER_TOP } else { Align2::CENTER_CENTER };
        pane("sheet")
            .pivot(pivot)
            .fixed_pos(pivot.pos_in_rect(&self.area))
            .show(ctx, |ui| {
                ui.painter().with_clip_rect(ctx.viewport_rect()).rect_filled(self.map, 8.0, paint::VEIL);
                widgets::pane(ui, (self.area, width), Stroke::new(1.5, accent), title, contents)
            })
            .inner
    }
}

/// The number of a choice, from 0, by its digit.
pub(super) fn numbered(hud: &mut crate::ui::Hud, choices: usize) -> Option<usize> {
    let digit = hud.keys.take_first(crate::ui::keyboard::digit)?;
    digit.checked_sub(1).filter(|&choice| choice < choices)
}
