//! From the flags that describe a game to the game.

use std::path::Path;
use std::sync::Arc;

use super::Failure;
use super::arguments::{ModFlag, SetupFlags};
use crate::record::Home;
use crate::rules::{Content, UnknownKeys, row_named};
use crate::scenario::puzzles::{self, Puzzle};
use crate::scenario::{OptionKind, Options, Scenario, Setup, random_seed, seed_of_date, starting_ships};

pub(super) fn setup(
    scenario: &Path,
    SetupFlags { seed, enemy_hull, level, rank, today, ship, intelligence, number, modded }: SetupFlags,
) -> Result<Setup, Failure> {
    let scenario = match puzzle(scenario, number)? {
        Some(_) if modded.folder.is_some() => {
            return Err(Failure::Usage("--mod is not for a puzzle, which it could spoil".into()));
        }
        Some(puzzle) => puzzle.setup().scenario,
        None => find(scenario, modded.tables()?)?,
    };
    for (flag, is_given, option) in [
        ("--enemy-hull", enemy_hull.is_some(), OptionKind::EnemyHull),
        ("--level", level.is_some(), OptionKind::Level),
        ("--rank", rank.is_some(), OptionKind::Rank),
        ("--today", today, OptionKind::Rank),
        ("--ship", ship.is_some(), OptionKind::Ship),
        ("--intelligence", intelligence, OptionKind::Intelligence),
    ] {
        if let Some(refusal) = scenario.refusal_of(option).filter(|_| is_given) {
            return Err(Failure::Usage(format!("{flag} {refusal}")));
        }
    }
    if today {
        let day = crate::scenario::today();
        return Ok(Setup { scenario, options: Options::of_day(day), seed: seed_of_date(day) });
    }
    let ranked = rank.map(|rank| scenario.content.war.levels[usize::from(rank) - 1].key().into());
    let ships: Vec<_> = starting_ships(scenario.content).collect();
    let unknown = |key: &str| {
        let known: Vec<_> = ships.iter().map(|ship| ship.key()).collect();
        Failure::Usage(format!("--ship is {:?}: use one of {}", format!("{key:.40}"), known.join(", ")))
    };
    let options = Options {
        enemy_hull,
        level: level.map(|name| name.to_lowercase()).or(ranked),
        ship: ship.map(|key| row_named(&ships, &key).ok_or_else(|| unknown(&key))).transpose()?,
        intelligence,
        ..Options::default()
    };
    Ok(Setup { scenario, options, seed: seed.unwrap_or_else(random_seed) })
}

/// `None` if some other scenario is named.
pub(super) fn puzzle(scenario: &Path, number: Option<u32>) -> Result<Option<&'static Puzzle>, Failure> {
    let last = || puzzles::shipped().last().map_or(0, |puzzle| puzzle.number);
    let missing = |number| match (1..=last()).contains(&number) {
        true => format!("puzzle {number} has been retired: `transwarp puzzles` lists the others"),
        false => format!("--number is {number}: the puzzles are numbered from 1 to {}", last()),
    };
    match (scenario.as_os_str().eq_ignore_ascii_case(puzzles::NAME), number) {
        (false, None) => Ok(None),
        (false, Some(_)) => Err(Failure::Usage(format!("--number is for the scenario `{}`", puzzles::NAME))),
        (true, None) => Ok(Some(puzzles::first_of_today())),
        (true, Some(number)) => Puzzle::numbered(number).map(Some).ok_or_else(|| Failure::Usage(missing(number))),
    }
}

impl ModFlag {
    pub fn tables(&self) -> Result<&'static Content, Failure> {
        Ok(self.folder.as_ref().map_or(Ok(Content::built_in()), |folder| Home::locate().find_mod(folder))?)
    }
}

pub(super) fn find(name: &Path, content: &'static Content) -> Result<Arc<Scenario>, Failure> {
    let scenario = content.reading(UnknownKeys::Refused, || Home::locate().find_scenario(name))?;
    if content.modded.is_some() && !scenario.rules().has_items() {
        return Err(Failure::Usage(format!(
            "--mod is for Engagement and the War: the rules of {} stay exact",
            scenario.rules()
        )));
    }
    Ok(scenario)
}
