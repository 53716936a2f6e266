//! Arguments in, one front end started, an exit status out.

mod arguments;
mod checks;
mod contest;
mod failure;
mod game;
mod guide;
mod progress;
mod puzzles;
mod sim;
#[cfg(feature = "window")]
mod window;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use arguments::{Arguments, Command};
use clap::Parser;
use failure::Failure;
use serde_json::json;
#[cfg(feature = "window")]
use window::open_window;

use crate::console::{self, Format};
use crate::record::{Home, Recorder};
use crate::scenario::{Builtin, Series, builtins, share_code};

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
            let game = game::open(game, !json && io::stdin().is_terminal())?;
            let recorder = record.map(|file| Recorder::new(file, &game)).transpose()?;
            Ok(console::play(game, recorder, format, io::stdin().lock(), io::stdout().lock())?)
        }
        Some(Command::List { json }) => Ok(list(json)?),
        Some(Command::Show { name }) => show(&name),
        Some(Command::Share { scenario }) => {
            Ok(writeln!(io::stdout(), "{}", share_code(&Home::locate().find_scenario(&scenario)?.source))?)
        }
        Some(Command::Check { file, modded }) => checks::check(file, modded),
        Some(Command::Guide { json, modded }) => Ok(guide::print(modded.tables()?, json)?),
    }
}

#[cfg(not(feature = "window"))]
fn open_window(_: Option<arguments::WindowCommand>) -> Result<(), Failure> {
    Err(Failure::NoWindow("this build has no window: `transwarp text war` plays in the terminal".into()))
}

fn show(name: &str) -> Result<(), Failure> {
    let builtin = Builtin::named(name).ok_or_else(|| Failure::NoBuiltIn(format!("{name:.60}")))?;
    Ok(io::stdout().write_all(builtin.scenario.source.as_bytes())?)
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
