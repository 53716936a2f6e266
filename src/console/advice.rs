//! The tactical computer's answers in text mode.

use serde_json::{Value, json};

use super::Reply;
use crate::rules::patrol::{Course, Obstacle, System};
use crate::rules::{Prompt, Refusal, ShipId, View};
use crate::tactics::forecast::{self, MoveRisk, Odds, percent};
use crate::tactics::preview;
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

pub(super) fn hint(_view: &View) -> Reply {
    Reply::refusing("The tactical computer is not fitted.")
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
