//! What a note sounds like: each instrument is two waves that swell and fade at their own speeds, heard in a room.

use std::array;
use std::f32::consts::TAU;

use strum::VariantArray;

use super::{SAMPLES_IN_SECOND, SAMPLES_IN_TICK, SECONDS_IN_TICK, Tick};

#[derive(Clone, Copy, Debug, serde::Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub(super) enum Instrument {
    Bass,
    Bell,
    Drum,
    Flute,
    Harp,
    Horn,
    Pulse,
    Reed,
    Strings,
}

/// Times are in seconds.
pub(super) struct Tone {
    /// The strength of each, from the fundamental up.
    pub harmonics: &'static [f32],
    /// Times the pitch of the note. A little off 1, it beats against the other tone.
    pub tuning: f32,
    attack: f32,
    /// It loses two thirds in this long.
    decay: f32,
    /// From the written end of the note to silence.
    release: f32,
}

impl Instrument {
    pub fn tones(self) -> [Tone; 2] {
        let tone = |harmonics, tuning, attack, decay, release| Tone { harmonics, tuning, attack, decay, release };
        match self {
            // Its overtones carry it on small speakers.
            Self::Bass => {
                [tone(&[0.8, 0.6, 0.3], 1.0, 0.12, 8.0, 0.45), tone(&[0.0, 0.2, 0.2, 0.2], 1.0, 0.05, 1.5, 0.3)]
            }
            Self::Bell => {
                [tone(&[1.0, 0.1], 1.0, 0.006, 0.9, 0.9), tone(&[0.0, 0.3, 0.12, 0.03], 1.002, 0.004, 0.25, 0.5)]
            }
            // A kettledrum's skin also rings halfway between the harmonics of its note.
            Self::Drum => [
                tone(&[0.8, 0.4], 0.99, 0.008, 0.4, 0.6),
                tone(&[0.0, 0.0, 0.45, 0.0, 0.3, 0.15, 0.15, 0.0, 0.1], 0.497, 0.005, 0.16, 0.3),
            ],
            Self::Flute => [tone(&[1.0, 0.12], 1.0, 0.12, 6.0, 0.35), tone(&[0.14, 0.08, 0.05], 1.006, 0.6, 4.0, 0.3)],
            Self::Harp => [
                tone(&[1.0, 0.25], 1.0, 0.006, 0.9, 0.6),
                tone(&[0.0, 0.3, 0.25, 0.12, 0.06, 0.03], 1.0, 0.005, 0.22, 0.3),
            ],
            // It brightens as the breath builds.
            Self::Horn => [
                tone(&[0.9, 0.35, 0.1], 1.0, 0.08, 6.0, 0.3),
                tone(&[0.1, 0.2, 0.25, 0.16, 0.08, 0.04], 1.002, 0.3, 2.5, 0.2),
            ],
            Self::Pulse => [
                tone(&[1.0, 0.0, 0.15], 1.0, 0.008, 0.35, 0.2),
                tone(&[0.0, 0.0, 0.2, 0.0, 0.18, 0.0, 0.1], 1.0, 0.006, 0.09, 0.1),
            ],
            Self::Reed => [
                tone(&[0.9, 0.05, 0.35, 0.03, 0.1], 1.0, 0.06, 5.0, 0.22),
                tone(&[0.12, 0.15, 0.0, 0.08, 0.0, 0.03], 1.005, 0.4, 3.0, 0.2),
            ],
            Self::Strings => [
                tone(&[0.9, 0.35, 0.2, 0.1, 0.06, 0.03], 0.9995, 0.7, 20.0, 0.9),
                tone(&[0.25, 0.2, 0.12, 0.07, 0.04, 0.03, 0.02], 1.003, 1.2, 20.0, 0.8),
            ],
        }
    }
}

impl Tone {
    /// From 0 to 1, `age` seconds into a note that is `held` for so many.
    fn strength(&self, age: f32, held: f32) -> f32 {
        ease(age / self.attack) * (-age / self.decay).exp() * ease(1.0 - (age - held) / self.release)
    }
}

fn ease(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

const POINTS_IN_WAVE: usize = 512;
/// A phase is a `u32` that wraps once a cycle. This much of it lies between two points of a wave.
const PHASE_IN_POINT: u32 = u32::MAX / POINTS_IN_WAVE as u32 + 1;

/// One cycle, and its first point again.
type Wave = [f32; POINTS_IN_WAVE + 1];

/// The waves of each instrument's tones, so that playing takes no sines.
pub(super) struct Waves(Vec<[Wave; 2]>);

impl Waves {
    pub fn new() -> Self {
        let sine: Wave = array::from_fn(|point| (TAU * point as f32 / POINTS_IN_WAVE as f32).sin());
        // Harmonics that start out of step sound the same, and add up to a lower peak.
        let harmonic = |nth: usize, point: usize| sine[(nth * point + nth * nth * POINTS_IN_WAVE / 8) % POINTS_IN_WAVE];
        let wave = |tone: Tone| {
            array::from_fn(|point| {
                (1..).zip(tone.harmonics).map(|(nth, strength)| strength * harmonic(nth, point)).sum()
            })
        };
        Self(Instrument::VARIANTS.iter().map(|instrument| instrument.tones().map(wave)).collect())
    }
}

/// One tone of a note that is sounding.
pub(super) struct Voice {
    instrument: Instrument,
    /// Which of the instrument's two it is.
    nth: usize,
    tone: Tone,
    phase: u32,
    phase_in_sample: u32,
    volume: f32,
    /// Where the last tick left it.
    gain: f32,
    /// In seconds, and below zero while it waits for its beat.
    age: f32,
    held: f32,
}

impl Voice {
    /// It starts `wait` ticks from now, and is `held` for so many.
    pub fn of_note(
        instrument: Instrument,
        hertz: f32,
        volume: f32,
        wait: usize,
        held: usize,
    ) -> impl Iterator<Item = Self> {
        instrument.tones().into_iter().enumerate().map(move |(nth, tone)| Self {
            instrument,
            nth,
            phase: 0,
            phase_in_sample: (hertz * tone.tuning / SAMPLES_IN_SECOND * u32::MAX as f32) as u32,
            tone,
            volume,
            gain: 0.0,
            age: -(wait as f32) * SECONDS_IN_TICK,
            held: held as f32 * SECONDS_IN_TICK,
        })
    }

    pub fn is_over(&self) -> bool {
        self.age >= self.held + self.tone.release
    }

    pub fn add_to(&mut self, tick: &mut Tick, waves: &Waves) {
        self.age += SECONDS_IN_TICK;
        if self.age <= 0.0 {
            return;
        }
        let wave = &waves.0[self.instrument as usize][self.nth];
        let slope = (self.volume * self.tone.strength(self.age, self.held) - self.gain) / SAMPLES_IN_TICK as f32;
        for mixed in tick {
            let point = (self.phase / PHASE_IN_POINT) as usize;
            let between = (self.phase % PHASE_IN_POINT) as f32 / PHASE_IN_POINT as f32;
            *mixed += self.gain * (wave[point] + between * (wave[point + 1] - wave[point]));
            self.phase = self.phase.wrapping_add(self.phase_in_sample);
            self.gain += slope;
        }
    }
}

/// Four echoes that feed one another, and lose their treble as they go.
pub(super) struct Room([Echo; 4]);

struct Echo {
    samples: Vec<f32>,
    oldest: usize,
    dulled: f32,
}

impl Room {
    /// In samples. They are primes, so that the echoes seldom coincide.
    const DELAYS: [usize; 4] = [887, 1223, 1619, 2053];
    /// What is left after each pass, which makes a tail of about two seconds.
    const KEPT: f32 = 0.8;
    const BRIGHTNESS: f32 = 0.55;
    const WET: f32 = 0.13;

    pub fn new() -> Self {
        Self(Self::DELAYS.map(|delay| Echo { samples: vec![0.0; delay], oldest: 0, dulled: 0.0 }))
    }

    pub fn add_to(&mut self, tick: &mut Tick) {
        for sample in tick {
            let mut sum = 0.0;
            for echo in &mut self.0 {
                echo.dulled += Self::BRIGHTNESS * (echo.samples[echo.oldest] - echo.dulled);
                sum += echo.dulled;
            }
            for echo in &mut self.0 {
                // Taking half the sum from each of four mixes them without adding energy.
                echo.samples[echo.oldest] = *sample + Self::KEPT * (echo.dulled - sum / 2.0);
                echo.oldest = if echo.oldest + 1 == echo.samples.len() { 0 } else { echo.oldest + 1 };
            }
            *sample += Self::WET * sum;
        }
    }
}
