//! Starts each sound at its moment, at the player's volumes.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::prelude::*;

use super::device::Device;
use super::mixer::Mixer;
use super::mood::Mood;
use super::{PlaySound, Sound};
use crate::play::{Clock, Playback, Prefs};
use crate::presentation::is_past_first_frame;

/// A game that is left open falls silent after this long, so that the computer can sleep.
const SILENT_AFTER: Duration = Duration::from_secs(120);

#[derive(Resource)]
struct Output {
    mixer: Arc<Mutex<Mixer>>,
    device: Device,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, open).add_systems(Last, play_due.run_if(is_past_first_frame));
}

fn open(mut commands: Commands) {
    let mixer = Arc::new(Mutex::new(Mixer::new()));
    commands.insert_resource(Output { device: Device::open(Arc::clone(&mixer)), mixer });
}

fn volume(sound: Sound, prefs: &Prefs) -> f32 {
    match sound {
        _ if prefs.muted => 0.0,
        Sound::Ambience => prefs.ambience_volume,
        Sound::Click | Sound::Refuse => prefs.interface_volume,
        // These come every turn, and would wear at full strength.
        Sound::Engines | Sound::Cloak | Sound::Decloak | Sound::Transwarp | Sound::Regenerate => {
            prefs.effects_volume * 0.35
        }
        _ => prefs.effects_volume,
    }
}

fn play_due(
    mut asked: MessageReader<PlaySound>,
    mut waiting: Local<Vec<PlaySound>>,
    output: Res<Output>,
    clock: Res<Clock>,
    (prefs, time, playback): (Res<Prefs>, Res<Time<Real>>, Option<Res<Playback>>),
    mut attended_at: Local<Duration>,
) {
    for &request in asked.read() {
        // Fifty ships that decloak together make one sound, not one fifty times as loud.
        if !waiting.contains(&request) {
            waiting.push(request);
        }
    }
    waiting.iter_mut().for_each(|request| request.delay -= clock.step);
    let mood = playback.map(|playback| Mood::of(&playback.view)).unwrap_or_default();
    let Ok(mut mixer) = output.mixer.lock() else { return };
    let was_audible = mixer.is_audible();
    if clock.is_lively {
        *attended_at = time.elapsed();
    }
    mixer.is_attended = time.elapsed() < *attended_at + SILENT_AFTER;
    for request in waiting.extract_if(.., |request| request.delay <= 0.0) {
        mixer.start(request.sound, request.semitones);
    }
    mixer.music.ask_for(mood);
    mixer.music_volume = if prefs.muted { 0.0 } else { prefs.music_volume };
    mixer.set_volumes(|sound| volume(sound, &prefs));
    if mixer.is_audible() && !was_audible {
        drop(mixer);
        output.device.wake();
    }
}
