//! How the window's schedules are run.

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;

/// A frame is hundreds of systems of a few microseconds each, and handing them to other threads costs more than they do.
///
/// The render app is left alone. It runs on a thread of its own, and only Bevy's own executor sends a system back to
/// the main thread, where a Mac must make its surfaces.
pub(super) fn run_systems_in_turn(app: &mut App) {
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;
    use std::thread;

    use bevy::ecs::schedule::MainThreadExecutor;
    use bevy::ecs::system::NonSendMarker;
    use bevy::render::{Render, RenderApp};
    use bevy::tasks::{ComputeTaskPool, TaskPool};

    use super::*;

    #[test]
    fn the_render_app_still_sends_a_main_thread_system_to_the_main_thread() {
        let (mut app, mut render_app, main) = (App::new(), SubApp::new(), MainThreadExecutor::new());
        let (tell, ran_on) = mpsc::channel();
        render_app.insert_resource(main.clone());
        render_app.add_systems(Render, move |_: NonSendMarker| tell.send(thread::current().id()).unwrap());
        app.insert_sub_app(RenderApp, render_app);
        run_systems_in_turn(&mut app);

        // As pipelined rendering does it.
        ComputeTaskPool::get_or_init(TaskPool::default);
        let mut render_app = app.remove_sub_app(RenderApp).unwrap();
        let drawing = thread::spawn(move || render_app.world_mut().run_schedule(Render));
        while !drawing.is_finished() {
            main.0.ticker().unwrap().try_tick();
            thread::yield_now();
        }
        assert_eq!(ran_on.try_recv(), Ok(thread::current().id()));
    }
}
