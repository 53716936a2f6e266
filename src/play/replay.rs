//! Watching a record: its events go to the stage, and no rule runs.

use bevy::prelude::*;

use super::Stage;
use crate::record::Record;
use crate::rules::{Event, Prompt, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Highlight {
    Hit,
    HitTaken,
    Kill,
}

/// A place where the viewer can rest: the start of a turn, or the end of the record.
pub struct Stop {
    pub steps: usize,
    /// The biggest thing that happened since the stop before.
    pub highlight: Option<Highlight>,
}

#[derive(Resource)]
pub struct Replay {
    pub record: Record,
    pub stops: Vec<Stop>,
    pub is_playing: bool,
    pub speed: f32,
    pub reveals: bool,
    position: usize,
    wanted: Option<usize>,
}

impl Replay {
    pub(super) fn new(record: Record) -> Self {
        let player = record.opening.ships.iter().find(|ship| ship.side == Side::Player).map(|ship| ship.id);
        let (mut stops, mut highlight) = (Vec::new(), None);
        for (step, steps) in record.steps.iter().zip(1..) {
            let highlights = step.events.iter().filter_map(|event| match *event {
                Event::Destroyed { .. } => Some(Highlight::Kill),
                Event::Hit { target, .. } => {
                    Some(if Some(target) == player { Highlight::HitTaken } else { Highlight::Hit })
                }
                _ => None,
            });
            highlight = highlight.max(highlights.max());
            let begins_turn =
                matches!(step.events.last(), Some(Event::Prompt { awaiting: Prompt::Move | Prompt::Command }));
            if begins_turn || steps == record.steps.len() {
                stops.push(Stop { steps, highlight: highlight.take() });
            }
        }
        Self { record, stops, is_playing: true, speed: 1.0, reveals: false, position: 0, wanted: None }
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

    pub(super) fn stage(&self) -> Stage {
        let mut stage = Stage::after(&self.record, self.steps_shown());
        stage.reveal(self.reveals);
        stage
    }
}

pub(super) fn feed(mut commands: Commands, mut replay: ResMut<Replay>, mut stage: ResMut<Stage>) {
    let next = replay.position + 1;
    let plays_on = replay.is_playing && !stage.is_busy();
    match replay.wanted.take().or(plays_on.then_some(next)) {
        Some(wanted) if wanted > replay.last() => replay.is_playing = false,
        Some(wanted) if wanted == next && !stage.is_busy() => {
            let from = replay.steps_shown();
            replay.position = next;
            replay.record.steps[from..replay.steps_shown()].iter().for_each(|step| stage.enqueue(&step.events));
        }
        Some(wanted) if wanted != replay.position => {
            replay.position = wanted;
            let stage = replay.stage();
            commands.queue(|world: &mut World| Stage::replace(world, Some(stage)));
        }
        _ => {}
    }
    stage.speed = replay.speed;
    stage.reveal(replay.reveals);
}
