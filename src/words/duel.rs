//! Duel's typed orders, its help and its debug lines. Its cheats are a secret, so no list has them.

use super::battle::{self, steering};
use super::hit::EmptyShields;
use super::names::name;
use super::typed::{Misread, direction};
use super::{Line, Tone};
use crate::rules::{Cheat, Event, Order, Phase, Prompt, Side, View, Watcher};

pub(super) const ORDERS: &[(&str, &str)] = &[
    ("move DIR", "one sector: n ne e se s sw w nw, or a keypad digit"),
    ("fire DIR", "fire that way"),
    ("pass", "skip this step"),
    ("1 to 9", "move or fire that way on the keypad; 5 passes, 0 quits"),
];

pub(super) const HOW_TO_PLAY: &[(&str, &str)] = &[
    ("The aim", "Destroy the other fighter before it destroys you. If both go together, it is a draw."),
    ("Moving", "The enemy moves one sector, and then you do, or hold."),
    (
        "Firing",
        "When you are adjacent, fire in its direction. It always fires too, and the shots land together, each for 1 to 100.",
    ),
    ("Repairs", "After each turn, both ships regain 40 hull, up to what they started with."),
];

pub(super) fn order(verb: &str, rest: &[&str], view: &View) -> Result<Order, Misread> {
    let in_menu = view.turn().awaiting == Some(Prompt::Cheat);
    match (verb, rest) {
        ("i", []) if in_menu => Ok(Order::Cheat(Cheat::Invulnerable)),
        ("d", []) if in_menu => Ok(Order::Cheat(Cheat::Debug)),
        ("x", []) if in_menu => Ok(Order::LeaveHiddenMenu),
        ("cheat", ["invulnerable"]) => Ok(Order::Cheat(Cheat::Invulnerable)),
        ("cheat", ["debug"]) => Ok(Order::Cheat(Cheat::Debug)),
        ("fire", ["5"]) if view.turn().awaiting == Some(Prompt::Fire) => Ok(Order::Pass),
        ("fire", [word]) => direction(word).map(Order::Fire),
        ("fire", _) => Err(Misread::Usage("fire DIR")),
        (_, []) if verb.parse::<f64>().is_ok_and(|number| number.is_finite() && number < 0.0) => {
            Ok(Order::OpenHiddenMenu)
        }
        _ => steering(verb, rest, view),
    }
}

pub(super) fn narrate(event: &Event, before: &Watcher) -> Vec<Line> {
    match *event {
        Event::Phase { phase } if before.is_debugging() => whereabouts(phase, before),
        _ => battle::narrate(event, before, EmptyShields::Omitted),
    }
}

/// Duel's debug lines either side of a movement phase, which cover a ship that stays put too.
fn whereabouts(entering: Phase, before: &Watcher) -> Vec<Line> {
    let view = before.view();
    let lines = |phase, label: &str| {
        let movers = view.ships().iter().filter(|ship| match phase {
            Phase::EnemyMovement => ship.side != Side::Player,
            Phase::PlayerMovement => ship.side == Side::Player,
            _ => false,
        });
        movers.map(|ship| Tone::Debug.says(format!("{}: {label} {}.", name(ship.id, before), ship.at))).collect()
    };
    let both: [Vec<Line>; 2] = [lines(before.phase(), "destination"), lines(entering, "position")];
    both.concat()
}
