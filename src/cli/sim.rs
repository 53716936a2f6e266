//! `transwarp sim`.

use super::Failure;

#[derive(clap::Args)]
pub(super) struct Sim {}

pub(super) fn run(_request: Sim) -> Result<(), Failure> {
    Err(Failure::Usage("there are no autopilot captains".into()))
}
