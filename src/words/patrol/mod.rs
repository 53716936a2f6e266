//! Patrol's typed orders, its help and its score.

mod log;

pub use log::energy_lost;
pub(super) use log::narrate;

use super::count;
use super::typed::{Input, Misread, numbers, sector, unknown};
use crate::rules::patrol::{Course, PatrolOrder, Stardates};
use crate::rules::{Order, Quadrant, View};

pub(super) const ORDERS: &[(&str, &str)] = &[
    ("torpedo COURSE", "1 is east, 3 north, 5 west, 7 south; fractions allowed"),
    ("torpedo at ROW COL", "aim at the centre of a sector"),
    ("phasers ENERGY", "shared among all the Klingons here"),
    ("shields ENERGY", "put this much in the shields"),
    ("impulse ROW COL", "to a sector of this quadrant"),
    ("warp ROW COL", "to another quadrant"),
    ("move COURSE WARP", "WARP quadrants; below 1, WARP × 8 sectors"),
    ("dock", "refill and repair at a starbase alongside"),
    ("repair STARDATES", "stop, and repair at twice the rate"),
    ("scan, chart, damage", "show the sensors, the galaxy, the damage report"),
    ("debug", "show exact figures in the log, or stop"),
    ("resign", "give up the patrol"),
];

pub(super) const HOW_TO_PLAY: &[(&str, &str)] = &[
    (
        "The aim",
        "Destroy every Klingon in 64 quadrants before the stardates run out. Click the chart to warp, and a sector to move.",
    ),
    (
        "Shields",
        "They hold part of your energy, and changing them takes no time. A hit that empties them destroys you, so keep them past the red mark.",
    ),
    (
        "Torpedoes",
        "Click a Klingon. Nine in ten destroy it, whatever its energy. A star absorbs or deflects one; a starbase is lost to one.",
    ),
    (
        "Phasers",
        "They never miss, but are split among the Klingons and fade with distance. The green mark destroys them all. In the violet band a lone Klingon may give up, which is worth more.",
    ),
    (
        "Damage",
        "Klingon torpedoes and mines knock out systems, and their previews with them. Repairs go on as time passes.",
    ),
    (
        "Starbases",
        "Click one to dock, refill and repair. That lowers your shields; Leave moves off and raises them again.",
    ),
];

pub(super) fn parse(verb: &str, rest: &[&str], view: &View) -> Result<Input, Misread> {
    const VERBS: [&str; 16] = [
        "torpedo", "phasers", "shields", "impulse", "warp", "move", "dock", "repair", "scan", "chart", "damage",
        "resign", "debug", "help", "quit", "forecast",
    ];
    let full = VERBS
        .into_iter()
        .find(|full| verb.len() >= 3 && full.starts_with(verb))
        .or((verb == "she").then_some("shields"));
    let order = match (full.ok_or_else(|| unknown(verb, rest))?, rest) {
        ("help", []) => return Ok(Input::Help),
        ("forecast", []) => return Ok(Input::Forecast),
        ("scan", []) => return Ok(Input::Scan),
        ("chart", []) => return Ok(Input::Chart),
        ("damage", []) => return Ok(Input::Damage),
        ("debug", []) => return Ok(Input::Order(Order::Debug)),
        ("resign" | "quit", []) => return Ok(Input::Order(Order::Quit)),
        ("dock", []) => PatrolOrder::Dock,
        ("torpedo", ["at", rest @ ..]) => PatrolOrder::TorpedoAt(sector(rest, "torpedo at ROW COL")?),
        ("torpedo", _) => numbers(rest, "torpedo COURSE").map(|[course]| PatrolOrder::Torpedo(Course(course)))?,
        ("phasers", _) => numbers(rest, "phasers ENERGY").map(|[energy]| PatrolOrder::Phasers(energy))?,
        ("shields", []) => {
            return Err(Misread::ShieldsUnset(view.player().map_or(0.0, |ship| ship.parts.energy_in_shields())));
        }
        ("shields", _) => {
            numbers(rest, "shields ENERGY").map(|[energy]: [f64; 1]| PatrolOrder::Shields(energy + 0.0))?
        }
        ("impulse", _) => PatrolOrder::Impulse(sector(rest, "impulse ROW COL")?),
        ("warp", _) => PatrolOrder::Warp(Quadrant::from(numbers::<i32, 2>(rest, "warp ROW COL")?)),
        ("move", _) => numbers(rest, "move COURSE WARP")
            .map(|[course, warp]| PatrolOrder::Move { course: Course(course), warp })?,
        ("repair", _) => numbers(rest, "repair STARDATES").map(|[time]| PatrolOrder::Repair(Stardates::new(time)))?,
        (bare, _) => return Err(Misread::Usage(bare)),
    };
    Ok(Input::Order(Order::Patrol(order)))
}

pub(super) fn objective(view: &View) -> String {
    let Some(voyage) = view.voyage() else { return String::new() };
    let klingons = voyage.tally.klingons_left + voyage.tally.klingons_gone;
    format!("Destroy {} within {} stardates.", count(klingons, "Klingon"), voyage.allowed.0)
}

pub(super) fn score_items(view: &View) -> Vec<(String, String)> {
    let (Some(score), Some(voyage)) = (view.score(), view.voyage()) else { return Vec::new() };
    let tally = voyage.tally;
    let multiplier = format!(
        "Multiplier: {}, {} lost",
        count(tally.surrenders, "surrender"),
        count(tally.starbases_destroyed, "base")
    );
    // None of a penalty is -0, and adding 0 makes it 0.
    vec![
        (format!("{} gone", count(tally.klingons_gone, "Klingon")), format!("{:+.0}", score.klingons + 0.0)),
        (count(tally.self_destructs, "self-destruct"), format!("{:+.0}", score.self_destructs + 0.0)),
        ("Victory".into(), format!("{:+.0}", score.victory)),
        (format!("{:.2} stardates used", voyage.used.0), format!("{:+.1}", score.time + 0.0)),
        (multiplier, if score.subtotal() > 0.0 { format!("×{:.2}", score.multiplier) } else { "not applied".into() }),
        ("Score".into(), format!("{:.1}", score.total() + 0.0)),
    ]
}
