//! Reviewing each battle in the background as it ends, and keeping the turns that were missed.

use std::sync::mpsc::TryRecvError;
use std::time::Duration;

use bevy::prelude::*;

use super::{Background, Files, Game};
use crate::platform::Errand;
use crate::platform::work::Running;
use crate::record::{FileError, Record};
use crate::rules::war::WarEvent;
use crate::rules::{Event, bare_world};
use crate::tactics::debrief::{self, TurnReview};

/// The debrief of the game that is being played, as far as its last finished battle.
#[derive(Resource, Default)]
pub struct Debriefing {
    pub turns: Vec<TurnReview>,
    /// How much of the record has been looked at. That never ends within a battle.
    steps_seen: usize,
    reviewing: Option<Reviewing>,
    keeping: Option<Background<Result<(), FileError>>>,
}

struct Reviewing {
    errand: Running,
    record: Record,
    keeps_misses: bool,
}

impl Debriefing {
    pub fn is_busy(&self) -> bool {
        self.reviewing.is_some() || self.keeping.is_some()
    }

    fn collect(&mut self, files: &mut Files) {
        if let Some(kept) = self.keeping.as_mut().and_then(Background::take) {
            self.keeping = None;
            files.or_warn(kept);
        }
        let news = self.reviewing.as_ref().map(|reviewing| reviewing.errand.news());
        let Some(news) = news.filter(|news| *news != Err(TryRecvError::Empty)) else { return };
        let Some(Reviewing { record, keeps_misses, .. }) = self.reviewing.take() else { return };
        let Some(turns) = news.ok().and_then(|json| record.parse_in_its_terms::<Vec<TurnReview>>(&json).ok()) else {
            return files.warn("That battle's debrief could not be made.");
        };
        self.turns.extend_from_slice(&turns);
        let home = files.home.clone();
        let keep = move || {
            turns
                .iter()
                .filter_map(|turn| better_game(&record, turn))
                .try_for_each(|solved| home.keep_missed_turn(&solved))
        };
        self.keeping = keeps_misses.then(|| Background::start(Duration::ZERO, keep));
    }

    /// Those of the last battle.
    pub fn latest(&self) -> &[TurnReview] {
        self.battles().next_back().unwrap_or_default()
    }

    pub fn battles(&self) -> impl DoubleEndedIterator<Item = &[TurnReview]> {
        self.turns.chunk_by(|one, next| one.stardate == next.stardate)
    }
}

/// A missed turn as a game of its own, with the better plan played in it.
pub fn better_game(game: &Record, turn: &TurnReview) -> Option<Record> {
    let name = format!("{:.36}, {}", game.setup.scenario.name, turn.when());
    let mut record = Record::from_position(game.setup.for_one_turn(name), *turn.puzzle.clone()?);
    let mut world = bare_world();
    record.resume(&mut world);
    turn.plan.iter().try_for_each(|&order| record.submit(order.into(), &mut world).map(drop)).ok()?;
    Some(record)
}

pub(super) fn follow(mut debriefing: ResMut<Debriefing>, game: Res<Game>, mut files: ResMut<Files>) {
    debriefing.collect(&mut files);
    let (record, scene) = (&game.record, game.record.scene());
    let is_in_battle = scene.engagement.is_some() && scene.turn.ending.is_none();
    if !scene.has_debrief() || files.is_kiosk() || is_in_battle || record.is_mid_turn() || debriefing.is_busy() {
        return;
    }
    let (seen, unseen) = record.steps.split_at(std::mem::replace(&mut debriefing.steps_seen, record.steps.len()));
    let ends_battle = |event: &Event| matches!(event, Event::Ended { .. } | Event::War(WarEvent::BattleEnded { .. }));
    if unseen.iter().flat_map(|step| &step.events).any(ends_battle)
        && let Some(text) = record.to_text()
    {
        let from = seen.iter().filter(|step| step.order.is_some()).count();
        debriefing.reviewing = Some(Reviewing {
            errand: Running::start(REVIEW, format!("{from} {text}"), Duration::ZERO),
            record: record.clone(),
            // The autopilot's misses are not the player's.
            keeps_misses: files.keeps_games() && !record.exclusions.autopilot,
        });
    }
}

/// It is given how many orders to pass over, and then the record.
pub const REVIEW: Errand = Errand {
    name: "review",
    run: |input, listener| {
        let (from, text) = input.split_once(' ').unwrap_or_default();
        if let (Ok(from), Ok(record)) = (from.parse(), Record::parse(text)) {
            listener.tell(&debrief::of(&record.opening, record.orders_and_events(), from));
        }
    },
};
