//! The time that animation runs on.

use bevy::prelude::*;

use super::Prefs;

#[derive(Resource)]
pub struct Clock {
    /// This frame's step in seconds, at the present speed.
    pub step: f32,
    /// Seconds of idle motion so far.
    pub ambient: f32,
    /// Whether anyone or anything is at work. If not, idle motion stops.
    pub is_lively: bool,
    /// Whether the last effect is over too, so that no more frames are drawn.
    pub is_resting: bool,
    /// On top of the player's setting, for the kiosk and benchmarks.
    pub speed: f32,
}

impl Default for Clock {
    fn default() -> Self {
        Self { step: 0.0, ambient: 0.0, is_lively: true, is_resting: false, speed: 1.0 }
    }
}

impl Clock {
    pub(super) fn tick(&mut self, elapsed: f32, pace: f32, prefs: &Prefs) {
        // The first delta after a rest is the whole length of the rest.
        let seconds = if self.is_resting { 0.0 } else { elapsed.min(0.25) };
        self.step = seconds * prefs.animation_speed * self.speed * pace;
        if self.is_lively && !prefs.reduced_motion {
            self.ambient = (self.ambient + seconds) % 3600.0;
        }
    }
}
