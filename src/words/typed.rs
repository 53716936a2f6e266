//! What a typed line can ask for, and reading the words that orders are made of.

use crate::rules::engagement::Action;
use crate::rules::{Direction, Order, Sector, View};

/// What a typed line asks for. Only an order changes the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Order(Order),
    Help,
    CheatMenu,
    Forecast,
    ForecastOf(Action),
    Hint,
    Debrief,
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
    #[error("There is no module called {0:?}.")]
    Module(String),
    #[error("The {0} module works by itself, and takes no order.")]
    Passive(&'static str),
    #[error("{0} takes the place of `{1}`: give that order, with a direction.")]
    Replaces(&'static str, String),
    #[error("`forecast` can be followed only by an action in a battle, such as `push ne`.")]
    NotAnAction,
}

pub(super) fn here(view: &View) -> Sector {
    view.player().map(|player| player.at).unwrap_or_default()
}

pub(super) fn unknown(verb: &str, rest: &[&str]) -> Misread {
    let line = [verb].iter().chain(rest).copied().collect::<Vec<_>>().join(" ");
    Misread::Unknown(line.chars().take(40).collect())
}

pub(super) fn direction(word: &str) -> Result<Direction, Misread> {
    word.parse().ok().or_else(|| Direction::from_keypad(word.parse().ok()?)).ok_or(Misread::Direction)
}

pub(super) fn sector(words: &[&str], usage: &'static str) -> Result<Sector, Misread> {
    numbers::<i32, 2>(words, usage).map(Sector::from)
}

pub(super) fn numbers<T: std::str::FromStr, const N: usize>(
    words: &[&str],
    usage: &'static str,
) -> Result<[T; N], Misread> {
    let parsed: Option<Vec<T>> = words.iter().map(|word| word.parse().ok()).collect();
    parsed.and_then(|numbers| numbers.try_into().ok()).ok_or(Misread::Usage(usage))
}
