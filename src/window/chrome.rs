//! The window's icon, and full screen.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowMode};
use bevy::winit::WINIT_WINDOWS;

use crate::play::Prefs;
use crate::presentation;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (set_icon.run_if(presentation::is_past_first_frame.and_then(run_once)), follow_full_screen),
    );
}

fn set_icon(_main_thread: NonSendMarker) {
    let icon =
        presentation::icon().and_then(|(pixels, width)| winit::window::Icon::from_rgba(pixels, width, width).ok());
    WINIT_WINDOWS
        .with_borrow(|windows| windows.windows.values().for_each(|window| window.set_window_icon(icon.clone())));
}

fn follow_full_screen(mut window: Single<&mut Window, With<PrimaryWindow>>, prefs: Res<Prefs>) {
    let mode = if prefs.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}
