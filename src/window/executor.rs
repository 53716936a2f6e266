//! How the window's schedules are run.

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;

/// A frame is hundreds of systems of a few microseconds each, and handing them to other threads costs more than they do.
/// Drawing still has a thread of its own.
pub(super) fn run_systems_in_turn(app: &mut App) {
    for sub_app in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in sub_app.world_mut().get_resource_or_init::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}
