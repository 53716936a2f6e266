//! What only a page's canvas needs.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use wasm_bindgen::prelude::*;

use crate::platform::shell;

/// By then the art and the shaders are ready.
const FIRST_SHOWN: u32 = 3;

#[wasm_bindgen(raw_module = "./browser.js")]
extern "C" {
    fn show_game();
    #[wasm_bindgen(js_name = show_failure)]
    pub fn show_without_terminal(failure: &str);
}

pub(super) fn window() -> Window {
    Window { canvas: Some("#game".into()), fit_canvas_to_parent: true, ..default() }
}

pub(super) fn install(app: &mut App, _is_kiosk: bool) {
    app.add_systems(First, pass_on_files);
    app.add_systems(Last, show_game.run_if(|frames: Res<bevy::diagnostic::FrameCount>| frames.0 == FIRST_SHOWN));
}

fn pass_on_files(window: Single<Entity, With<PrimaryWindow>>, mut drops: MessageWriter<FileDragAndDrop>) {
    drops
        .write_batch(shell::newly_brought().map(|path_buf| FileDragAndDrop::DroppedFile { window: *window, path_buf }));
}
