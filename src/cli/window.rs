//! The commands that open the window.

use crate::rules::bare_world;
use std::io::{self, Write};
use std::time::Duration;

use super::arguments::WindowCommand;
use super::{Failure, game};
use crate::editor::OpenFile;
use crate::kiosk::MOST_OWN_SCENARIOS;
use crate::play::Request;
use crate::record::{Home, Record};
use crate::window::{self, Launch, NoWindow};

impl From<NoWindow> for Failure {
    fn from(error: NoWindow) -> Self {
        Self::NoWindow(error.to_string())
    }
}

pub(super) fn open_window(command: Option<WindowCommand>) -> Result<(), Failure> {
    let (home, play) = (Home::locate(), |record| Launch::Straight(Request::Resume(Box::new(record))));
    let launch = match command {
        None => Launch::Title,
        Some(WindowCommand::Play(flags)) if flags.resume.is_some() => play(game::open(flags, false)?),
        Some(WindowCommand::Play(flags)) => {
            let is_seeded = flags.choices.seed.is_some() || flags.choices.today;
            let setup = game::setup(&flags.scenario.unwrap_or_default(), flags.choices)?;
            let setup = if is_seeded { setup } else { home.as_earned(setup) };
            play(Record::begin(setup, &mut bare_world()).with_own_identity())
        }
        Some(WindowCommand::Replay { file }) => Launch::Straight(Request::Watch(Box::new(Record::read(&file)?))),
        Some(WindowCommand::Edit { file }) => {
            Launch::Editor(file.map(|file| OpenFile::find(&file, &home)).transpose()?.map(Box::new))
        }
        Some(WindowCommand::Kiosk { files, .. }) if files.len() > MOST_OWN_SCENARIOS => {
            return Err(Failure::Usage(format!("the kiosk offers at most {MOST_OWN_SCENARIOS} files")));
        }
        Some(WindowCommand::Kiosk { idle, files }) => Launch::Kiosk {
            idle: Duration::from_secs(idle.into()),
            scenarios: files.iter().map(|file| home.find_scenario(file)).collect::<Result<_, _>>()?,
        },
        Some(WindowCommand::Selftest) => return self_test(),
    };
    Ok(window::open(launch)?)
}

fn self_test() -> Result<(), Failure> {
    // The player's own saves and settings are neither used nor touched.
    let folder = tempfile::tempdir()?;
    Ok(writeln!(io::stdout(), "{}", window::self_test(folder.path())?)?)
}
