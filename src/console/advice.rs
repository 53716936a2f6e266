//! The tactical computer's answers in text mode.

use super::{Reply, rule_set};
use crate::rules::patrol::PatrolOrder;
use crate::rules::{Direction, Order, Prompt, Refusal, View};
use crate::tactics::{self};

pub(super) fn forecast(view: &View) -> Reply {
    let (lines, forecast) = match view.turn().awaiting {
        None => return Reply::refusing(Refusal::GameOver),
        Some(Prompt::Cheat) => return Reply::refusing(Refusal::WrongPrompt(Prompt::Cheat)),
        Some(_) => (rule_set::of(view.rules()).forecast)(view),
    };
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

/// An order of the ace's as the player would type it.
fn typed(order: Order, view: &View) -> String {
    match order {
        Order::Move(to) => match view.player().and_then(|player| Direction::between(player.at, to)) {
            Some(direction) => format!("move {direction}"),
            None => format!("move {} {}", to.row, to.col),
        },
        Order::Torpedo(at) => format!("torpedo {} {}", at.row, at.col),
        Order::Phasers(at) => format!("phasers {} {}", at.row, at.col),
        Order::Fire(direction) => format!("fire {direction}"),
        Order::Patrol(PatrolOrder::TorpedoAt(at)) => format!("torpedo at {} {}", at.row, at.col),
        Order::Patrol(PatrolOrder::Phasers(energy)) => format!("phasers {energy}"),
        Order::Patrol(PatrolOrder::Shields(energy)) => format!("shields {energy}"),
        Order::Patrol(PatrolOrder::Impulse(to)) => format!("impulse {} {}", to.row, to.col),
        Order::Patrol(PatrolOrder::Warp(to)) => format!("warp {} {}", to.row, to.col),
        Order::Patrol(PatrolOrder::Dock) => "dock".into(),
        Order::Patrol(PatrolOrder::Repair(time)) => format!("repair {}", time.0),
        Order::Engagement(order) => order.to_string(),
        _ => "pass".into(),
    }
}
