//! Adds up the sounds that are playing, in mono at 22,050 samples a second.

use std::collections::HashMap;
use std::io::Cursor;

use lewton::inside_ogg::OggStreamReader;

use super::Sound;
use super::files::sound_file;
use super::music::Music;

const MOST_AT_ONCE: usize = 16;
const SAMPLES_IN_FADE: f32 = 44_100.0;

pub(super) struct Mixer {
    /// Each is decoded when it is first heard, which spares the launch.
    samples: HashMap<Sound, Vec<f32>>,
    voices: Vec<Voice>,
    pub music: Music,
    pub music_volume: f32,
    /// While it is false, the ambience and the music fade out.
    pub is_attended: bool,
    /// From 0 to 1.
    background_share: f32,
    samples_filled: usize,
    has_sounded: bool,
}

/// A sound ends when its last sample is played, whatever the game's clock says.
struct Voice {
    sound: Sound,
    /// In samples of its file, of which it plays `rate` for each that is heard.
    played: f64,
    rate: f64,
    volume: f32,
}

impl Mixer {
    pub fn new() -> Self {
        let mut mixer = Self {
            samples: HashMap::new(),
            voices: Vec::new(),
            music: Music::new(),
            music_volume: 0.0,
            is_attended: true,
            background_share: 1.0,
            samples_filled: 0,
            has_sounded: false,
        };
        mixer.start(Sound::Ambience, 0);
        mixer
    }

    /// It is silent until it is given a volume.
    pub fn start(&mut self, sound: Sound, semitones: u8) {
        if self.voices.len() <= MOST_AT_ONCE {
            self.voices.push(Voice { sound, played: 0.0, rate: (f64::from(semitones) / 12.0).exp2(), volume: 0.0 });
        }
    }

    /// An effect that is given none is dropped, since there may be no device open to play it out. So is one that a page has yet to fetch.
    pub fn set_volumes(&mut self, volume: impl Fn(Sound) -> f32) {
        self.voices.retain_mut(|voice| {
            voice.volume = volume(voice.sound);
            if voice.volume > 0.0 && !self.samples.contains_key(&voice.sound) {
                self.samples.extend(decode(voice.sound).map(|samples| (voice.sound, samples)));
            }
            voice.volume > 0.0 && self.samples.contains_key(&voice.sound) || voice.sound == Sound::Ambience
        });
    }

    pub fn drop_effects(&mut self) {
        self.voices.retain(|voice| voice.sound == Sound::Ambience);
    }

    pub fn is_audible(&self) -> bool {
        self.is_attended && self.music_volume > 0.0
            || self
                .voices
                .iter()
                .any(|voice| voice.volume > 0.0 && (self.is_attended || voice.sound != Sound::Ambience))
    }

    /// Whether there has been anything to hear since this was last asked.
    pub fn take_has_sounded(&mut self) -> bool {
        std::mem::take(&mut self.has_sounded)
    }

    pub fn samples_filled(&self) -> usize {
        self.samples_filled
    }

    pub fn fill(&mut self, output: &mut [f32]) {
        output.fill(0.0);
        self.has_sounded |= self.is_audible();
        self.samples_filled = self.samples_filled.wrapping_add(output.len());
        let fade = output.len() as f32 / SAMPLES_IN_FADE;
        self.background_share = (self.background_share + if self.is_attended { fade } else { -fade }).clamp(0.0, 1.0);
        if self.music_volume * self.background_share > 0.0 {
            self.music.add_to(output, self.music_volume * self.background_share);
        }
        self.voices.retain_mut(|voice| {
            let share = if voice.sound == Sound::Ambience { self.background_share } else { 1.0 };
            self.samples.get(&voice.sound).is_none_or(|samples| voice.add_to(output, samples, share))
        });
    }
}

impl Voice {
    /// Returns whether there is more of it to come.
    fn add_to(&mut self, output: &mut [f32], samples: &[f32], share: f32) -> bool {
        for mixed in output {
            if self.sound == Sound::Ambience && self.played >= samples.len() as f64 {
                self.played = 0.0;
            }
            let Some(&sample) = samples.get(self.played as usize) else { return false };
            let next = samples.get(self.played as usize + 1).copied().unwrap_or(0.0);
            *mixed += (sample + (next - sample) * self.played.fract() as f32) * self.volume * share;
            self.played += self.rate;
        }
        true
    }
}

fn decode(sound: Sound) -> Option<Vec<f32>> {
    let bytes = sound_file(&format!("{sound}.ogg"))?;
    let (mut reader, mut samples) = (OggStreamReader::new(Cursor::new(bytes)).ok()?, Vec::new());
    while let Some(channels) = reader.read_dec_packet_generic::<Vec<Vec<f32>>>().ok()? {
        samples.extend(&channels[0]);
    }
    Some(samples)
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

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
    fn the_ambience_keeps_its_length_and_has_no_click_where_it_goes_round() {
        let samples = decode(Sound::Ambience).unwrap();
        assert_eq!(samples.len(), 8 * 22_050);
        let steepest = samples.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f32::max);
        assert!((samples[0] - samples[samples.len() - 1]).abs() <= steepest);
    }

    #[test]
    fn there_is_nothing_to_hear_when_muted_or_long_unattended_but_an_effect_still_sounds() {
        let mut mixer = Mixer::new();
        mixer.start(Sound::Phasers, 0);
        mixer.set_volumes(|_| 0.0);
        assert!(!mixer.is_audible());
        mixer.set_volumes(|_| 1.0);
        assert!(mixer.is_audible());

        mixer.is_attended = false;
        let mut heard = vec![1.0; 3 * 22_050];
        heard.chunks_mut(441).for_each(|period| mixer.fill(period));
        assert!(heard[..22_050].iter().any(|&sample| sample != 0.0), "it fades");
        assert!(!mixer.is_audible() && heard[2 * 22_050 + 441..].iter().all(|&sample| sample == 0.0));
        mixer.start(Sound::Click, 0);
        mixer.set_volumes(|_| 1.0);
        assert!(mixer.is_audible());
    }

    #[test]
    fn twelve_semitones_up_is_every_other_sample() {
        let (mut mixer, samples) = (Mixer::new(), decode(Sound::Chain).unwrap());
        mixer.start(Sound::Chain, 12);
        mixer.set_volumes(|playing| f32::from(playing == Sound::Chain));
        let mut heard = vec![1.0; samples.len() / 2];
        mixer.fill(&mut heard);
        assert!(heard.iter().zip(samples.iter().step_by(2)).all(|(heard, sample)| heard == sample));
    }

    #[test]
    fn an_effect_plays_once_and_the_ambience_goes_round() {
        for (sound, rounds) in [(Sound::Phasers, 1), (Sound::Ambience, 2)] {
            let (mut mixer, samples) = (Mixer::new(), decode(sound).unwrap());
            mixer.start(Sound::Phasers, 0);
            mixer.set_volumes(|playing| f32::from(playing == sound));
            let mut heard = vec![1.0; 2 * samples.len()];
            heard.chunks_mut(441).for_each(|period| mixer.fill(period));
            let mut wanted = samples.repeat(rounds);
            wanted.resize(heard.len(), 0.0);
            assert!(heard == wanted, "{sound}");
        }
    }
}
