//! Scenarios and files to test with.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use proptest::test_runner::{Config, RngSeed};

use crate::record::Record;
use crate::rules::{Content, Seed};
use crate::scenario::{Builtin, Options, Scenario, ScenarioError, Setup, builtins, load_mod};

pub const GAMES: [&str; 4] = ["skirmish", "duel", "patrol", "engagement"];

pub fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() }
}

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn fixture(path: &str) -> PathBuf {
    in_repository("tests/fixtures").join(path)
}

pub fn example_mod() -> PathBuf {
    in_repository("examples/mod")
}

/// Loads a mod from each of its files' name and text.
pub fn mod_of(files: &[(&str, &str)]) -> Result<&'static Content, ScenarioError> {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
        fs::write(folder.path().join(name), text).unwrap();
    }
    load_mod(folder.path())
}

/// The record, written to a file and read back.
pub fn reread(record: &Record) -> Record {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    record.write(&path).unwrap();
    Record::read(&path).unwrap()
}

/// A small, busy scenario of one of the games.
pub fn small(game: &str) -> Arc<Scenario> {
    Arc::new(Scenario::read(&fixture(&format!("scenarios/{game}.toml"))).unwrap())
}

pub fn every_scenario() -> Vec<Arc<Scenario>> {
    builtins().iter().map(|builtin| builtin.scenario.clone()).chain(GAMES.map(small)).collect()
}

/// Every file under a folder.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// A built-in scenario's id, or a scenario's text.
pub fn scenario(source: &str) -> Arc<Scenario> {
    let parse = || Scenario::parse("test.toml", source).unwrap_or_else(|error| panic!("{error}\n{source}"));
    Builtin::named(source).map_or_else(|| Arc::new(parse()), |builtin| builtin.scenario.clone())
}

pub fn setup(source: &str, seed: Seed) -> Setup {
    Setup { scenario: scenario(source), options: Options::default(), seed }
}

pub fn setup_at_level(source: &str, level: &str, seed: Seed) -> Setup {
    Setup { options: Options { level: Some(level.into()), ..Options::default() }, ..setup(source, seed) }
}

pub fn builtin(id: &str) -> Setup {
    setup(id, 1)
}

/// A Skirmish scenario from the insides of its `[[ship]]` entries, the player's first.
pub fn skirmish(ships: &[&str], rest: &str) -> String {
    format!("rules = 'skirmish'\nship = [{{ player = true, {} }}]\n{rest}", ships.join(" }, { "))
}
