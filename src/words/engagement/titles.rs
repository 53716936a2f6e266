//! What a battle is called, and the line that goes under that.

use crate::rules::{Objective, View};
use crate::scenario::{Builtin, LEVELS, Setup};
use crate::words::capitalised;

const PLACES: [&str; 16] = [
    "Vega",
    "Altair",
    "Deneb",
    "Rigel",
    "Antares",
    "Capella",
    "Mizar",
    "Pollux",
    "Spica",
    "Achernar",
    "Canopus",
    "Alcor",
    "Izar",
    "Sirius",
    "Procyon",
    "Bellatrix",
];

/// One that the player has chosen among.
fn level(setup: &Setup) -> Option<&str> {
    setup.level_name().filter(|name| LEVELS.iter().any(|level| level.eq_ignore_ascii_case(name)))
}

/// A generated battle is named after its place.
pub(in crate::words) fn title(setup: &Setup, view: &View) -> String {
    let Some(engagement) = view.engagement().filter(|battle| level(setup).is_some() && battle.goal.is_none()) else {
        return setup.scenario.name.clone();
    };
    let place = PLACES[engagement.place as usize % PLACES.len()];
    match view.mission().objective {
        Objective::Intercept => format!("Pursuit at {place}"),
        Objective::Escort => format!("The {place} convoy"),
        Objective::Capture => format!("The {place} prize"),
        _ => format!("Defend {place}"),
    }
}

pub(in crate::words) fn progress(setup: &Setup, view: &View) -> String {
    if view.puzzle_goal().is_some() {
        return "One turn".into();
    }
    let lesson = Builtin::of(&setup.scenario).and_then(|builtin| builtin.number());
    level(setup).map_or_else(
        || lesson.map(|number| format!("Lesson {number}")).unwrap_or_default(),
        |level| format!("{} difficulty", capitalised(level)),
    )
}
