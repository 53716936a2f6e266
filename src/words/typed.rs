//! Typed orders.

use crate::rules::patrol::{Course, PatrolOrder, Stardates};
use crate::rules::{Aim, Cheat, Direction, Order, Prompt, Quadrant, Rules, Sector, ShipId, View};

/// What a typed line asks for. Only an order changes the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Order(Order),
    Help,
    CheatMenu,
    Forecast,
    Hint,
    Scan,
    Chart,
    Damage,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Misread {
    #[error("{0:?} is not an order here: `help` lists them.")]
    Unknown(String),
    #[error("Give that order as `{0}`.")]
    Usage(&'static str),
    #[error("A direction is n, ne, e, se, s, sw, w, nw or a keypad digit.")]
    Direction,
    #[error("A number is a keypad direction from 1 to 9, with 5 to pass and 0 to quit.")]
    Digit,
    #[error("The shields hold {0:.0}. Change that with `shields ENERGY`.")]
    ShieldsUnset(f64),
}

/// Each order's form and meaning. Duel's cheats are a secret, so they are not here.
pub fn order_list(rules: Rules) -> Vec<(&'static str, &'static str)> {
    let own: &[_] = match rules {
        Rules::Skirmish => &[
            ("move DIR", "one sector: n ne e se s sw w nw, or a keypad digit"),
            ("move ROW COL", "to a sector in range"),
            ("torpedo ROW COL", "strip an adjacent ship's shields"),
            ("phasers ROW COL", "fire your beam at an adjacent ship"),
            ("pass", "skip this step"),
            ("1 to 9", "move or fire that way on the keypad; 5 passes, 0 quits"),
            ("c", "show the cheat menu"),
            ("debug", "show the arithmetic in the log, or stop"),
        ],
        Rules::Duel => &[
            ("move DIR", "one sector: n ne e se s sw w nw, or a keypad digit"),
            ("fire DIR", "fire that way"),
            ("pass", "skip this step"),
            ("1 to 9", "move or fire that way on the keypad; 5 passes, 0 quits"),
        ],
        Rules::Patrol => &[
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
        ],
    };
    own.iter()
        .copied()
        .chain([
            ("forecast", "the odds, at no cost"),
            ("hint", "what the ace would do, and why"),
            ("help", "this list"),
            ("quit", "end the game"),
        ])
        .collect()
}

/// `None` for a blank line or a comment.
pub fn parse(line: &str, view: &View) -> Option<Result<Input, Misread>> {
    let line = line.trim_start_matches('\u{feff}').split('#').next()?.to_lowercase();
    let words: Vec<_> =
        line.split(|c: char| c.is_whitespace() || ",()[]".contains(c)).filter(|word| !word.is_empty()).collect();
    let Some((&verb, rest)) = words.split_first() else {
        return (!line.trim().is_empty()).then(|| Err(unknown(line.trim(), &[])));
    };
    Some(match (view.galaxy.rules, verb, rest) {
        (_, "help" | "?", []) => Ok(Input::Help),
        (_, "forecast", []) => Ok(Input::Forecast),
        (_, "hint", []) => Ok(Input::Hint),
        (_, "quit", []) => Ok(Input::Order(Order::Quit)),
        (Rules::Skirmish, "c" | "cheat", []) => Ok(Input::CheatMenu),
        (Rules::Skirmish, ..) => skirmish(verb, rest, view).map(Input::Order),
        (Rules::Duel, ..) => duel(verb, rest, view).map(Input::Order),
        (Rules::Patrol, ..) => patrol(verb, rest, view),
    })
}

fn skirmish(verb: &str, rest: &[&str], view: &View) -> Result<Order, Misread> {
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

fn duel(verb: &str, rest: &[&str], view: &View) -> Result<Order, Misread> {
    let in_menu = view.turn.awaiting == Some(Prompt::Cheat);
    match (verb, rest) {
        ("i", []) if in_menu => Ok(Order::Cheat(Cheat::Invulnerable)),
        ("d", []) if in_menu => Ok(Order::Cheat(Cheat::Debug)),
        ("x", []) if in_menu => Ok(Order::LeaveHiddenMenu),
        ("cheat", ["invulnerable"]) => Ok(Order::Cheat(Cheat::Invulnerable)),
        ("cheat", ["debug"]) => Ok(Order::Cheat(Cheat::Debug)),
        ("fire", ["5"]) if view.turn.awaiting == Some(Prompt::Fire) => Ok(Order::Pass),
        ("fire", [word]) => direction(word).map(Order::Fire),
        ("fire", _) => Err(Misread::Usage("fire DIR")),
        (_, []) if verb.parse::<f64>().is_ok_and(|number| number.is_finite() && number < 0.0) => {
            Ok(Order::OpenHiddenMenu)
        }
        _ => steering(verb, rest, view),
    }
}

/// What Skirmish and Duel share: moves, passes and the keypad.
fn steering(verb: &str, rest: &[&str], view: &View) -> Result<Order, Misread> {
    match (verb, rest) {
        ("pass" | "5", []) => Ok(Order::Pass),
        ("move", ["5"]) if view.turn.awaiting == Some(Prompt::Move) => Ok(Order::Pass),
        ("move", [word]) => direction(word).map(|direction| Order::Move(here(view).toward(direction))),
        ("move", _) => sector(rest, "move DIR").map(Order::Move),
        ("0", []) => Ok(Order::Quit),
        (_, []) if verb.parse::<f64>().is_ok() => {
            let direction = direction(verb).or(Err(Misread::Digit))?;
            Ok(Order::toward(direction, here(view), view.turn.awaiting))
        }
        _ => Err(unknown(verb, rest)),
    }
}

fn patrol(verb: &str, rest: &[&str], view: &View) -> Result<Input, Misread> {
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

fn here(view: &View) -> Sector {
    view.player().map(|player| player.at).unwrap_or_default()
}

fn unknown(verb: &str, rest: &[&str]) -> Misread {
    let line = [verb].iter().chain(rest).copied().collect::<Vec<_>>().join(" ");
    Misread::Unknown(line.chars().take(40).collect())
}

fn direction(word: &str) -> Result<Direction, Misread> {
    word.parse().ok().or_else(|| Direction::from_keypad(word.parse().ok()?)).ok_or(Misread::Direction)
}

fn sector(words: &[&str], usage: &'static str) -> Result<Sector, Misread> {
    numbers::<i32, 2>(words, usage).map(Sector::from)
}

fn numbers<T: std::str::FromStr, const N: usize>(words: &[&str], usage: &'static str) -> Result<[T; N], Misread> {
    let parsed: Option<Vec<T>> = words.iter().map(|word| word.parse().ok()).collect();
    parsed.and_then(|numbers| numbers.try_into().ok()).ok_or(Misread::Usage(usage))
}
