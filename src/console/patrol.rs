//! Patrol's readouts in the terminal.

use super::screen;
use crate::rules::patrol::{Condition, Score, System};
use crate::rules::{Bounds, Quadrant, View};

pub(super) fn status(view: &View) -> Vec<String> {
    let (Some(voyage), Some(ship), Some(score)) = (&view.voyage, view.player(), Score::of(view)) else {
        return Vec::new();
    };
    let parts = &ship.parts;
    let mut lines = vec![
        format!(
            "Quadrant {}, sector {}. Condition {}.",
            voyage.quadrant,
            ship.at,
            Condition::of(view).to_string().to_lowercase()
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
    let long_range = match view.quadrant().filter(|_| view.works(System::LongRangeSensors)) {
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
    format!("{}\n{long_range}", screen::grid(view))
}

const LEGEND: &str = "K Klingons, # starbase, * stars";

pub(super) fn chart(view: &View) -> String {
    let table = screen::table(Bounds::PATROL, 8, |at| {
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
