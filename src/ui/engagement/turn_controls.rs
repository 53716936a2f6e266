//! The power that is left in the turn, and the buttons that undo and end it.

use bevy::prelude::KeyCode;
use bevy_egui::egui::{self, Align2, Rect, Ui, Vec2, vec2};

use super::action_buttons::corner;
use super::helm::{Input, Moment, Selection};
use super::outlook::Outlook;
use crate::presentation::Picture;
use crate::rules::engagement::{EngagementOrder, Position};
use crate::rules::{Objective, Outcome, View};
use crate::ui::dialogs;
use crate::ui::form::Form;
use crate::ui::keys::KeyAction;
use crate::ui::signs::{self, Pips};
use crate::ui::theme::{self, Palette, size};
use crate::ui::widgets::{self, Button};

pub(super) const POWER_WIDTH: f32 = 112.0;

pub(super) fn power(ui: &mut Ui, input: &Input, height: f32, outlook: &Outlook) {
    let (rect, response) = ui.allocate_exact_size(vec2(POWER_WIDTH, height), egui::Sense::hover());
    widgets::explain(&response, "Power");
    // The first turn of all takes one action, so there is nothing to count yet.
    if input.lesson.is_first() && input.view.turn().number == 1 {
        return;
    }
    let Some(power) = input.view.player().and_then(|player| player.parts.power.as_ref()) else { return };
    let (palette, painter) = (Palette::of(ui.ctx()), ui.painter());
    painter.text(
        rect.left_top() + vec2(8.0, 2.0),
        Align2::LEFT_TOP,
        "POWER",
        theme::display(size::NOTE),
        palette.amber,
    );
    if power.reserve > 0 {
        corner(ui, rect.right_top() + vec2(-6.0, 1.0), Align2::RIGHT_TOP, format!("+{} next", power.reserve));
    }
    // What it comes to in the end, since items can give power back.
    let after = outlook.considered.as_ref().and_then(|(_, preview)| preview.before_fire.position());
    let cost = after.map_or(0, |after| power.now.saturating_sub(after.power));
    let row =
        Rect::from_min_size(rect.left_top() + vec2(8.0, 18.0), vec2(rect.width() - 20.0, (height - 34.0).min(20.0)));
    signs::pips(
        painter,
        row,
        &[Pips { now: power.now, max: power.max, doomed: cost, sealed: 0, colour: palette.amber, is_round: false }],
    );
    let (words, colour) = match input.view.position().map_or((false, 0), |now| (now.is_held(), now.free_moves())) {
        (true, _) => ("Held".into(), palette.red),
        (false, 0) => ("A move costs 1".into(), palette.dim),
        (false, 1) => ("1 free move".into(), palette.blue),
        (false, moves) => (format!("{moves} free moves"), palette.blue),
    };
    let icon = Rect::from_min_size(rect.left_bottom() + vec2(8.0, -16.0), vec2(13.0, 13.0));
    widgets::paint_picture(painter, &input.hud.art, Picture::IconMove, icon, colour);
    painter.text(icon.right_center() + vec2(4.0, 0.0), Align2::LEFT_CENTER, words, theme::body(size::SMALL), colour);
}

pub(super) fn undo(ui: &mut Ui, input: &mut Input, extent: Vec2) {
    let refusal = input.view.check(EngagementOrder::Undo.into()).err();
    // The first lesson shows it only once there is something to undo.
    if input.lesson.is_first() && refusal.is_some() {
        return ui.add_space(extent.x + ui.spacing().item_spacing.x);
    }
    let button = Button::new("Undo").width(extent.x).height(extent.y).repeatable().unless(refusal);
    if input.hud.offer(ui, button, KeyAction::Undo) || input.hud.keys.take(KeyCode::Backspace) {
        input.give(EngagementOrder::Undo);
    }
}

pub(super) fn end_turn(ui: &mut Ui, input: &mut Input, extent: Vec2) {
    let (view, refusal) = (input.view, input.view.check(EngagementOrder::End.into()).err());
    let (can_end, has_acted, is_confirming) = (refusal.is_none(), view.has_acted(), input.helm.is_confirming_end());
    let has_actions = view.position().is_some_and(|now| now.actions().next().is_some());
    let can_act = has_actions && view.position().is_some_and(|now| now.power > 0);
    let is_costly = can_end && is_costly_to_end(view);
    let is_early = has_actions && is_costly || can_act && !has_acted;

    let label = if is_confirming { "End anyway" } else { "End turn" };
    let button = Button::new(label).key(input.hud.key_name(KeyAction::EndTurn)).width(extent.x).height(extent.y);
    let response = button.primary(!is_early).selected(is_confirming).unless(refusal).show(ui);
    // On a phone it would hide the actions, so the list says it.
    if is_confirming && !Form::of(ui.ctx()).is_phone() {
        response.show_tooltip_text(warning(view));
    }
    if can_end && response.clicked() || input.hud.pressed(KeyAction::EndTurn) {
        let now = Moment::now(ui.ctx());
        let idle_player = view.commander_to_act().filter(|_| !has_acted && !input.game.has_orders_waiting());
        match input.helm.confirming_since {
            _ if let Some(player) = idle_player => input.hud.dialogs.open(dialogs::skip_go(player)),
            // An order that has been begun may have been taken for one that is given.
            None if can_act && (is_costly || input.helm.selection != Selection::Nothing) => {
                (input.helm.selection, input.helm.confirming_since, input.game.refusal) =
                    (Selection::Nothing, Some(now), None)
            }
            Some(asked) if now.is_right_after(asked) => {}
            _ => input.give(EngagementOrder::End),
        }
    }
}

/// Why the turn has not ended at the first press.
pub(super) fn warning(view: &View) -> &'static str {
    match view.position().is_some_and(|now| loses_if_ended(&now)) {
        true if view.puzzle_goal().is_some() => {
            "This does not solve the puzzle. Press again to give it as your answer anyway."
        }
        true => "Ending the turn now would lose the battle. Press again if you are sure.",
        false => "You still have power to use. Press again to end the turn anyway.",
    }
}

fn loses_if_ended(position: &Position) -> bool {
    position.if_ended().1.is_some_and(|ending| ending.outcome() == Outcome::Lost)
}

fn is_costly_to_end(view: &View) -> bool {
    // With a deadline to meet, a turn in which nothing is done is a loss too.
    let has_deadline = view.mission().last_turn.is_some() && view.mission().objective == Objective::Destroy;
    has_deadline && !view.has_acted()
        || view.position().is_some_and(|now| !now.is_clean_since(&now) || loses_if_ended(&now))
}
