//! The music, synthesised as it plays from the score in `assets/sound/music.toml`.

mod instrument;
mod player;
mod score;
#[cfg(test)]
mod tests;

use super::mood::{Danger, Mood, Theme};
use player::Player;
use score::Score;

const SAMPLES_IN_SECOND: f32 = 22_050.0;
/// Notes and bars start on a tick, and the music is made a tick at a time, whatever the device asks for.
const SAMPLES_IN_TICK: usize = 32;
const SECONDS_IN_TICK: f32 = SAMPLES_IN_TICK as f32 / SAMPLES_IN_SECOND;

type Tick = [f32; SAMPLES_IN_TICK];

pub(super) struct Music {
    player: Player,
    tick: Tick,
    /// How many samples of `tick` have been handed out.
    heard: usize,
}

impl Music {
    pub fn new() -> Self {
        Self { player: Player::new(Score::built_in()), tick: Tick::default(), heard: SAMPLES_IN_TICK }
    }

    /// It takes effect at the next bar line. A new theme starts from its first bar, and a new danger keeps the place.
    pub fn ask_for(&mut self, mood: Mood) {
        self.player.asked = mood;
    }

    pub fn add_to(&mut self, output: &mut [f32], volume: f32) {
        for mixed in output {
            if self.heard == SAMPLES_IN_TICK {
                (self.tick, self.heard) = (self.player.next_tick(), 0);
            }
            *mixed += self.tick[self.heard] * volume;
            self.heard += 1;
        }
    }
}
