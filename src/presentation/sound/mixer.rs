//! Adds up the sounds that are playing, in mono at 22,050 samples a second.

use std::collections::HashMap;

use include_dir::{Dir, include_dir};
use maudio::data_source::sources::decoder::{DecoderBuilder, DecoderOps};
use strum::VariantArray;

use super::Sound;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sound");

const MOST_AT_ONCE: usize = 16;

pub(super) struct Mixer {
    samples: HashMap<Sound, Vec<f32>>,
    voices: Vec<Voice>,
}

/// A sound ends when its last sample is played, whatever the game's clock says.
struct Voice {
    sound: Sound,
    played: usize,
    volume: f32,
}

impl Mixer {
    pub fn new() -> Self {
        let samples = Sound::VARIANTS.iter().map(|&sound| (sound, decode(sound).unwrap_or_default())).collect();
        let mut mixer = Self { samples, voices: Vec::new() };
        mixer.start(Sound::Ambience);
        mixer
    }

    /// It is silent until it is given a volume.
    pub fn start(&mut self, sound: Sound) {
        if self.voices.len() <= MOST_AT_ONCE {
            self.voices.push(Voice { sound, played: 0, volume: 0.0 });
        }
    }

    pub fn set_volumes(&mut self, volume: impl Fn(Sound) -> f32) {
        self.voices.iter_mut().for_each(|voice| voice.volume = volume(voice.sound));
    }

    pub fn fill(&mut self, output: &mut [f32]) {
        output.fill(0.0);
        self.voices.retain_mut(|voice| {
            let (samples, loops) = (&self.samples[&voice.sound], voice.sound == Sound::Ambience);
            let again = if loops { samples.as_slice() } else { &[] };
            for (mixed, sample) in output.iter_mut().zip(samples[voice.played..].iter().chain(again.iter().cycle())) {
                *mixed += sample * voice.volume;
            }
            let played = voice.played + output.len();
            voice.played = played % samples.len().max(1);
            loops || played < samples.len()
        });
    }
}

fn decode(sound: Sound) -> Option<Vec<f32>> {
    let bytes = FILES.get_file(format!("{sound}.wav"))?.contents();
    let mut decoder = DecoderBuilder::new_f32().from_memory(bytes).ok()?;
    let length = decoder.length_pcm().ok()?;
    Some(decoder.read_pcm_frames(length).ok()?.as_ref().to_vec())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decibels(level: f32) -> f32 {
        20.0 * level.log10()
    }

    #[test]
    fn every_sound_decodes_is_unclipped_and_is_as_loud_as_the_others() {
        for &sound in Sound::VARIANTS {
            let samples = decode(sound).unwrap();
            let peak = decibels(samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak)));
            let windows = samples.windows(samples.len().min(2205)).step_by(32);
            let power =
                windows.map(|window| window.iter().map(|sample| sample * sample).sum::<f32>() / window.len() as f32);
            let loudness = decibels(power.fold(0.0, f32::max).sqrt());
            let wanted = if sound == Sound::Ambience { -26.0 } else { -16.0 };
            assert!(peak <= -1.0, "{sound} peaks at {peak} dBFS");
            assert!((loudness - wanted).abs() <= 1.0, "{sound} is at {loudness} dBFS");
        }
    }

    #[test]
    fn an_effect_plays_once_and_the_ambience_goes_round() {
        for (sound, rounds) in [(Sound::Phasers, 1), (Sound::Ambience, 2)] {
            let (mut mixer, samples) = (Mixer::new(), decode(sound).unwrap());
            mixer.start(Sound::Phasers);
            mixer.set_volumes(|playing| f32::from(playing == sound));
            let mut heard = vec![1.0; 2 * samples.len()];
            heard.chunks_mut(441).for_each(|period| mixer.fill(period));
            let mut wanted = samples.repeat(rounds);
            wanted.resize(heard.len(), 0.0);
            assert!(heard == wanted, "{sound}");
        }
    }
}
