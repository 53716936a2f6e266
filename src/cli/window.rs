//! The commands that open the window.

use super::Failure;
use crate::record::Record;

pub(super) fn title() -> Result<(), Failure> {
    Err(Failure::NoWindow("this build has no window".into()))
}

pub(super) fn play(_record: Record) -> Result<(), Failure> {
    title()
}

pub(super) fn replay(_record: Record) -> Result<(), Failure> {
    title()
}

pub(super) fn kiosk(_idle_seconds: u32) -> Result<(), Failure> {
    title()
}
