//! The processor time that a process has used, from `/proc`.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use bevy::prelude::*;
use bevy::render::{Render, RenderApp};

/// The driver's threads take the name of the one that started them, so these two say which they are themselves.
static MAIN_AND_RENDER: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

pub(super) fn note_own_threads(app: &mut App) {
    let note = |_: &mut World| {
        let thread = fs::canonicalize("/proc/thread-self").unwrap_or_default();
        MAIN_AND_RENDER
            .lock()
            .into_iter()
            .filter(|known| !known.contains(&thread))
            .for_each(|mut known| known.push(thread.clone()));
    };
    let is_early = |mut frames: Local<u32>| {
        *frames += 1;
        *frames < 10
    };
    app.add_systems(First, note.run_if(is_early)).sub_app_mut(RenderApp).add_systems(Render, note.run_if(is_early));
}

/// On the main thread, the render thread and Bevy's task pools, which leaves out the threads that the driver draws on.
pub(super) fn own_seconds() -> f64 {
    let known = MAIN_AND_RENDER.lock().map(|known| known.clone()).unwrap_or_default();
    let is_pool = |thread: &Path| {
        fs::read_to_string(thread.join("comm")).is_ok_and(|name| name.contains("Task") || name.contains("Compute"))
    };
    threads(std::process::id()).filter(|thread| known.contains(thread) || is_pool(thread)).map(seconds).sum()
}

pub(super) fn all_seconds(process: u32) -> f64 {
    threads(process).map(seconds).sum()
}

fn threads(process: u32) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten().map(|thread| thread.path())
}

fn seconds(thread: PathBuf) -> f64 {
    let figures = fs::read_to_string(thread.join("schedstat")).unwrap_or_default();
    figures.split(' ').next().and_then(|nanoseconds| nanoseconds.parse::<f64>().ok()).unwrap_or(0.0) / 1e9
}
