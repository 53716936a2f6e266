//! The tactical computer's answers in text mode.

use serde_json::{Value, json};

use super::Reply;
use crate::rules::patrol::{Course, Obstacle, PatrolOrder, System};
use crate::rules::{Direction, Order, Prompt, Refusal, ShipId, View};
use crate::tactics::forecast::{self, MoveRisk, Odds, percent};
use crate::tactics::{self, preview};
use crate::words::ship_name;

pub(super) fn forecast(view: &View) -> Reply {
    let (lines, forecast) = match view.turn.awaiting {
        None => return Reply::refusing(Refusal::GameOver),
        Some(Prompt::Cheat) => return Reply::refusing(Refusal::WrongPrompt(Prompt::Cheat)),
        Some(Prompt::Command) => patrol(view),
        Some(Prompt::Move) => moves(view),
        Some(Prompt::Torpedo | Prompt::Phasers | Prompt::Fire) => attacks(view),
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
    Reply { text: Some(text), ..Reply::default() }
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
        _ => "pass".into(),
    }
}

fn moves(view: &View) -> (Vec<String>, Value) {
    let risks = forecast::moves(view);
    let line = |risk: &MoveRisk| {
        let mut line = format!("  {:<8}{:>5}", risk.at.to_string(), percent(risk.death));
        if let Some(best) = risk.odds.first() {
            line += &format!("  firing at {}: {} to kill", name(view, best.target), percent(best.kill));
        }
        if let Some(worst) = risk.worst_case {
            line += &format!("  ({} if a hidden ship is alongside)", percent(worst));
        }
        line
    };
    let heading = "The chance of being destroyed this turn, in each sector that you can reach:".to_owned();
    ([heading].into_iter().chain(risks.iter().map(line)).collect(), json!(risks))
}

fn attacks(view: &View) -> (Vec<String>, Value) {
    let attacks = forecast::attacks(view);
    let paragraph = |odds: &Odds| {
        let (kill, death) = (percent(odds.kill), percent(odds.death));
        format!("{}: {kill} to kill, {death} to be destroyed\n  {}", name(view, odds.target), odds.working.join("\n  "))
    };
    let mut lines: Vec<_> = attacks.iter().map(paragraph).collect();
    if lines.is_empty() {
        lines.push("No enemy is alongside: nothing to fire at, and nothing can fire at you.".into());
    }
    (lines, json!(attacks))
}

fn patrol(view: &View) -> (Vec<String>, Value) {
    let (sure_kill, window, worst) =
        (preview::sure_kill(view), preview::surrender_window(view), preview::worst_volley(view));
    let (mut lines, mut torpedoes) = (Vec::new(), Vec::new());
    for (from, klingon) in view.player().into_iter().flat_map(|ship| view.enemies().map(|klingon| (ship.at, klingon))) {
        let course = Course::between(from, klingon.at);
        let Some(track) = preview::track(view, course) else { continue };
        let met: Vec<_> = track.iter().filter_map(|&(at, obstacle)| Some((at, obstacle?))).collect();
        let warning = match (met.first(), met.last()) {
            (Some((at, obstacle)), _) if *at != klingon.at => format!("a {obstacle} at {at} is in the way"),
            (_, Some((at, Obstacle::Starbase))) => format!("clear, but the starbase at {at} is behind it"),
            _ => "clear".into(),
        };
        lines.push(format!("Torpedo at the Klingon at {}: course {:.2}, {warning}.", klingon.at, course.0));
        let track: Vec<_> = track.iter().map(|(at, obstacle)| json!({ "at": at, "obstacle": obstacle })).collect();
        torpedoes.push(json!({ "target": klingon.id, "course": course, "track": track }));
    }
    lines.extend(sure_kill.map(|energy| format!("Phasers: {energy} destroys every Klingon here.")));
    lines.extend(window.iter().map(|window| format!("From {} to {}, it may give up.", window.start(), window.end())));
    lines.push(match worst {
        None => "The short-range sensors are damaged: no figures for phasers or shields.".into(),
        Some(_) if view.enemies().next().is_none() => "There is no Klingon in this quadrant.".into(),
        Some(worst) => format!("The next volley takes at most {} off the shields.", worst.ceil()),
    });
    if !view.works(System::Computer) {
        lines.push("The computer is damaged: no torpedo tracks.".into());
    }
    let forecast = json!({
        "torpedoes": view.works(System::Computer).then_some(torpedoes),
        "sure_kill": sure_kill,
        "surrender_window": window.map(|window| [*window.start(), *window.end()]),
        "worst_volley": worst,
    });
    (lines, forecast)
}

fn name(view: &View, id: ShipId) -> String {
    view.ship(id).map(|ship| format!("{} at {}", ship_name(ship.class, &ship.parts), ship.at)).unwrap_or_default()
}
