//! With `TRANSWARP_PROBE=FILE`, keeps a JSON description of the screen in that file. A page keeps it in a global of that name.
//!
//! The real-window tests read it to find out where to click and what came of it.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, RequestRedraw, WindowEvent};
use bevy_egui::egui;
use serde_json::{Value, json};

use crate::kiosk::Kiosk;
use crate::platform::shell;
use crate::play::{Files, Game, Playback, Prefs, Replay, Screen};
use crate::presentation::BoardCamera;
use crate::ui::{Dialogs, Egui, Finger, Gestures, widgets};

/// How many frames an input takes to work through: a request, a change of screen, and egui's layout.
const FRAMES_TO_SETTLE: u32 = 3;

#[derive(Resource, Default)]
struct Probe {
    /// Keys and buttons let go, so that a test can tell when its own have arrived.
    inputs: u32,
    frames_since_input: u32,
}

pub(super) fn plugin(app: &mut App) {
    if shell::is_probed() {
        app.init_resource::<Probe>();
        app.add_systems(Last, (allow_slow_clicks, count_inputs, describe).chain());
    }
}

/// On a loaded machine one frame between press and release can outlast egui's limit for a click.
fn allow_slow_clicks(egui: Res<Egui>) {
    egui.options_mut(|options| options.input_options.max_click_duration = f64::INFINITY);
}

fn count_inputs(
    mut probe: ResMut<Probe>,
    (finger, egui): (Res<Finger>, Res<Egui>),
    mut events: MessageReader<WindowEvent>,
    mut queued_keys: MessageReader<KeyboardInput>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    // Keys and taps can be held back for a frame or more.
    let is_tapping = finger.has_touches_waiting() || egui.input(|input| input.pointer.any_released());
    probe.frames_since_input =
        if queued_keys.read().count() > 0 || is_tapping { 0 } else { probe.frames_since_input + 1 };
    for event in events.read() {
        probe.inputs += u32::from(match event {
            WindowEvent::KeyboardInput(key) => {
                !key.state.is_pressed() && !matches!(key.logical_key, Key::Control | Key::Shift | Key::Alt | Key::Super)
            }
            WindowEvent::MouseButtonInput(button) => !button.state.is_pressed(),
            WindowEvent::TouchInput(touch) => touch.phase == bevy::input::touch::TouchPhase::Ended,
            WindowEvent::CursorMoved(_)
            | WindowEvent::MouseWheel(_)
            | WindowEvent::WindowResized(_)
            | WindowEvent::WindowFocused(_) => false,
            _ => continue,
        });
        probe.frames_since_input = 0;
    }
    if probe.frames_since_input < FRAMES_TO_SETTLE {
        redraw.write(RequestRedraw);
    }
}

fn describe(
    (probe, egui, camera, prefs, files): (Res<Probe>, Res<Egui>, Res<BoardCamera>, Res<Prefs>, Res<Files>),
    (screen, dialogs, frames): (Res<State<Screen>>, Res<Dialogs>, Res<bevy::diagnostic::FrameCount>),
    (playback, game, replay, kiosk): (
        Option<Res<Playback>>,
        Option<Res<Game>>,
        Option<Res<Replay>>,
        Option<Res<Kiosk>>,
    ),

    (window, time, gestures): (Single<&Window, With<PrimaryWindow>>, Res<Time<Real>>, Res<Gestures>),
) {
    let pixels = |rect: egui::Rect| {
        [rect.left(), rect.top(), rect.width(), rect.height()].map(|length| length * egui.pixels_per_point())
    };
    let controls: Vec<Value> =
        widgets::controls(&egui).into_iter().map(|(label, rect)| json!([label, pixels(rect)])).collect();
    let focus = egui.memory(|memory| memory.focused());
    let focus = focus.and_then(|id| egui.viewport(|viewport| Some(viewport.prev_pass.widgets.get(id)?.rect)));
    let (playback, game) = (playback.as_deref(), game.as_deref());
    let description = json!({
        "frame": frames.0,
        "seconds": time.elapsed_secs_f64(),
        "inputs": probe.inputs,
        "settled": probe.frames_since_input >= FRAMES_TO_SETTLE && !gestures.is_deaf() && !files.is_looking(),
        "awaits_double_click": gestures.awaits_double_click(),
        "in_burst": game.is_some_and(Game::is_in_burst),
        "size": window.physical_size().to_array(),

        "pointer": window.physical_cursor_position().map(|position| position.to_array()),
        "focus": focus.map(pixels),
        "screen": format!("{:?}", screen.get()).to_lowercase(),
        "dialog": dialogs.top(),
        "kiosk": kiosk.map(|kiosk| kiosk.activity()),
        "settings": prefs.0,
        "notices": files.notices,
        "controls": controls,
        "sector_0_0": pixels(camera.sector_rect(default())),
        "busy": playback.is_some_and(|playback| playback.is_busy() || game.is_some_and(|game| game.has_next_order(playback, &prefs))),
        "scene": game.map(|game| game.record.scene()),
        "seed": game.map(|game| game.record.setup.seed),
        "steps": game.map(|game| game.record.steps.len()),
        "marks": game.map(|game| game.record.exclusions),
        "refusal": game.and_then(|game| game.refusal.as_ref()),
        "halt": game.and_then(|game| game.halt.as_ref()).map(ToString::to_string),
        "log": playback.map(|playback| playback.log.lines().map(|line| &line.text).collect::<Vec<_>>()),
        "replay_position": replay.map(|replay| replay.position()),
    });
    if let Err(error) = shell::report_to_probe(&description.to_string()) {
        error_once!("TRANSWARP_PROBE: {error}");
    }
}
