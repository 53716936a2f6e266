//! The window fits its monitor, and outlives it.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{OnMonitor, PrimaryWindow, WindowCreated};
use bevy::winit::WINIT_WINDOWS;

/// Of a screen, what is left by a title bar and a task bar.
const USABLE_SHARE: f32 = 0.88;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(unlink).add_systems(Update, fit.run_if(on_message::<WindowCreated>));
}

/// Bevy 0.19 despawns a monitor's windows with it, so closing a laptop's lid would end the game.
fn unlink(linked: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(linked.entity).try_remove::<OnMonitor>();
}

fn fit(window: Single<(Entity, &mut Window), With<PrimaryWindow>>, _main_thread: NonSendMarker) {
    let (entity, mut window) = window.into_inner();
    let monitor = WINIT_WINDOWS.with_borrow(|windows| {
        let window = windows.get_window(entity)?;
        // Wayland does not say which monitor a window is on until it has been shown.
        window.current_monitor().or_else(|| window.available_monitors().next())
    });
    let Some(monitor) = monitor else { return };
    let scale = monitor.scale_factor();
    let screen = Vec2::from(<[f32; 2]>::from(monitor.size().to_logical::<f32>(scale)));
    let Some(size) = shrunk(window.size(), screen) else { return };
    let least = &mut window.resize_constraints;
    (least.min_width, least.min_height) = (least.min_width.min(size.x), least.min_height.min(size.y));
    window.resolution.set(size.x, size.y);
    // It was placed for its old size, and only from the top does it clear a task bar.
    let margin = ((screen.x - size.x) / 2.0 * scale as f32) as i32;
    window.position = WindowPosition::At(IVec2::new(monitor.position().x + margin, monitor.position().y));
}

/// `None` if it fits as it is, or if the screen does not give its size.
fn shrunk(window: Vec2, screen: Vec2) -> Option<Vec2> {
    let share = (screen * USABLE_SHARE / window).min_element();
    (screen.min_element() > 1.0 && share < 1.0).then(|| (window * share).floor())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_leaves_room_for_a_title_bar_and_a_task_bar() {
        let opens_at = |screen: [f32; 2]| shrunk(Vec2::new(1280.0, 720.0), screen.into()).map(<[f32; 2]>::from);
        assert_eq!(opens_at([1280.0, 720.0]), Some([1126.0, 633.0]), "1920 by 1080, at 150%");
        assert_eq!(opens_at([1366.0, 768.0]), Some([1201.0, 675.0]));
        assert_eq!([opens_at([1536.0, 864.0]), opens_at([0.0, 0.0])], [None; 2]);
    }

    #[test]
    fn a_window_outlives_its_monitor() {
        let outlives = |world: &mut World| {
            let monitor = world.spawn_empty().id();
            let window = world.spawn((Window::default(), OnMonitor(monitor))).id();
            world.flush();
            world.despawn(monitor);
            world.get_entity(window).is_ok()
        };
        assert!(outlives(App::new().add_plugins(plugin).world_mut()));
        assert!(!outlives(&mut World::new()), "Bevy no longer needs `unlink`");
    }
}
