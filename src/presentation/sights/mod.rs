//! The effects and sounds of each cue.
#![deny(clippy::wildcard_enum_match_arm)]

mod board;
mod flagships;
mod items;
mod map;
mod patrol;
mod ships;
mod stage;
mod weapons;

use bevy::prelude::*;
pub(super) use patrol::sound_red_alert;
use stage::Stage;

use super::{Sound, centre};
use crate::play::StartedEvent;
use crate::play::cues::{Label, Sight};
use crate::words::Tone;

/// Semitones above the first link's note, in a scale in which any two notes go together.
const CHAIN_NOTES: [u8; 8] = [0, 2, 4, 7, 9, 12, 14, 16];
/// From this link on, the chain is counted aloud.
const FIRST_COUNTED: u32 = 3;

pub(super) fn show(mut stage: Stage, mut started_events: MessageReader<StartedEvent>) {
    for StartedEvent { cue, earlier_links, .. } in started_events.read() {
        match &cue.sight {
            Some(Sight::Ship(sight)) => ships::show(sight, &mut stage),
            Some(Sight::Weapon(sight)) => weapons::show(sight, cue, &mut stage),
            Some(Sight::Board(sight)) => board::show(sight, cue.impact, &mut stage),
            Some(Sight::Patrol(sight)) => patrol::show(sight, cue.impact, &mut stage),
            Some(Sight::Map(sight)) => map::show(sight, cue.impact, &mut stage),
            None => {}
        }
        for Label { text, tone, at, delay } in &cue.labels {
            if stage.is_on_screen(*at) {
                stage.fx.float(text.clone(), *tone, centre(*at), *delay);
            }
        }
        if cue.is_link {
            ring_link(*earlier_links, cue.impact, &mut stage);
        }
    }
}

fn ring_link(earlier_links: u32, delay: f32, stage: &mut Stage) {
    stage.fx.note(Sound::Chain, CHAIN_NOTES[(earlier_links as usize).min(CHAIN_NOTES.len() - 1)], delay);
    if let Some(player) = stage.playback.view.player().filter(|_| earlier_links + 1 >= FIRST_COUNTED) {
        stage.fx.float(format!("Chain ×{}", earlier_links + 1), Tone::Debug, centre(player.at), delay);
    }
}
