//! Plays events from a queue, so that the picture follows the rules at a pace that can be read.

use std::collections::VecDeque;
use std::mem::discriminant;
use std::sync::atomic::{AtomicU64, Ordering};

use bevy::prelude::*;

use super::{Prefs, Timing};
use crate::record::Record;
use crate::rules::{Event, Phase, Prompt, Rules, Scene, Ship, View, Watcher};
use crate::scenario::Setup;
use crate::words::{self, Line};

const LOG_LINES: usize = 150;
const CROWD: usize = 12;
const NEARBY: u32 = 2;
/// How much faster events play while the player's next input is waiting on them.
const HURRY: f32 = 5.0;

/// The time that animation runs on.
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

/// An event that starts this frame, with the ships in it as they were just before, if in sight.
pub struct Cue {
    pub event: Event,
    pub timing: Timing,
    pub actor: Option<Ship>,
    pub target: Option<Ship>,
}

#[derive(Resource)]
pub struct Stage {
    pub setup: Setup,
    /// What the player knows at the point that the picture has reached.
    pub view: View,
    pub log: VecDeque<Line>,
    pub cues: Vec<Cue>,
    /// Differs between any two stages, so that sprites know when to start afresh.
    pub id: u64,
    /// Counts changes of `view`, for whatever is worked out from it.
    pub revision: u64,
    pub speed: f32,
    pub is_held: bool,
    hurries: bool,
    watcher: Watcher,
    queue: VecDeque<Event>,
    in_flight: Vec<Event>,
    remaining: Timing,
}

impl Stage {
    /// The record with this many of its steps already shown.
    pub fn after(record: &Record, steps: usize) -> Self {
        static STAGES: AtomicU64 = AtomicU64::new(1);
        let watcher = Watcher::new(record.opening.clone());

        let mut stage = Self {
            setup: record.setup.clone(),
            view: watcher.view(),
            log: VecDeque::from([words::first_line(&watcher.view())]),
            cues: Vec::new(),
            id: STAGES.fetch_add(1, Ordering::Relaxed),
            revision: 0,
            speed: 1.0,
            is_held: false,
            hurries: false,
            watcher,
            queue: VecDeque::new(),
            in_flight: Vec::new(),
            remaining: Timing::default(),
        };
        let (earlier, recent) = record.steps[..steps].split_at(steps.saturating_sub(LOG_LINES));
        earlier.iter().flat_map(|step| &step.events).for_each(|event| stage.watcher.apply(event));
        recent.iter().flat_map(|step| &step.events).for_each(|event| stage.land(event));
        stage.refresh();
        stage
    }

    /// The log comes from the events, but the position from the snapshot, which play goes on from.
    pub fn at_present(record: &Record) -> Self {
        let mut stage = Self::after(record, record.steps.len());
        stage.jump_to(record.scene().clone());
        stage
    }

    fn jump_to(&mut self, scene: Scene) {
        self.watcher = Watcher::new(scene);
        self.refresh();
    }

    pub fn rules(&self) -> Rules {
        self.view.rules()
    }

    pub fn enqueue(&mut self, events: &[Event]) {
        self.queue.extend(events.iter().cloned());
    }

    pub fn is_busy(&self) -> bool {
        !self.queue.is_empty() || !self.in_flight.is_empty() || self.remaining.end > 0.0
    }

    /// The prompt, once the picture has caught up with it.
    pub fn prompt(&self) -> Option<Prompt> {
        self.view.turn().awaiting.filter(|_| !self.is_busy())
    }

    pub fn hurry(&mut self, hurries: bool) {
        self.hurries = hurries;
    }

    pub fn is_revealing(&self) -> bool {
        self.watcher.reveal
    }

    pub fn reveal(&mut self, reveal: bool) {
        if self.watcher.reveal != reveal {
            self.watcher.reveal = reveal;
            self.refresh();
        }
    }

    pub fn say(&mut self, line: Line) {
        if self.log.len() == LOG_LINES {
            self.log.pop_front();
        }
        self.log.push_back(line);
    }

    fn refresh(&mut self) {
        self.view = self.watcher.view();
        self.revision += 1;
    }

    fn land(&mut self, event: &Event) {
        let noticed = self.watcher.notice(event).filter(|noticed| !self.is_distant_traffic(noticed));
        let lines = noticed.map(|noticed| words::narrate(&noticed, &self.watcher));
        lines.into_iter().flatten().for_each(|line| self.say(line));
        self.watcher.apply(event);
    }

    /// In a great fleet, far-off comings and goings would push everything else out of the log.
    fn is_distant_traffic(&self, event: &Event) -> bool {
        let at = match *event {
            _ if self.view.ships().len() + self.view.contacts.len() <= CROWD => return false,
            Event::Moved { to, .. } => Some(to),
            Event::Decloaked { ship } => self.watcher.surfacing(ship),
            _ => None,
        };
        at.zip(self.watcher.player()).is_some_and(|(at, player)| at.steps_to(player.at) > NEARBY)
    }

    fn advance(&mut self, mut seconds: f32) {
        let mut has_changed = false;
        // A long frame may cover several beats.
        loop {
            self.remaining = Timing { impact: self.remaining.impact - seconds, end: self.remaining.end - seconds };
            if self.remaining.impact <= 0.0 && !self.in_flight.is_empty() {
                std::mem::take(&mut self.in_flight).iter().for_each(|event| self.land(event));
                has_changed = true;
            }
            if self.remaining.end > 0.0 || self.queue.is_empty() || self.is_held {
                break;
            }
            seconds = seconds.min(-self.remaining.end);
            self.begin_beat();
            has_changed = true;
        }
        if has_changed {
            self.refresh();
        }
    }

    /// Starts the next event that takes time, and those like it that happen with it.
    /// What the player cannot notice takes none, so not even a pause gives a cloak away.
    fn begin_beat(&mut self) {
        self.remaining = Timing::default();
        let mut kind = None;
        while let Some(event) = self.queue.pop_front() {
            let noticed = self.watcher.notice(&event);
            if noticed.is_some()
                && kind.is_some_and(|kind| kind != discriminant(&event) || !self.is_simultaneous(&event))
            {
                return self.queue.push_front(event);
            }
            if let Some(noticed) = noticed {
                let timing = Timing::of(&noticed, &self.watcher);
                self.remaining = Timing {
                    impact: self.remaining.impact.max(timing.impact),
                    end: self.remaining.end.max(timing.end),
                };
                kind = (timing.end > 0.0).then(|| discriminant(&event));
                self.cue(noticed, timing);
            }
            if self.remaining.impact > 0.0 {
                self.in_flight.push(event);
            } else {
                self.land(&event);
            }
        }
    }

    fn is_simultaneous(&self, event: &Event) -> bool {
        use Event::{Cloaked, Decloaked, Moved, Regenerated, Reinforced};
        matches!(event, Moved { .. } | Decloaked { .. } | Cloaked { .. } | Regenerated { .. } | Reinforced { .. })
            || self.watcher.phase() == Phase::Exchange
    }

    fn cue(&mut self, event: Event, timing: Timing) {
        use Event::*;
        let (actor, target) = match event {
            Hit { attacker, target, .. } => (attacker, Some(target)),
            Missed { attacker, .. } => (Some(attacker), None),
            Moved { ship, .. } | Cloaked { ship } | Regenerated { ship, .. } | Destroyed { ship, .. } => {
                (Some(ship), None)
            }
            _ => (self.watcher.player().map(|player| player.id), None),
        };
        let [actor, target] = [actor, target].map(|id| self.watcher.ship(id?).cloned());
        self.cues.push(Cue { event, timing, actor, target });
    }
}

pub(super) fn tick(time: Res<Time<Real>>, prefs: Res<Prefs>, stage: Option<Res<Stage>>, mut clock: ResMut<Clock>) {
    // The first delta after a rest is the whole length of the rest.
    let seconds = if clock.is_resting { 0.0 } else { time.delta_secs().min(0.25) };
    let pace = stage.map_or(1.0, |stage| stage.speed * if stage.hurries { HURRY } else { 1.0 });
    clock.step = seconds * prefs.animation_speed * clock.speed * pace;
    if clock.is_lively && !prefs.reduced_motion {
        clock.ambient = (clock.ambient + seconds) % 3600.0;
    }
}

pub(super) fn play(mut stage: ResMut<Stage>, clock: Res<Clock>) {
    stage.cues.clear();
    stage.advance(clock.step);
}
