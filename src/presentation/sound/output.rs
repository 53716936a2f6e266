//! Plays sounds through miniaudio, which finds the system's sound library at run time. With none, there is silence.

use std::sync::{Arc, Mutex, mpsc};
use std::thread;

use bevy::prelude::*;
use maudio::audio::sample_rate::SampleRate;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use super::mixer::Mixer;
use super::{PlaySound, Sound};
use crate::play::{Clock, Prefs};

#[derive(Resource)]
struct Output {
    mixer: Arc<Mutex<Mixer>>,
    /// Dropping it closes the device.
    _keep_open: mpsc::Sender<()>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, open).add_systems(Last, play_due);
}

fn open(mut commands: Commands) {
    let (mixer, (keep_open, closing)) = (Arc::new(Mutex::new(Mixer::new())), mpsc::channel());
    commands.insert_resource(Output { mixer: Arc::clone(&mixer), _keep_open: keep_open });
    // A sound server can be slow to answer, and the window must not wait for it.
    thread::spawn(move || -> maudio::MaResult<()> {
        let mut device =
            DeviceBuilder::playback().f32().playback_channels(1).sample_rate(SampleRate::Sr22050).with_callback(
                move |_, samples| {
                    if let Ok(mut mixer) = mixer.lock() {
                        mixer.fill(samples);
                    }
                },
            )?;
        device.device_start()?;
        closing.recv().ok();
        Ok(())
    });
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
    prefs: Res<Prefs>,
) {
    for &request in asked.read() {
        // Fifty ships that decloak together make one sound, not one fifty times as loud.
        if !waiting.contains(&request) {
            waiting.push(request);
        }
    }
    waiting.iter_mut().for_each(|request| request.delay -= clock.step);
    let Ok(mut mixer) = output.mixer.lock() else { return };
    waiting.extract_if(.., |request| request.delay <= 0.0).for_each(|request| mixer.start(request.sound));
    mixer.set_volumes(|sound| volume(sound, &prefs));
}
