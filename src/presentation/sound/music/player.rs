//! Keeps the place in the score, starts the notes of each bar at its bar line, and adds them up.

use super::instrument::{Room, Voice, Waves};
use super::score::Score;
use super::{Mood, SAMPLES_IN_TICK, SECONDS_IN_TICK, Theme, Tick};

/// More than any bar needs, so that the audio thread never allocates.
pub(super) const MOST_VOICES: usize = 96;

pub(super) struct Player {
    /// It is read only at a bar line.
    pub asked: Mood,
    pub voices: Vec<Voice>,
    score: Score,
    waves: Waves,
    room: Room,
    limiter: Limiter,
    theme: Theme,
    /// Counted from the start of the theme, through every repeat.
    next_bar: usize,
    ticks_left_in_bar: usize,
}

impl Player {
    pub fn new(score: Score) -> Self {
        Self {
            asked: Mood::default(),
            voices: Vec::with_capacity(MOST_VOICES),
            score,
            waves: Waves::new(),
            room: Room::new(),
            limiter: Limiter { waiting: Tick::default(), gain: 1.0 },
            theme: Theme::default(),
            next_bar: 0,
            ticks_left_in_bar: 0,
        }
    }

    pub fn next_tick(&mut self) -> Tick {
        if self.ticks_left_in_bar == 0 {
            self.start_bar();
        }
        self.ticks_left_in_bar -= 1;
        let mut tick = Tick::default();
        for voice in &mut self.voices {
            voice.add_to(&mut tick, &self.waves);
        }
        self.voices.retain(|voice| !voice.is_over());
        self.room.add_to(&mut tick);
        self.limiter.pass(tick)
    }

    /// No voice is ever cut short, so neither a change nor a repeat has a seam.
    fn start_bar(&mut self) {
        if self.theme != self.asked.theme {
            (self.theme, self.next_bar) = (self.asked.theme, 0);
        }
        let piece = self.score.piece(self.theme);
        for line in piece.lines.iter().filter(|line| line.from <= self.asked.danger) {
            let volume = 10_f32.powf(line.level / 20.0);
            for note in &line.bar(self.next_bar).notes {
                let (wait, held) = (piece.ticks(note.start), piece.ticks(note.beats));
                self.voices.extend(Voice::of_note(line.instrument, note.pitch.hertz(), volume, wait, held));
            }
        }
        self.next_bar += 1;
        self.ticks_left_in_bar = piece.ticks(piece.beats);
    }
}

/// Turns down the rare moment when many notes crest together. It runs a tick behind, to see them coming.
struct Limiter {
    waiting: Tick,
    gain: f32,
}

impl Limiter {
    /// -9.4 dBFS, which leaves the rest to the effects.
    const CEILING: f32 = 0.34;
    const RECOVERY_IN_TICK: f32 = 0.5 * SECONDS_IN_TICK;

    fn pass(&mut self, next: Tick) -> Tick {
        let peak = self.waiting.iter().chain(&next).fold(Self::CEILING, |peak, sample| sample.abs().max(peak));
        let gain = (self.gain + Self::RECOVERY_IN_TICK).min(Self::CEILING / peak);
        let mut tick = std::mem::replace(&mut self.waiting, next);
        for (nth, sample) in tick.iter_mut().enumerate() {
            *sample *= self.gain + (gain - self.gain) * nth as f32 / SAMPLES_IN_TICK as f32;
        }
        self.gain = gain;
        tick
    }
}
