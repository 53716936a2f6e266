//! Draws only while something moves, so that a game waiting at a prompt costs nothing.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::window::{PrimaryWindow, RequestRedraw, WindowEvent, WindowOccluded};
use bevy::winit::{UpdateMode, WinitSettings};

use crate::platform::work;
use crate::play::{Clock, Debriefing, Files, Game, Playback, Prefs, Replay, Screen};
use crate::presentation::{BoardCamera, FloatingText, Particle, ShipSprite};

/// How long the stars go on drifting after the last input.
const LINGER: Duration = Duration::from_secs(5);
/// The stars and worlds move so slowly that this is enough for them.
const IDLE_FRAME: Duration = Duration::from_millis(100);
/// An input takes a few frames to work through: a request, a change of screen, and egui's layout.
const FRAMES_AFTER_INPUT: u32 = 4;
const LONGEST_SLEEP: Duration = Duration::from_secs(60);
const HIDDEN_FRAME: Duration = Duration::from_millis(100);

pub(super) fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(LONGEST_SLEEP);
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep });
    app.add_systems(First, read_the_clock.before(TimeSystems))
        .add_systems(Last, ((stay_awake, set_alarm).chain(), slow_down_while_hidden));
}

/// Bevy takes its time from the last frame drawn, so the length of a rest would arrive a frame or two into the next move.
fn read_the_clock(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(bevy::platform::time::Instant::now());
}

/// A window that is not shown waits for no screen, so an autopilot would run it as fast as the processor goes.
fn slow_down_while_hidden(
    mut changes: MessageReader<WindowOccluded>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut is_occluded: Local<bool>,
) {
    *is_occluded = changes.read().last().map_or(*is_occluded, |change| change.occluded);
    // Windows says nothing of it, but gives a minimised window no size.
    if *is_occluded || window.physical_size().min_element() == 0 {
        work::rest(HIDDEN_FRAME);
    }
}

fn stay_awake(
    mut input: MessageReader<WindowEvent>,
    mut screen_reader: MessageReader<bevy::a11y::ActionRequest>,
    mut redraw: MessageWriter<RequestRedraw>,
    (mut last_input, mut frames_owed): (Local<Duration>, Local<u32>),
    mut clock: ResMut<Clock>,
    time: Res<Time<Real>>,
    (debriefing, files, prefs, camera): (Res<Debriefing>, Res<Files>, Res<Prefs>, Res<BoardCamera>),
    (playback, game, replay): (Option<Res<Playback>>, Option<Res<Game>>, Option<Res<Replay>>),
    sprites: Query<&ShipSprite>,
    effects: Query<(), Or<(With<Particle>, With<FloatingText>)>>,
) {
    if input.read().any(|event| !matches!(event, WindowEvent::RequestRedraw(_) | WindowEvent::MouseMotion(_)))
        | (screen_reader.read().count() > 0)
    {
        (*last_input, *frames_owed) = (time.elapsed(), FRAMES_AFTER_INPUT);
    }
    let is_playing = playback
        .is_some_and(|playback| playback.is_busy() || game.is_some_and(|game| game.has_next_order(&playback, &prefs)));
    let is_at_work = is_playing || files.is_kiosk() || replay.is_some_and(|replay| replay.is_playing);
    let is_moving = !effects.is_empty() || camera.is_moving() || sprites.iter().any(ShipSprite::is_moving);
    clock.is_lively = is_at_work || time.elapsed() < *last_input + LINGER;
    clock.is_resting = !clock.is_lively && !is_moving;
    if is_at_work || is_moving {
        *frames_owed = FRAMES_AFTER_INPUT;
    }
    *frames_owed = frames_owed.saturating_sub(1);
    if *frames_owed > 0 || files.is_looking() || debriefing.is_busy() {
        redraw.write(RequestRedraw);
    }
}

/// For the next frame, if nothing asks for one sooner.
fn set_alarm(mut settings: ResMut<WinitSettings>, clock: Res<Clock>, screen: Res<State<Screen>>) {
    let WinitSettings { focused_mode, unfocused_mode } = &mut *settings;
    for mode in [focused_mode, unfocused_mode] {
        if let UpdateMode::Reactive { wait, .. } = mode {
            *wait = match screen.get() {
                _ if clock.is_lively => IDLE_FRAME,
                Screen::Editor => crate::editor::LONGEST_SLEEP,
                _ => LONGEST_SLEEP,
            };
        }
    }
}
