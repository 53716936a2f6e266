//! What only a desktop's window needs.

mod monitor;
mod screen_reader;
mod system;

use bevy::prelude::*;
use bevy::window::WindowResizeConstraints;
pub use system::show_without_terminal;

pub(super) fn window() -> Window {
    Window {
        name: Some("transwarp".into()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints { min_width: 800.0, min_height: 500.0, ..default() },
        ..default()
    }
}

pub(super) fn install(app: &mut App, is_kiosk: bool) {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    system::keep_freed_memory();
    app.add_plugins((monitor::plugin, screen_reader::plugin));
    app.add_systems(Startup, system::keep_awake.run_if(move || is_kiosk));
    #[cfg(windows)]
    app.add_systems(Startup, system::close_own_console);
    #[cfg(target_os = "macos")]
    app.add_systems(
        Update,
        system::remove_menu.run_if(on_message::<bevy::window::WindowCreated>).run_if(move || is_kiosk),
    );
}
