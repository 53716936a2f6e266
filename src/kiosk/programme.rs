//! What a visitor can play.

use std::sync::Arc;

use crate::presentation::Picture;
use crate::scenario::{Builtin, OptionKind, Options, Scenario, Setup, puzzles, random_seed, seed_of_date};

pub(super) const CLASSICS: [(&str, Picture); 3] =
    [("skirmish", Picture::Klingon), ("duel", Picture::FighterHostile), ("patrol", Picture::Enterprise)];

pub(super) fn scenario(id: &str) -> Arc<Scenario> {
    Builtin::named(id).expect("the kiosk offers built-in games").scenario.clone()
}

pub(super) fn todays_battle() -> Setup {
    of_the_day(scenario("visitor"))
}

/// Everyone on one day has the same seed, so that their scores compare.
pub(super) fn of_the_day(scenario: Arc<Scenario>) -> Setup {
    Setup::new(scenario, seed_of_date(jiff::Zoned::now().date()))
}

/// At its easiest level, if it has levels.
pub(super) fn classic(id: &str) -> Setup {
    let scenario = scenario(id);
    let intelligence = scenario.refusal_of(OptionKind::Intelligence).is_none();
    Setup { options: Options { intelligence, ..Options::easiest(&scenario) }, ..of_the_day(scenario) }
}

/// The easiest of the five.
pub(super) fn todays_puzzle() -> Setup {
    puzzles::first_of_today().setup()
}

pub(super) fn two_players() -> Setup {
    Setup::new(scenario("versus"), random_seed())
}

/// The same game for whoever is next. A match is on no score table, so it can have a new board.
pub(super) fn again(record: &crate::record::Record) -> Setup {
    let is_match = record.scene().versus.is_some();
    Setup { seed: if is_match { random_seed() } else { record.setup.seed }, ..record.setup.clone() }
}
