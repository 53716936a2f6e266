//! The commands that open the window.

use std::time::Duration;

use super::Failure;
use crate::play::Request;
use crate::record::Record;
use crate::window::{self, Launch};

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

pub(super) fn kiosk(idle_seconds: u32) -> Result<(), Failure> {
    open(Launch::Kiosk { idle: Duration::from_secs(idle_seconds.into()) })
}
