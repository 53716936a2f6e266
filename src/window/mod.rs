//! The window: puts the plugins together and runs them.

#[cfg(feature = "bench")]
pub mod bench;
#[cfg(target_family = "wasm")]
mod browser;
mod chrome;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod executor;
mod failure;
mod pacing;
mod probe;
mod self_test;

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::camera::CameraUpdateSystems;
use bevy::camera::visibility::VisibilitySystems;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy_egui::{EguiPlugin, EguiPostUpdateSet};
#[cfg(target_family = "wasm")]
use browser as host;
#[cfg(not(target_family = "wasm"))]
use desktop as host;
pub use failure::NoWindow;
pub use host::show_without_terminal;

use crate::play::{self, Files, Frame, Request};
use crate::presentation;
use crate::record::Home;
use crate::{editor, inspector, kiosk, ui};

pub enum Launch {
    Title,
    /// The title screen, with why it is not what was asked for.
    #[cfg_attr(not(any(target_family = "wasm", test)), expect(dead_code, reason = "a terminal is told instead"))]
    Refused(String),
    Straight(Request),
    Editor(Option<Box<editor::OpenFile>>),
    Kiosk {
        idle: Duration,
        scenarios: Vec<std::sync::Arc<crate::scenario::Scenario>>,
        link: Option<kiosk::Link>,
    },
}

pub fn open(launch: Launch) -> Result<(), NoWindow> {
    run(|| app(launch, Home::locate()))
}

/// Returns what it did.
pub fn self_test(home: &std::path::Path) -> Result<String, NoWindow> {
    let verdict = self_test::Verdict::default();
    run(|| {
        let mut app = app(Launch::Straight(self_test::battle()), Home::at(home));
        self_test::install(&mut app, verdict.clone());
        app
    })?;
    verdict.get().cloned().unwrap_or(Err("the window was closed".into())).map_err(NoWindow::FailedTest)
}

fn run(app: impl FnOnce() -> App) -> Result<(), NoWindow> {
    static HAS_OPENED: AtomicBool = AtomicBool::new(false);
    // Bevy reports a missing display or driver by panicking. Any later panic is a bug, and is shown as one.
    let show_panic = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if HAS_OPENED.load(Ordering::Relaxed) {
            show_panic(panic);
        }
    }));
    let run = || app().add_systems(PreStartup, || HAS_OPENED.store(true, Ordering::Relaxed)).run();
    match panic::catch_unwind(AssertUnwindSafe(run)) {
        Ok(AppExit::Success) => Ok(()),
        Ok(AppExit::Error(_)) => Err(NoWindow::GraphicsLost),
        Err(panic) => {
            let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            let message = message.unwrap_or("the cause is unknown");
            if HAS_OPENED.load(Ordering::Relaxed) {
                show_without_terminal(&format!(
                    "Transwarp has met a bug: {message}\nStart it again, and Continue picks the game up."
                ));
                panic::resume_unwind(panic);
            }
            Err(NoWindow::from_panic(message))
        }
    }
}

/// Bevy and egui with a window, and nothing of the game's.
fn bare_app(closes_on_request: bool) -> App {
    let window = Window { title: "Transwarp".into(), ..host::window() };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: closes_on_request, ..default() })
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .set(LogPlugin { level: Level::ERROR, filter: "wgpu_hal=off".into(), ..default() });
    let mut app = App::new();
    app.add_plugins((plugins, EguiPlugin::default())).insert_resource(ClearColor(Color::BLACK));
    app
}

fn app(launch: Launch, home: Home) -> App {
    let is_kiosk = matches!(launch, Launch::Kiosk { .. });
    let (files, prefs) = if is_kiosk { Files::for_visitors(home.kiosk()) } else { Files::for_owner(home) };
    let mut app = bare_app(false);
    app.insert_resource(files).insert_resource(prefs);
    app.configure_sets(
        PostUpdate,
        (Frame::Rules, Frame::Playback, Frame::Picture)
            .after(EguiPostUpdateSet::EndPass)
            .before(bevy::asset::AssetEventSystems)
            .before(TransformSystems::Propagate)
            .before(CameraUpdateSystems)
            .before(VisibilitySystems::VisibilityPropagate)
            .before(VisibilitySystems::CalculateBounds),
    );
    app.add_plugins((
        play::plugin,
        presentation::plugin,
        ui::plugin,
        inspector::plugin,
        editor::plugin,
        chrome::plugin,
        pacing::plugin,
        probe::plugin,
    ));
    host::install(&mut app, is_kiosk);
    if !is_kiosk {
        app.add_systems(Update, editor::exit_or_ask.run_if(on_message::<bevy::window::WindowCloseRequested>));
    }
    match launch {
        Launch::Title => {}
        Launch::Refused(cause) => app.world_mut().resource_mut::<Files>().notices.push(cause),
        Launch::Editor(file) => editor::open(app.world_mut(), file.map(|file| *file)),
        Launch::Straight(request) => {
            app.world_mut().write_message(request);
        }
        Launch::Kiosk { idle, scenarios, link } => {
            kiosk::install(&mut app, idle, scenarios, link);
        }
    }
    executor::run_systems_in_turn(&mut app);
    app
}
