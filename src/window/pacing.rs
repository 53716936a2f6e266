//! Draws only while something moves, so that a game waiting at a prompt costs nothing.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy::winit::{UpdateMode, WinitSettings};

use crate::play::{Clock, Files, Game, Prefs, Replay, Stage};
use crate::view::{Figure, Floater, Lens, Particle};

/// How long the stars go on drifting after the last input.
const LINGER: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(60));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep });
    app.add_systems(Last, stay_awake);
}

fn stay_awake(
    mut input: MessageReader<WindowEvent>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut last_input: Local<Duration>,
    mut clock: ResMut<Clock>,
    time: Res<Time<Real>>,
    (files, prefs, lens): (Res<Files>, Res<Prefs>, Res<Lens>),
    (stage, game, replay): (Option<Res<Stage>>, Option<Res<Game>>, Option<Res<Replay>>),
    figures: Query<&Figure>,
    effects: Query<(), Or<(With<Particle>, With<Floater>)>>,
) {
    if input.read().any(|event| !matches!(event, WindowEvent::RequestRedraw(_) | WindowEvent::MouseMotion(_))) {
        *last_input = time.elapsed();
    }
    let is_playing =
        stage.is_some_and(|stage| stage.is_busy() || game.is_some_and(|game| game.has_next_order(&stage, &prefs)));
    clock.is_lively = time.elapsed() < *last_input + LINGER
        || is_playing
        || files.is_kiosk()
        || replay.is_some_and(|replay| replay.is_playing);
    clock.is_resting =
        !clock.is_lively && effects.is_empty() && !lens.is_moving() && !figures.iter().any(Figure::is_moving);
    if !clock.is_resting {
        redraw.write(RequestRedraw);
    }
}
