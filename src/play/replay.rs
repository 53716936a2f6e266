//! Watching a record: its events go to the playback, and no rule runs.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::{Playback, Screen};
use crate::record::{Finished, Record};
use crate::rules::{Event, Prompt, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TimelineMarker {
    Hit,
    HitTaken,
    Kill,
}

/// A place where the viewer can rest: the start of a turn, each action of an Engagement, or the end of the record.
pub struct Stop {
    pub steps: usize,
    /// What happened since the stop before.
    pub markers: BTreeSet<TimelineMarker>,
}

/// Where a replay or a puzzle was opened, and so where leaving it leads.
pub(super) enum Opener {
    Screen(Screen),
    Game(Box<Record>, Option<Finished>),
}

#[derive(Resource)]
pub struct Replay {
    pub(super) opener: Opener,
    pub record: Record,
    pub stops: Vec<Stop>,
    pub is_playing: bool,
    pub speed: f32,
    reveals: bool,
    position: usize,
    wanted: Option<usize>,
}

impl Replay {
    pub(super) fn new(record: Record, opener: Opener) -> Self {
        let player = record.opening.ships.iter().find(|ship| ship.side == Side::Player).map(|ship| ship.id);
        let (mut stops, mut markers) = (Vec::new(), BTreeSet::new());
        for (step, steps) in record.steps.iter().zip(1..) {
            let marked = step.events.iter().filter_map(|event| match *event {
                Event::Destroyed { .. } => Some(TimelineMarker::Kill),
                Event::Hit { target, .. } => {
                    Some(if Some(target) == player { TimelineMarker::HitTaken } else { TimelineMarker::Hit })
                }
                _ => None,
            });
            markers.extend(marked);
            let begins_turn = matches!(
                step.events.last(),
                Some(Event::Prompt {
                    awaiting: Prompt::Move | Prompt::Command | Prompt::Action | Prompt::Course | Prompt::Manoeuvre
                })
            );
            if begins_turn || steps == record.steps.len() {
                stops.push(Stop { steps, markers: std::mem::take(&mut markers) });
            }
        }
        Self { opener, record, stops, is_playing: true, speed: 1.0, reveals: false, position: 0, wanted: None }
    }

    pub fn reveals(&self) -> bool {
        self.reveals
    }

    /// Why hidden ships cannot be shown, if they cannot: the player could go back to the game knowing.
    pub fn reveal_refusal(&self) -> Option<&'static str> {
        self.record.outcome().is_none().then_some("This game is not over, so its hidden ships stay hidden.")
    }

    pub fn toggle_reveal(&mut self) {
        self.reveals ^= self.reveal_refusal().is_none();
    }

    pub fn position(&self) -> usize {
        self.wanted.unwrap_or(self.position)
    }

    pub fn last(&self) -> usize {
        self.stops.len().saturating_sub(1)
    }

    /// How many of the record's steps lead up to the present position.
    pub fn steps_shown(&self) -> usize {
        self.stops.get(self.position).map_or(0, |stop| stop.steps)
    }

    pub fn seek(&mut self, position: usize) {
        self.wanted = Some(position.min(self.last()));
        self.is_playing = false;
    }

    pub(super) fn playback(&self) -> Playback {
        let mut playback = Playback::after(&self.record, self.steps_shown());
        playback.reveal(self.reveals);
        playback
    }
}

pub(super) fn feed(mut commands: Commands, mut replay: ResMut<Replay>, mut playback: ResMut<Playback>) {
    let next = replay.position + 1;
    let plays_on = replay.is_playing && !playback.is_busy();
    match replay.wanted.take().or(plays_on.then_some(next)) {
        Some(wanted) if wanted > replay.last() => replay.is_playing = false,
        Some(wanted) if wanted == next && !playback.is_busy() => {
            let from = replay.steps_shown();
            replay.position = next;
            replay.record.steps[from..replay.steps_shown()].iter().for_each(|step| playback.enqueue(&step.events));
        }
        Some(wanted) if wanted != replay.position => {
            replay.position = wanted;
            let playback = replay.playback();
            commands.queue(|world: &mut World| Playback::replace(world, Some(playback)));
        }
        _ => {}
    }
    playback.speed = replay.speed;
    playback.reveal(replay.reveals);
}
