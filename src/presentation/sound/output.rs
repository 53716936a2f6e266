//! Plays the sound files through Bevy's audio.

use std::collections::HashMap;
use std::time::Duration;

use bevy::audio::Volume;
use bevy::prelude::*;
use include_dir::{Dir, include_dir};
use strum::VariantArray;

use super::{PlaySound, Sound};
use crate::play::{Clock, Prefs};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sound");

const LONGEST_EFFECT: Duration = Duration::from_secs(3);
const MOST_AT_ONCE: usize = 16;

#[derive(Resource)]
struct SoundHandles(HashMap<Sound, Handle<AudioSource>>);

/// With no sound device Bevy never finishes a sound, so each is removed by the clock.
#[derive(Component)]
struct Expires(Duration);

#[derive(Component)]
struct Ambience;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, load).add_systems(Last, (play_due, set_ambience));
}

fn file(sound: Sound) -> Option<&'static [u8]> {
    FILES.get_file(format!("{sound}.wav")).map(include_dir::File::contents)
}

fn load(mut commands: Commands, mut sources: ResMut<Assets<AudioSource>>) {
    let load = |&sound: &Sound| Some((sound, sources.add(AudioSource { bytes: file(sound)?.into() })));
    let handles: HashMap<_, _> = Sound::VARIANTS.iter().filter_map(load).collect();
    if let Some(hum) = handles.get(&Sound::Ambience) {
        commands.spawn((
            Name::new("Ambience"),
            Ambience,
            AudioPlayer(hum.clone()),
            PlaybackSettings::LOOP.with_volume(Volume::SILENT),
        ));
    }
    commands.insert_resource(SoundHandles(handles));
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
    mut commands: Commands,
    mut asked: MessageReader<PlaySound>,
    mut waiting: Local<Vec<PlaySound>>,
    handles: Res<SoundHandles>,
    clock: Res<Clock>,
    prefs: Res<Prefs>,
    time: Res<Time<Real>>,
    playing: Query<(Entity, &Expires)>,
) {
    playing
        .iter()
        .filter(|(_, expires)| expires.0 < time.elapsed())
        .for_each(|(entity, _)| commands.entity(entity).try_despawn());
    for &request in asked.read() {
        // Fifty ships that decloak together make one sound, not one fifty times as loud.
        if !waiting.contains(&request) {
            waiting.push(request);
        }
    }
    waiting.iter_mut().for_each(|request| request.delay -= clock.step);
    let due: Vec<_> = waiting.extract_if(.., |request| request.delay <= 0.0).collect();
    for PlaySound { sound, .. } in due.into_iter().take(MOST_AT_ONCE.saturating_sub(playing.iter().len())) {
        if let (Some(source), level @ 0.001..) = (handles.0.get(&sound), volume(sound, &prefs)) {
            let settings = PlaybackSettings::DESPAWN.with_volume(Volume::Linear(level));
            commands.spawn((
                Name::new("Sound"),
                AudioPlayer(source.clone()),
                settings,
                Expires(time.elapsed() + LONGEST_EFFECT),
            ));
        }
    }
}

fn set_ambience(mut hum: Single<&mut AudioSink, With<Ambience>>, prefs: Res<Prefs>) {
    hum.set_volume(Volume::Linear(volume(Sound::Ambience, &prefs)));
}

#[cfg(test)]
mod tests {
    use bevy::audio::{Decodable, Source};

    use super::*;

    fn decibels(level: f32) -> f32 {
        20.0 * level.log10()
    }

    #[test]
    fn every_sound_decodes_is_unclipped_and_is_as_loud_as_the_others() {
        for &sound in Sound::VARIANTS {
            let decoder = AudioSource { bytes: file(sound).unwrap().into() }.decoder();
            let rate = u32::from(decoder.sample_rate()) as usize;
            let samples: Vec<f32> = decoder.collect();
            let peak = decibels(samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak)));
            let windows = samples.windows((rate / 10).min(samples.len())).step_by(32);
            let power =
                windows.map(|window| window.iter().map(|sample| sample * sample).sum::<f32>() / window.len() as f32);
            let loudness = decibels(power.fold(0.0, f32::max).sqrt());
            let wanted = if sound == Sound::Ambience { -26.0 } else { -16.0 };
            assert!(peak <= -1.0, "{sound} peaks at {peak} dBFS");
            assert!((loudness - wanted).abs() <= 1.0, "{sound} is at {loudness} dBFS");
            assert!(
                sound == Sound::Ambience || samples.len() < rate * LONGEST_EFFECT.as_secs() as usize,
                "{sound} would be cut off"
            );
        }
    }
}
