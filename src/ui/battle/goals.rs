//! A mission's goals for stars, and how each stands.

use bevy_egui::egui::{self, Align2, Rect, vec2};

use crate::rules::View;
use crate::scenario::{Goal, Par};
use crate::ui::theme::{self, Palette, size};
use crate::ui::widgets;

pub(super) const HEIGHT: f32 = 54.0;

pub(super) fn show(ctx: &egui::Context, rect: Rect, par: Par, view: &View) {
    let (palette, ui) = (Palette::of(ctx), widgets::glass(ctx, "goals", rect, vec2(13.0, 8.0)));
    for (goal, middle) in par.goals().zip([9.0, 29.0]) {
        let (left, (standing, is_met)) = (ui.max_rect().left_top() + vec2(0.0, middle), goal.standing(view));
        let (text, colour) = match goal {
            Goal::Turns(most) => (format!("Win by turn {most}"), if is_met { palette.text } else { palette.dim }),
            _ => (goal.to_string(), palette.text),
        };
        widgets::stars(ui.painter(), left, 6.5, is_met.into(), 1);
        ui.painter().text(left + vec2(19.0, 0.0), Align2::LEFT_CENTER, &text, theme::body(size::SMALL), colour);
        let (right, colour) =
            (egui::pos2(ui.max_rect().right(), left.y), if is_met { palette.amber } else { palette.dim });
        let figure = ui.painter().text(right, Align2::RIGHT_CENTER, &standing, theme::strong(size::SMALL), colour);
        widgets::mark(ctx, &format!("{text}: {standing}"), figure);
    }
}
