//! Arguments in, one front end started, an exit status out.

mod arguments;
mod sim;
mod window;

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use arguments::{Arguments, Command, GameFlags, SetupFlags};
use clap::Parser;
use serde_json::json;

use crate::console::{self, Format};
use crate::record::{FileError, Record, Recorder};
use crate::rules::bare_world;
use crate::scenario::{OptionKind, Options, Scenario, ScenarioError, Series, Setup, builtins, random_seed};

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    Usage(String),
    #[error("{0}")]
    NoWindow(String),
    #[error(transparent)]
    Scenario(#[from] ScenarioError),
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Runs the program as the process's arguments ask, and returns its exit status.
pub fn run() -> ExitCode {
    match execute(Arguments::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading has seen enough, as with `| head`.
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("transwarp: {failure}");
            ExitCode::from(if matches!(failure, Failure::Usage(_)) { 2 } else { 1 })
        }
    }
}

fn execute(command: Option<Command>) -> Result<(), Failure> {
    match command {
        None => window::title(),
        Some(Command::Play(game)) => window::play(open(game, false)?),
        Some(Command::Replay { file }) => window::replay(Record::read(&file)?),
        Some(Command::Verify { file }) => {
            Record::read(&file)?.verify()?;
            Ok(writeln!(io::stdout(), "{file:?} is verified: every order gives the events recorded for it")?)
        }
        Some(Command::Kiosk { idle }) => window::kiosk(idle),
        Some(Command::Sim(request)) => sim::run(request),
        Some(Command::Text { game, json, record }) => {
            let format = if json { Format::Json } else { Format::Readable };
            let game = open(game, !json && io::stdin().is_terminal())?;
            Ok(console::play(game, record.map(Recorder::new), format, io::stdin().lock(), io::stdout().lock())?)
        }
        Some(Command::List { json }) => Ok(list(json)?),
        Some(Command::Check { file }) => {
            let scenario = Scenario::find(&file)?;
            Ok(writeln!(io::stdout(), "{file:?} is a valid {} scenario: {}", scenario.rules(), scenario.name)?)
        }
    }
}

/// The game to play, resumed or new. `may_ask` is whether someone is at the terminal to answer a question.
fn open(GameFlags { scenario, resume, choices }: GameFlags, may_ask: bool) -> Result<Record, Failure> {
    if let Some(file) = resume {
        return Ok(Record::read(&file)?);
    }
    let mut setup = setup(&scenario.unwrap_or_default(), choices)?;
    if may_ask && setup.scenario.refusal_of(OptionKind::EnemyHull).is_none() && setup.options.enemy_hull.is_none() {
        setup.options.enemy_hull = console::ask_enemy_hull(io::stdin().lock(), io::stdout().lock())?;
    }
    Ok(Record::begin(setup, &mut bare_world()))
}

fn setup(scenario: &Path, SetupFlags { seed, enemy_hull, level }: SetupFlags) -> Result<Setup, Failure> {
    let scenario = Scenario::find(scenario)?;
    for (flag, is_given, option) in
        [("--enemy-hull", enemy_hull.is_some(), OptionKind::EnemyHull), ("--level", level.is_some(), OptionKind::Level)]
    {
        if let Some(refusal) = scenario.refusal_of(option).filter(|_| is_given) {
            return Err(Failure::Usage(format!("{flag} {refusal}")));
        }
    }
    let options = Options { enemy_hull, level: level.map(|name| name.to_lowercase()) };
    Ok(Setup { scenario, options, seed: seed.unwrap_or_else(random_seed) })
}

fn list(as_json: bool) -> io::Result<()> {
    let mut output = io::stdout().lock();
    if as_json {
        let rows = builtins().iter().map(|builtin| {
            let (scenario, is_in) = (&builtin.scenario, |series| builtin.series == Some(series));
            json!({ "name": builtin.id, "title": scenario.name, "rules": scenario.rules(), "mission": is_in(Series::Campaign), "academy": is_in(Series::Academy) })
        });
        return writeln!(output, "{}", rows.collect::<serde_json::Value>());
    }
    for builtin in builtins() {
        let kind = match builtin.series {
            Some(Series::Campaign) => "mission",
            Some(Series::Academy) => "academy",
            None => "game",
        };
        writeln!(
            output,
            "{:<20}{:<12}{kind:<9}{}",
            builtin.id,
            builtin.scenario.rules().to_string(),
            builtin.scenario.name
        )?;
    }
    Ok(())
}
