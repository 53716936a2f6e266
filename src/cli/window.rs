//! The commands that open the window.

use std::io::{self, Write};
use std::time::Duration;

use super::arguments::{GameFlags, WindowCommand};
use super::{Failure, game};
use crate::editor::OpenFile;
use crate::kiosk::{Link, MOST_OWN_SCENARIOS};
use crate::play::{Exercise, Request};
use crate::record::{Home, Record};
use crate::rules::bare_world;
use crate::scenario::puzzles::{self, Puzzle};
use crate::scenario::today;
use crate::window::{self, Launch, NoWindow};

impl From<NoWindow> for Failure {
    fn from(error: NoWindow) -> Self {
        Self::NoWindow(error.to_string())
    }
}

pub(super) fn open_window(command: Option<WindowCommand>) -> Result<(), Failure> {
    match command {
        Some(WindowCommand::Selftest) => self_test(),
        other => Ok(window::open(launch(other)?)?),
    }
}

pub(super) fn launch(command: Option<WindowCommand>) -> Result<Launch, Failure> {
    let (home, play) = (Home::locate(), |record| Launch::Straight(Request::Resume(Box::new(record))));
    Ok(match command {
        None | Some(WindowCommand::Selftest) => Launch::Title,
        Some(WindowCommand::Play(GameFlags { resume: Some(file), .. })) => play(Record::read(&file)?),
        Some(WindowCommand::Play(flags)) => {
            let name = flags.scenario.unwrap_or_default();
            let puzzle = game::puzzle(&name, flags.choices.number)?;
            let is_seeded = flags.choices.seed.is_some() || flags.choices.today;
            let setup = game::setup(&name, flags.choices)?;
            match puzzle {
                Some(puzzle) => Launch::Straight(Request::Practise(exercise(puzzle))),
                None => {
                    let setup = if is_seeded { setup } else { home.as_earned(setup) };
                    play(Record::begin(setup, &mut bare_world()).with_own_identity())
                }
            }
        }
        Some(WindowCommand::Replay { file }) => Launch::Straight(Request::Watch(Box::new(Record::read(&file)?))),
        Some(WindowCommand::Edit { file }) => {
            Launch::Editor(file.map(|file| OpenFile::find(&file, &home)).transpose()?.map(Box::new))
        }
        Some(WindowCommand::Kiosk { files, .. }) if files.len() > MOST_OWN_SCENARIOS => {
            return Err(Failure::Usage(format!("the kiosk offers at most {MOST_OWN_SCENARIOS} files")));
        }
        Some(WindowCommand::Kiosk { idle, link, files }) => Launch::Kiosk {
            link: link.as_deref().map(Link::new).transpose().map_err(Failure::Usage)?,
            idle: Duration::from_secs(idle.into()),
            scenarios: files.iter().map(|file| home.find_scenario(file)).collect::<Result<_, _>>()?,
        },
    })
}

fn exercise(puzzle: &'static Puzzle) -> Exercise {
    let today = today();
    if puzzles::of_day(today).contains(&puzzle) {
        Exercise::daily(puzzle, today)
    } else {
        Exercise::training(puzzle, None)
    }
}

fn self_test() -> Result<(), Failure> {
    // The player's own saves and settings are neither used nor touched.
    let folder = tempfile::tempdir()?;
    Ok(writeln!(io::stdout(), "{}", window::self_test(folder.path())?)?)
}
