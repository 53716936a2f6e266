//! From the flags that describe a game to the game.

use std::io;
use std::path::Path;

use super::Failure;
use super::arguments::{GameFlags, SetupFlags};
use crate::console;
use crate::record::{Home, Record};
use crate::rules::{Class, bare_world};
use crate::scenario::{OptionKind, Options, Setup, random_seed};

/// The game to play, resumed or new. `may_ask` is whether someone is at the terminal to answer a question.
pub(super) fn open(GameFlags { scenario, resume, choices }: GameFlags, may_ask: bool) -> Result<Record, Failure> {
    if let Some(file) = resume {
        return Ok(Record::read(&file)?);
    }
    let mut setup = setup(&scenario.unwrap_or_default(), choices)?;
    if may_ask && setup.scenario.refusal_of(OptionKind::EnemyHull).is_none() && setup.options.enemy_hull.is_none() {
        setup.options.enemy_hull = console::ask_enemy_hull(io::stdin().lock(), io::stdout().lock())?;
    }
    Ok(Record::begin(setup, &mut bare_world()))
}

pub(super) fn setup(
    scenario: &Path,
    SetupFlags { seed, enemy_hull, level, ship, intelligence }: SetupFlags,
) -> Result<Setup, Failure> {
    let scenario = Home::locate().find_scenario(scenario)?;
    for (flag, is_given, option) in [
        ("--enemy-hull", enemy_hull.is_some(), OptionKind::EnemyHull),
        ("--level", level.is_some(), OptionKind::Level),
        ("--ship", ship.is_some(), OptionKind::Ship),
        ("--intelligence", intelligence, OptionKind::Intelligence),
    ] {
        if let Some(refusal) = scenario.refusal_of(option).filter(|_| is_given) {
            return Err(Failure::Usage(format!("{flag} {refusal}")));
        }
    }
    let options = Options {
        enemy_hull,
        level: level.map(|name| name.to_lowercase()),
        ship: ship.and_then(|key| Class::named(&key)),
        intelligence,
    };
    Ok(Setup { scenario, options, seed: seed.unwrap_or_else(random_seed) })
}
