//! The commands that open the window.

use std::io::{self, Write};
use std::time::Duration;

use super::Failure;
use crate::play::Request;
use crate::record::Record;
use crate::scenario::Scenario;
use crate::window::{self, Launch};
use std::sync::Arc;

fn open(launch: Launch) -> Result<(), Failure> {
    window::open(launch).map_err(|error| Failure::NoWindow(error.to_string()))
}

pub(super) fn title() -> Result<(), Failure> {
    open(Launch::Title)
}

pub(super) fn play(record: Record) -> Result<(), Failure> {
    open(Launch::Straight(Request::Resume(Box::new(record))))
}

pub(super) fn replay(record: Record) -> Result<(), Failure> {
    open(Launch::Straight(Request::Watch(Box::new(record))))
}

pub(super) fn self_test() -> Result<(), Failure> {
    // The player's own saves and settings are neither used nor touched.
    let folder = tempfile::tempdir()?;
    let report = window::self_test(folder.path()).map_err(|error| Failure::NoWindow(error.to_string()))?;
    Ok(writeln!(io::stdout(), "{report}")?)
}

pub(super) fn edit(file: Option<std::path::PathBuf>) -> Result<(), Failure> {
    let home = crate::record::Home::locate();
    let opened = file.map(|file| crate::editor::OpenFile::find(&file, &home)).transpose()?;
    open(Launch::Editor(opened.map(Box::new)))
}

pub(super) fn kiosk(idle_seconds: u32, scenarios: Vec<Arc<Scenario>>) -> Result<(), Failure> {
    open(Launch::Kiosk { idle: Duration::from_secs(idle_seconds.into()), scenarios })
}
