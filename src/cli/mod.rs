//! Arguments in, one front end started, an exit status out.

mod arguments;
mod contest;
mod sim;
mod window;

use crate::rules::Class;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::Instant;

use arguments::{Arguments, Command, GameFlags, SetupFlags};
use clap::Parser;
use serde_json::json;

use crate::console::{self, Format};
use crate::kiosk::MOST_OWN_SCENARIOS;
use crate::record::{FileError, Home, Record, Recorder};
use crate::rules::bare_world;
use crate::scenario::{Builtin, OptionKind, Options, ScenarioError, Series, Setup, builtins, random_seed, share_code};
use crate::tactics::warnings;

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    Usage(String),
    #[error("{0}")]
    NoWindow(String),
    #[error("there is no built-in scenario called {0:?}: `transwarp list` names them")]
    NoBuiltIn(String),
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
            crate::window::show_without_terminal(&failure.to_string());
            ExitCode::from(if matches!(failure, Failure::Usage(_)) { 2 } else { 1 })
        }
    }
}

fn execute(command: Option<Command>) -> Result<(), Failure> {
    match command {
        None => window::title(),
        Some(Command::Play(game)) if game.resume.is_some() => window::play(open(game, false)?),
        Some(Command::Play(game)) => window::play(open(game, false)?.with_own_identity()),
        Some(Command::Selftest) => window::self_test(),
        Some(Command::Replay { file }) => window::replay(Record::read(&file)?),
        Some(Command::Verify { file }) => {
            Record::read(&file)?.verify()?;
            Ok(writeln!(io::stdout(), "{file:?} is verified: every order gives the events recorded for it")?)
        }
        Some(Command::Kiosk { files, .. }) if files.len() > MOST_OWN_SCENARIOS => {
            Err(Failure::Usage(format!("the kiosk offers at most {MOST_OWN_SCENARIOS} files")))
        }
        Some(Command::Kiosk { idle, files }) => {
            window::kiosk(idle, files.iter().map(|file| Home::locate().find_scenario(file)).collect::<Result<_, _>>()?)
        }
        Some(Command::Sim(request)) => sim::run(request),
        Some(Command::Text { game, json, fair, record }) => {
            let format = if json { Format::Json { is_fair: fair } } else { Format::Readable };
            let game = open(game, !json && io::stdin().is_terminal())?;
            let recorder = record.map(|file| Recorder::new(file, &game)).transpose()?;
            Ok(console::play(game, recorder, format, io::stdin().lock(), io::stdout().lock())?)
        }
        Some(Command::List { json }) => Ok(list(json)?),
        Some(Command::Show { name }) => show(&name),
        Some(Command::Share { scenario }) => {
            Ok(writeln!(io::stdout(), "{}", share_code(&Home::locate().find_scenario(&scenario)?.source))?)
        }
        Some(Command::Check { file }) => check(&file),
        Some(Command::Edit { file }) => window::edit(file),
    }
}

fn show(name: &str) -> Result<(), Failure> {
    let builtin = Builtin::named(name).ok_or_else(|| Failure::NoBuiltIn(format!("{name:.60}")))?;
    Ok(io::stdout().write_all(builtin.scenario.source.as_bytes())?)
}

fn check(file: &Path) -> Result<(), Failure> {
    let (scenario, mut output) = (Home::locate().find_scenario(file)?, io::stdout().lock());
    writeln!(output, "{file:?} is a valid {} scenario: {}", scenario.rules(), scenario.name)?;
    let start = Instant::now();
    let warnings = warnings::of(&scenario, || start.elapsed() > warnings::PATIENCE);
    Ok(warnings.iter().try_for_each(|warning| writeln!(output, "warning: {warning}"))?)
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

fn setup(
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
