//! Arguments in, one front end started, an exit status out.

mod checks;
mod contest;
mod guide;
mod progress;
mod puzzles;
mod scenarios;
mod sim;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::Parser;

use super::arguments::{Arguments, Command, GameFlags};
#[cfg(feature = "window")]
use super::window::open_window;
use super::{Failure, game};
use crate::console::{self, Format};
use crate::record::{Home, Record, Recorder};
use crate::rules::bare_world;
use crate::scenario::OptionKind;

/// Runs the program as the process's arguments ask, and returns its exit status.
pub fn run() -> ExitCode {
    match execute(Arguments::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading has seen enough, as with `| head`.
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("transwarp: {failure}");
            #[cfg(feature = "window")]
            crate::window::show_without_terminal(&failure.to_string());
            ExitCode::from(if matches!(failure, Failure::Usage(_)) { 2 } else { 1 })
        }
    }
}

fn execute(command: Option<Command>) -> Result<(), Failure> {
    match command {
        None => open_window(None),
        Some(Command::Window(command)) => open_window(Some(command)),
        Some(Command::Verify { file }) => checks::verify(&file),
        Some(Command::Review { file, json }) => puzzles::review(&file, json),
        Some(Command::Puzzles { json }) => Ok(puzzles::list(json)?),
        Some(Command::Mine { seed, count, first }) => Ok(puzzles::mine(seed, count, first)?),
        Some(Command::Sim(request)) => sim::run(request),
        Some(Command::Text { game, json, fair, record }) => {
            let format = if json { Format::Json { is_fair: fair } } else { Format::Readable };
            let game = open_game(game, !json && io::stdin().is_terminal())?;
            let recorder = record.map(|file| Recorder::new(file, &game)).transpose()?;
            Ok(console::play(game, recorder, format, io::stdin().lock(), io::stdout().lock())?)
        }
        Some(Command::List { json }) => Ok(scenarios::list(json)?),
        Some(Command::Show { name }) => scenarios::show(&name),
        Some(Command::Share { scenario }) => scenarios::share(&scenario),
        Some(Command::Export { file }) => export(&file),
        Some(Command::Import { file }) => Ok(writeln!(io::stdout(), "{}", Home::locate().import(&file)?)?),
        Some(Command::Check { file, modded }) => checks::check(file, modded),
        Some(Command::Guide { json, modded }) => Ok(guide::print(modded.tables()?, json)?),
    }
}

#[cfg(not(feature = "window"))]
fn open_window(_: Option<super::arguments::WindowCommand>) -> Result<(), Failure> {
    Err(Failure::NoWindow("this build has no window: `transwarp text war` plays in the terminal".into()))
}

/// The game to play, resumed or new. `may_ask` is whether someone is at the terminal to answer a question.
fn open_game(GameFlags { scenario, resume, choices }: GameFlags, may_ask: bool) -> Result<Record, Failure> {
    if let Some(file) = resume {
        return Ok(Record::read(&file)?);
    }
    let mut setup = game::setup(&scenario.unwrap_or_default(), choices)?;
    if may_ask && setup.scenario.refusal_of(OptionKind::EnemyHull).is_none() && setup.options.enemy_hull.is_none() {
        setup.options.enemy_hull = console::ask_enemy_hull(io::stdin().lock(), io::stdout().lock())?;
    }
    Ok(Record::begin(setup, &mut bare_world()))
}

fn export(file: &std::path::Path) -> Result<(), Failure> {
    let (archive, left_out) = Home::locate().export();
    let mut new =
        std::fs::File::create_new(file).map_err(|cause| io::Error::other(format!("{}: {cause}", file.display())))?;
    new.write_all(archive.as_bytes())?;
    left_out.iter().for_each(|error| eprintln!("transwarp: left out {error}"));
    Ok(())
}
