//! What a puzzle has in place of the hint and the autopilot.

use bevy_egui::egui::Ui;

use crate::play::{Exercise, Game, Help, Request};
use crate::rules::engagement::{Action, EngagementOrder};
use crate::rules::{Order, View};
use crate::tactics::engagement::phrase;
use crate::ui::Hud;
use crate::ui::keys::KeyAction;
use crate::ui::widgets::Button;

pub(super) fn buttons(ui: &mut Ui, hud: &mut Hud, exercise: &Exercise, width: f32) {
    for (label, key, help, tip) in [
        ("Nudge", KeyAction::Hint, Help::Nudge, "Start again, with the first action shown."),
        ("Show", KeyAction::Autopilot, Help::Solution, "Give up, and watch a solution."),
    ] {
        let button = Button::new(label).key(hud.key_name(key)).width(width).height(28.0);
        if button.show(ui).on_hover_text(tip).clicked() || hud.pressed(key) {
            hud.request(Request::Practise(exercise.with(help)));
        }
    }
}

/// The action that is about to be shown, or that a nudge points to, and what to say of it.
pub(super) fn pointer(game: &Game, exercise: Option<&Exercise>, view: &View) -> Option<(Option<Action>, String)> {
    let is_at_start = view.engagement().is_some_and(|battle| !battle.can_undo());
    let nudge = exercise.filter(|exercise| exercise.help == Help::Nudge && is_at_start);
    let (lead, order) = match game.next_in_script() {
        Some(Order::Engagement(order)) => ("Next", order),
        _ => ("To begin", *nudge?.solution.first()?),
    };
    match order {
        EngagementOrder::Act(action) => Some((Some(action), format!("{lead}: {}.", phrase(view, action)?))),
        EngagementOrder::End | EngagementOrder::Undo => Some((None, format!("{lead}: end the turn."))),
    }
}
