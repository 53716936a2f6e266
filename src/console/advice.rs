//! The tactical computer's answers in text mode.

use super::typed::typed;
use super::{Reply, rule_set};
use crate::rules::engagement::Action;
use crate::rules::{Order, Prompt, Refusal, View};
use crate::tactics;

pub(super) fn forecast(view: &View) -> Reply {
    match view.turn().awaiting {
        None => Reply::refusing(Refusal::GameOver),
        Some(Prompt::Cheat) => Reply::refusing(Refusal::WrongPrompt(Prompt::Cheat)),
        Some(_) => forecasting((rule_set::of(view.rules()).forecast)(view)),
    }
}

pub(super) fn forecast_of(action: Action, view: &View) -> Reply {
    match view.check(action.into()) {
        Ok(()) => forecasting(super::engagement::forecast_after(view, &[action])),
        Err(refusal) => Reply::refusing(refusal),
    }
}

fn forecasting((lines, forecast): (Vec<String>, serde_json::Value)) -> Reply {
    Reply { text: Some(lines.join("\n")), forecast: Some(forecast), ..Reply::default() }
}

pub(super) fn hint(view: &View) -> Reply {
    let Some(hint) = tactics::hint(view) else { return Reply::refusing("There is nothing to advise here.") };
    let mut text = format!("{} Type: {}", hint.reason, typed(hint.order, view));
    // A refusal changes nothing, so asking again would only repeat the advice.
    if let Order::Move(to) = hint.order
        && view.contacts.iter().any(|contact| view.could_be_at(contact, to))
        && let Some(second) = tactics::hint_avoiding(view, &[hint.order])
    {
        text += &format!("\nIf something hidden is there, type: {}", typed(second.order, view));
    }
    let hint = serde_json::json!({ "order": typed(hint.order, view), "reason": hint.reason });
    Reply { text: Some(text), hint: Some(hint), ..Reply::default() }
}
