//! The War's typed orders, and its help.

use crate::rules::war::WarOrder;
use crate::rules::{Order, View};
use crate::words::engagement::module;
use crate::words::typed::{Input, Misread, direction, numbers, sector, unknown};

pub(in crate::words) const ORDERS: &[(&str, &str)] = &[
    ("warp ROW COL", "go up to two quadrants, and deal with what is there"),
    ("wait", "stay, and deal with what is here"),
    ("chart DIR", "a probe: names the signals that way, and waives their costs"),
    ("decoy ROW COL", "a probe: draws the nearest fleet to an empty quadrant"),
    ("choose N", "answer a signal"),
    ("take N", "take a reward; add `replace MODULE` to fit it in a full slot"),
    ("fit MODULE", "at a starbase; also `stow MODULE`"),
    ("undock", "leave the starbase"),
];

pub(in crate::words) const HOW_TO_PLAY: &[(&str, &str)] = &[
    (
        "Three flagships",
        "Beat three of an invader's fleets and its flagship comes out, making for Earth. Each has its own defences, and its card says how to beat them. When two are gone, the third comes to Earth for a last stand. You lose if your ship is destroyed, your resolve runs out, or Earth falls.",
    ),
    (
        "One move a stardate",
        "Warp up to two quadrants, or wait, and deal with what is there. Then every fleet moves one. Point at a quadrant to see its battle, its reward, and what you give up elsewhere.",
    ),
    (
        "You cannot save everyone",
        "A besieged world falls when its count runs out. That costs 2 resolve, and it builds fleets until you free it. A relief gives back 1. Each world that you still hold lends you an action in the last stand.",
    ),
    (
        "You become what you defeat",
        "Each victory offers items from this War's four packs: modules for your slots, and upgrades at a price. A ship that you board gives up its module, or makes yours a Mark II. A starbase repairs, reloads, and changes modules.",
    ),
    (
        "Build a machine",
        "An item can cause collisions, crossfire, novas, shield hits, jumps or captures, and can answer them. Take one that answers what another causes, and they set each other off.",
    ),
    (
        "Probes",
        "A probe takes no time. It charts the signals on one bearing, so that they cost you nothing, or it decoys a fleet: off a siege, into a rival, or into a supernova.",
    ),
];

pub(in crate::words) fn parse(verb: &str, rest: &[&str], view: &View) -> Result<Input, Misread> {
    let index = |word: &str, usage| {
        numbers::<usize, 1>(&[word], usage).and_then(|[number]| number.checked_sub(1).ok_or(Misread::Usage(usage)))
    };
    let order = match (verb, rest) {
        ("debug", []) => return Ok(Input::Order(Order::Debug)),
        ("warp", _) => WarOrder::Warp(sector(rest, "warp ROW COL")?),
        ("wait", []) => WarOrder::Wait,
        ("chart", [word]) => WarOrder::Chart(direction(word)?),
        ("chart", _) => return Err(Misread::Direction),
        ("decoy", _) => WarOrder::Decoy(sector(rest, "decoy ROW COL")?),
        ("take", [number]) => WarOrder::Take { choice: index(number, "take N")?, replacing: None },
        ("take", [number, "replace", old]) => {
            WarOrder::Take { choice: index(number, "take N")?, replacing: Some(module(old, view)?) }
        }
        ("take", _) => return Err(Misread::Usage("take N replace MODULE")),
        ("choose", _) => WarOrder::Choose(index(&rest.join(" "), "choose N")?),
        ("fit", [name]) => WarOrder::Fit(module(name, view)?),
        ("stow", [name]) => WarOrder::Stow(module(name, view)?),
        ("undock", []) => WarOrder::Undock,
        _ => return Err(unknown(verb, rest)),
    };
    Ok(Input::Order(order.into()))
}
