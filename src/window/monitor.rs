//! The window fits its monitor, and outlives it.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{OnMonitor, PrimaryWindow, WindowCreated};
use bevy::winit::WINIT_WINDOWS;

/// Of a screen that is too small, what is left by a title bar and a task bar.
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
    let screen = WINIT_WINDOWS.with_borrow(|windows| {
        let window = windows.get_window(entity)?;
        // Wayland does not say which monitor a window is on until it has been shown.
        let monitor = window.current_monitor().or_else(|| window.available_monitors().next())?;
        Some(Vec2::from(<[f32; 2]>::from(monitor.size().to_logical::<f32>(monitor.scale_factor()))))
    });
    if let Some(screen) = screen.filter(|screen| screen.min_element() > 1.0 && window.size().cmpgt(*screen).any()) {
        let size = (window.size() * (screen / window.size()).min_element() * USABLE_SHARE).floor();
        let least = &mut window.resize_constraints;
        (least.min_width, least.min_height) = (least.min_width.min(size.x), least.min_height.min(size.y));
        window.resolution.set(size.x, size.y);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
