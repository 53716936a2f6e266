//! Patrol's readouts in the terminal.

use serde_json::{Value, json};

use super::grid::{grid, table};
use crate::rules::patrol::{Course, Obstacle, Score, ShipSystem, Voyage};
use crate::rules::{Bounds, Parts, Quadrant, Scene, View};
use crate::tactics::preview;

pub(super) fn status(view: &View) -> Vec<String> {
    let (Some(voyage), Some(ship), Some(score), Some(condition)) =
        (view.voyage(), view.player(), view.score(), view.condition())
    else {
        return Vec::new();
    };
    let parts = &ship.parts;
    let mut lines = vec![
        format!(
            "Quadrant {}, sector {}. Condition {}.",
            voyage.quadrant,
            ship.at,
            condition.to_string().to_lowercase()
        ),
        format!(
            "Energy {:.0} (shields {:.0}, free {}). Torpedoes {}.",
            parts.total_energy(),
            parts.energy_in_shields(),
            parts.free_energy().floor(),
            parts.torpedoes_left()
        ),
        format!(
            "Klingons left {}. Stardates left {:.2}. Score {:.1}.",
            voyage.tally.klingons_left,
            voyage.time_left().0,
            score.total()
        ),
    ];
    lines.extend(view.enemies().map(|klingon| {
        let energy = klingon.parts.energy.map_or_else(String::new, |energy| format!(": energy {}", energy.now.ceil()));
        format!("  Klingon at {}{energy}", klingon.at)
    }));
    if parts.damaged_systems.as_ref().is_some_and(|damaged| !damaged.0.is_empty()) {
        lines.push(damage_report(view));
    }
    lines
}

pub(super) fn scan(view: &View) -> String {
    let long_range = match view.quadrant().filter(|_| view.works(ShipSystem::LongRangeSensors)) {
        None => "The long-range sensors are damaged.".into(),
        Some(here) => {
            let row = |rows| {
                (-1..=1)
                    .map(|cols| format!("{:^7}", entry(view, here.offset(rows, cols))))
                    .collect::<Vec<_>>()
                    .join("|")
            };
            format!("Long-range scan around quadrant {here} ({LEGEND}):\n{}\n{}\n{}", row(-1), row(0), row(1))
        }
    };
    format!("{}\n{long_range}", grid(view))
}

const LEGEND: &str = "K Klingons, # starbase, * stars";

pub(super) fn chart(view: &View) -> String {
    let table = table(Bounds::PATROL, 8, |at| {
        let quadrant = Quadrant::new(at.row, at.col);
        if view.quadrant() == Some(quadrant) { format!("[{}]", entry(view, quadrant)) } else { entry(view, quadrant) }
    });
    format!("{table}\n{LEGEND}, ? not scanned, [ ] your quadrant")
}

fn entry(view: &View, quadrant: Quadrant) -> String {
    let Some(entry) = view.chart.as_ref().filter(|_| quadrant.is_in_galaxy()).map(|chart| chart.entry(quadrant)) else {
        return "edge".into();
    };
    let base = if entry.starbases > 0 { "#" } else { "" };
    match entry.survey {
        None => format!("{base}?"),
        Some(survey) if survey.klingons == 0 => format!("{base}{}*", survey.stars),
        Some(survey) => format!("{}K {base}{}*", survey.klingons, survey.stars),
    }
}

pub(super) fn damage_report(view: &View) -> String {
    let damaged =
        view.player().and_then(|ship| ship.parts.damaged_systems.as_ref()).map_or(&[][..], |damaged| &damaged.0);
    let lines: Vec<_> =
        damaged.iter().map(|(system, time)| format!("  {system}: {:.2} stardates to repair", time.0)).collect();
    if lines.is_empty() {
        "Damage control: all systems are working.".into()
    } else {
        format!("Damage control:\n{}", lines.join("\n"))
    }
}

pub(super) fn forecast(view: &View) -> (Vec<String>, Value) {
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
    if !view.works(ShipSystem::Computer) {
        lines.push("The computer is damaged: no torpedo tracks.".into());
    }
    let forecast = json!({
        "torpedoes": view.works(ShipSystem::Computer).then_some(torpedoes),
        "sure_kill": sure_kill,
        "surrender_window": window.map(|window| [*window.start(), *window.end()]),
        "worst_volley": worst,
    });
    (lines, forecast)
}

/// Patrol's own fields of the JSON state.
pub(super) fn add_to_state(scene: &Scene, state: &mut Value) {
    state["time_left"] = json!(scene.voyage.as_ref().map(Voyage::time_left));
    state["score"] = json!(Score::of(scene).map(Score::total));
}

pub(super) fn add_to_ship(parts: &Parts, ship: &mut Value) {
    ship["quadrant"] = json!(parts.quadrant);
    ship["energy"] = json!(parts.energy.map(|_| parts.total_energy()));
    if let Some(damaged) = &parts.damaged_systems {
        ship["shields"] = json!(parts.energy_in_shields());
        ship["torpedoes"] = json!(parts.torpedoes_left());
        ship["docked"] = json!(parts.docked.is_some());
        ship["damaged"] = damaged.0.iter().map(|(system, _)| json!(system)).collect();
    }
}
