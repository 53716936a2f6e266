//! Skirmish's typed orders and its help.

use super::battle::steering;
use super::typed::{Input, Misread, direction, here, sector};
use crate::rules::classic::regeneration::STARBASE_REPAIR;
use crate::rules::{Aim, Cheat, Order, ShipId, Terrain, View};

pub(super) const ORDERS: &[(&str, &str)] = &[
    ("move DIR", "one sector: n ne e se s sw w nw, or a keypad digit"),
    ("move ROW COL", "to a sector in range"),
    ("torpedo ROW COL", "strip an adjacent ship's shields"),
    ("phasers ROW COL", "fire your beam at an adjacent ship"),
    ("pass", "skip this step"),
    ("1 to 9", "move or fire that way on the keypad; 5 passes, 0 quits"),
    ("c", "show the cheat menu"),
    ("debug", "show the arithmetic in the log, or stop"),
];

pub(super) const HOW_TO_PLAY: &[(&str, &str)] = &[
    ("The aim", "Destroy every enemy. A mission may ask you to survive, reach a beacon or defend a ship instead."),
    ("1. The enemy moves", "Cloaked ships move unseen. A dashed box shows where one could be."),
    (
        "2. You move",
        "One sector, or hold; click a distant one to travel there until something changes. A hatched sector shows your chance of being destroyed there; with a question mark, only if a hidden ship is alongside.",
    ),
    ("3. Cloaks drop", "Every Klingon shows for a moment. One that is next to you fires first."),
    (
        "4. You fire",
        "Only at an adjacent ship. The torpedo strips its shields, and then the phasers reach its hull. One click fires both; the weapon buttons split them, and Keep firing repeats them while it is safe.",
    ),
    ("5. They fire back", "Every adjacent enemy that is left fires. Then your shields regenerate. Your hull does not."),
];

pub(super) fn terrain(kind: Terrain) -> String {
    match kind {
        Terrain::Starbase => format!("End a turn next to it to repair {STARBASE_REPAIR} hull."),
        Terrain::Nebula => "Hides a ship from all but its neighbours. Shields do not regenerate in it.".into(),
        Terrain::Beacon => "The goal: a turn has to end with the ship on it.".into(),
        _ => "No ship can enter it. Transwarp jumps over it.".into(),
    }
}

pub(super) fn parse(verb: &str, rest: &[&str], view: &View) -> Result<Input, Misread> {
    match (verb, rest) {
        ("c" | "cheat", []) => Ok(Input::CheatMenu),
        _ => order(verb, rest, view).map(Input::Order),
    }
}

fn order(verb: &str, rest: &[&str], view: &View) -> Result<Order, Misread> {
    let target = |usage| match rest {
        [word] => direction(word).map(|direction| here(view).toward(direction)).map_err(|_| Misread::Usage(usage)),
        _ => sector(rest, usage),
    };
    match (verb, rest) {
        ("debug", []) => Ok(Order::Debug),
        ("torpedo", _) => target("torpedo ROW COL").map(Order::Torpedo),
        ("phasers" | "disruptors" | "antiproton" | "beam", _) => target("phasers ROW COL").map(Order::Phasers),
        ("cheat" | "c", _) => cheat(rest).map(Order::Cheat),
        _ => steering(verb, rest, view),
    }
}

fn cheat(words: &[&str]) -> Result<Cheat, Misread> {
    match words {
        ["invulnerable" | "i"] => Ok(Cheat::Invulnerable),
        ["sensors" | "c"] => Ok(Cheat::Sensors),
        ["slipstream" | "s", rest @ ..] => sector(rest, "cheat slipstream ROW COL").map(Cheat::Slipstream),
        ["cannon" | "p", "ship", id] => {
            id.parse().map(|id| Cheat::Cannon(Aim::Ship(ShipId(id)))).or(Err(Misread::Usage("cheat cannon ship ID")))
        }
        ["cannon" | "p", rest @ ..] => sector(rest, "cheat cannon ROW COL").map(|at| Cheat::Cannon(Aim::Sector(at))),
        _ => Err(Misread::Usage("cheat invulnerable | slipstream ROW COL | cannon ROW COL | sensors")),
    }
}
