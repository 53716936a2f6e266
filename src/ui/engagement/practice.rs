//! What a puzzle has in place of the hint and the autopilot.

use bevy_egui::egui::Ui;

use crate::play::{Exercise, Game, Help, Request};
use crate::rules::engagement::{Action, EngagementOrder};
use crate::rules::{Order, View};
use crate::tactics::engagement::phrase;
use crate::ui::Hud;
use crate::ui::keys::KeyAction;
use crate::ui::widgets::Button;

pub(super) fn buttons(ui: &mut Ui, hud: &mut Hud, exercise: &Exercise, game: &Game, width: f32) {
    let nudge = exercise.nudge_for(&game.record);
    for (label, key, help, tip) in [
        (
            "Nudge",
            KeyAction::Hint,
            nudge,
            "Show the next action of a solution. Any of yours that stray from it are undone.",
        ),
        ("Show", KeyAction::Autopilot, Help::Solution, "Give up, and watch a solution."),
    ] {
        let button = Button::new(label).key(hud.key_name(key)).width(width).height(28.0).previewed(true);
        if button.show(ui).on_hover_text(tip).clicked() || hud.pressed(key) {
            hud.request(Request::Practise(exercise.with(help)));
        }
    }
}

/// The action that is about to be shown, or that a nudge points to, and what to say of it.
pub(super) fn next_step(game: &Game, exercise: Option<&Exercise>, view: &View) -> Option<(Option<Action>, String)> {
    let (lead, order) = match (game.next_in_script(), exercise) {
        (Some(Order::Engagement(order)), _) => ("Next", order),
        (_, Some(exercise @ &Exercise { help: Help::Nudge(kept), .. }))
            if exercise.taken_in(&game.record) == exercise.solution[..kept] =>
        {
            (if kept == 0 { "To begin" } else { "Right so far. Next" }, *exercise.solution.get(kept)?)
        }
        _ => return None,
    };
    match order {
        EngagementOrder::Act(action) => Some((Some(action), format!("{lead}: {}.", phrase(view, action)?))),
        EngagementOrder::End | EngagementOrder::Undo => Some((None, format!("{lead}: end the turn."))),
    }
}
