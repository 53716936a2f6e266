//! Plays events from a queue, so that the picture follows the rules at a pace that can be read.

use std::collections::VecDeque;
use std::mem::discriminant;

use bevy::prelude::*;

use super::cues::{self, Cue, News};
use super::log::{Log, MOST_LINES};
use super::{Board, Clock, Prefs};
use crate::record::Record;
use crate::rules::war::WarEvent;
use crate::rules::{Event, Phase, Prompt, Rules, Scene, View, Watcher};
use crate::scenario::Scenery;
use crate::words;

/// With more ships than this, only the comings and goings within so many sectors of the player are logged.
const CROWD: usize = 12;
const NEARBY: u32 = 2;
/// What is left of a banner's time once it has been waved away.
const WAVED_AWAY_SECONDS: f32 = 0.1;

/// An event that starts this frame.
#[derive(Message)]
pub struct StartedEvent {
    pub event: Event,
    pub cue: Cue,
    /// How many links the chain had before this event, since the last order.
    pub earlier_links: u32,
}

/// The seconds that are left of the events being shown.
#[derive(Default)]
struct Beat {
    impact: f32,
    end: f32,
    stop: f32,
}

/// The playback's view is new or has changed, so whatever was worked out from it is out of date.
#[derive(bevy::prelude::Event)]
pub struct ViewChanged {
    pub is_first: bool,
}

/// The picture has caught up with the end of the game.
#[derive(bevy::prelude::Event)]
pub struct EndingShown;

/// All that a board is drawn from. It needs a position and any events, and no record.
#[derive(Resource)]
pub struct Playback {
    /// What the player knows at the point that the picture has reached.
    pub view: View,
    pub log: Log,
    pub scenery: Scenery,
    /// How many hits on the player have been shown.
    pub(super) hits_taken: u32,

    pub speed: f32,
    pub is_held: bool,
    /// How much faster than `speed` it plays for now, so that nobody waits on it.
    pub(super) hurry: f32,
    /// What has yet to be announced.
    started_events: Vec<StartedEvent>,
    change: Option<ViewChanged>,
    has_shown_ending: bool,
    has_new_board: bool,
    news: Option<News>,
    /// How many links the chain has had since the last order.
    links: u32,
    watcher: Watcher,
    queue: VecDeque<Event>,
    /// Those that have started, and land at the beat's impact.
    in_flight: Vec<Event>,
    remaining: Beat,
}

impl Playback {
    pub fn new(scene: Scene, scenery: Scenery) -> Self {
        let watcher = Watcher::new(scene);
        let (view, mut log) = (scenery.dress(watcher.view()), Log::default());
        log.say(words::first_line(&view));
        Self {
            log,
            scenery,
            view,
            hits_taken: 0,
            speed: 1.0,
            is_held: false,
            hurry: 1.0,
            started_events: Vec::new(),
            change: Some(ViewChanged { is_first: true }),
            has_shown_ending: false,
            has_new_board: false,
            news: None,
            links: 0,
            watcher,
            queue: VecDeque::new(),
            in_flight: Vec::new(),
            remaining: Beat::default(),
        }
    }

    /// Shows another board, or none. States change at once, so that no frame has half of each.
    pub fn replace(world: &mut World, playback: Option<Self>) {
        world.resource_mut::<NextState<Board>>().set(if playback.is_some() { Board::Shown } else { Board::Absent });
        world.resource_mut::<Messages<StartedEvent>>().clear();
        match playback {
            Some(playback) => world.insert_resource(playback),
            None => {
                world.remove_resource::<Self>();
            }
        }
        world.run_schedule(StateTransition);
    }

    /// The record with this many of its steps already shown.
    pub(super) fn after(record: &Record, steps: usize) -> Self {
        let mut playback = Self::new(record.opening.clone(), record.setup.scenario.scenery);
        let (earlier, recent) = record.steps[..steps].split_at(steps.saturating_sub(MOST_LINES));
        earlier.iter().flat_map(|step| &step.events).for_each(|event| playback.watcher.apply(event));
        recent.iter().flat_map(|step| &step.events).for_each(|event| playback.land(event));
        playback.refresh();
        playback
    }

    /// The log comes from the events, but the position from the snapshot, which play goes on from.
    pub(super) fn at_present(record: &Record) -> Self {
        let mut playback = Self::after(record, record.steps.len());
        playback.jump_to(record.scene().clone());
        playback
    }

    pub fn jump_to(&mut self, scene: Scene) {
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

    /// How fast it plays, against the clock's own pace.
    pub(super) fn pace(&self) -> f32 {
        self.speed * self.hurry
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

    fn refresh(&mut self) {
        let before = std::mem::replace(&mut self.view, self.scenery.dress(self.watcher.view()));
        let board = |view: &View| (view.rules(), view.versus().map(|versus| versus.is_swapped));
        if board(&before) == board(&self.view) {
            self.change.get_or_insert(ViewChanged { is_first: false });
        } else {
            // A War or a match has gone on to its next board. A playback that has yet to be shown has no old one.
            self.has_new_board |= self.change.as_ref().is_none_or(|change| !change.is_first);
            self.change = Some(ViewChanged { is_first: true });
        }
    }

    /// The banner that is up.
    pub fn news(&self) -> Option<&News> {
        self.news.as_ref().filter(|_| self.remaining.end > 0.0)
    }

    pub fn wave_news_away(&mut self) {
        if self.news().is_some() {
            self.remaining.end = self.remaining.end.min(self.remaining.impact.max(WAVED_AWAY_SECONDS));
        }
    }

    /// Whether a War's map and its battle are about to change places. Panels are drawn before the picture moves on,
    /// so what they would write on this board would be seen on the next.
    pub fn is_leaving_board(&self) -> bool {
        let mut coming = self.in_flight.iter().chain(self.queue.front());
        coming.any(|event| matches!(event, Event::War(WarEvent::BattleBegan { .. } | WarEvent::Returned { .. })))
    }

    fn land(&mut self, event: &Event) {
        let player = self.watcher.player().map(|player| player.id);
        self.hits_taken += u32::from(matches!(*event, Event::Hit { target, .. } if Some(target) == player));
        let noticed = self.watcher.notice(event).filter(|noticed| !self.is_distant_traffic(noticed));
        let lines = noticed.map(|noticed| words::narrate(&noticed, &self.watcher));
        lines.into_iter().flatten().for_each(|line| self.log.say(line));
        if matches!(*event, Event::Prompt { awaiting } if !awaiting.is_attack()) {
            self.log.begin_passage();
            self.links = 0;
        }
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
            self.remaining.impact -= seconds;
            self.remaining.end -= seconds;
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
        (self.remaining, self.news) = (Beat::default(), None);
        let mut kind = None;
        while let Some(event) = self.queue.pop_front() {
            let noticed = self.watcher.notice(&event);
            if noticed.is_some()
                && kind.is_some_and(|kind| kind != discriminant(&event) || !self.is_simultaneous(&event))
            {
                return self.queue.push_front(event);
            }
            if let Some(noticed) = noticed {
                let cue = cues::of(&noticed, &self.watcher);
                kind = (cue.end > 0.0).then(|| discriminant(&event));
                self.start(noticed, cue);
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

    fn start(&mut self, event: Event, cue: Cue) {
        let Beat { impact, end, stop } = self.remaining;
        self.remaining = Beat { impact: impact.max(cue.impact), end: end.max(cue.end), stop: stop.max(cue.stop) };
        self.news = cue.news.clone().or(self.news.take());
        let earlier_links = self.links;
        self.links += u32::from(cue.is_link);
        self.started_events.push(StartedEvent { event, cue, earlier_links });
    }
}

pub(super) fn tick(
    time: Res<Time<Real>>,
    prefs: Res<Prefs>,
    playback: Option<ResMut<Playback>>,
    mut clock: ResMut<Clock>,
) {
    clock.tick(time.delta_secs(), playback.as_ref().map_or(1.0, |playback| playback.pace()), &prefs);
    if let Some(mut playback) = playback {
        let stopped = playback.remaining.stop.min(clock.step);
        playback.remaining.stop -= stopped;
        clock.step -= stopped;
    }
}

pub(super) fn play(
    mut commands: Commands,
    mut playback: ResMut<Playback>,
    clock: Res<Clock>,
    mut started_events: MessageWriter<StartedEvent>,
) {
    playback.advance(clock.step);
    started_events.write_batch(playback.started_events.drain(..));
    if std::mem::take(&mut playback.has_new_board) {
        commands.queue(|world: &mut World| {
            world.resource_mut::<NextState<Board>>().set(Board::Shown);
            world.run_schedule(StateTransition);
        });
    }
    if let Some(change) = playback.change.take() {
        commands.trigger(change);
    }
    if playback.view.turn().ending.is_some()
        && !playback.is_busy()
        && !std::mem::replace(&mut playback.has_shown_ending, true)
    {
        commands.trigger(EndingShown);
    }
}
