//! Reviewing each battle on another thread as it ends, and keeping the turns that were missed.

use std::time::Duration;

use bevy::prelude::*;

use super::{Background, Files, Game};
use crate::record::{FileError, Home, Record};
use crate::rules::war::WarEvent;
use crate::rules::{Event, bare_world};
use crate::tactics::debrief::{self, TurnReview};

/// The debrief of the game that is being played, as far as its last finished battle.
#[derive(Resource, Default)]
pub struct Debriefing {
    pub turns: Vec<TurnReview>,
    /// How much of the record has been looked at.
    steps: usize,
    orders: usize,
    work: Option<Background<(Vec<TurnReview>, Result<(), FileError>)>>,
}

impl Debriefing {
    pub fn is_busy(&self) -> bool {
        self.work.is_some()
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
    if let Some((turns, kept)) = debriefing.work.as_mut().and_then(Background::take) {
        debriefing.turns.extend(turns);
        debriefing.work = None;
        files.or_warn(kept);
    }
    let (record, scene) = (&game.record, game.record.scene());
    let is_in_battle = scene.engagement.is_some() && scene.turn.ending.is_none();
    let has_debrief = scene.has_debrief() && !files.is_kiosk();
    if !has_debrief || is_in_battle || record.is_mid_turn() || debriefing.is_busy() {
        return;
    }
    let unseen = &record.steps[std::mem::replace(&mut debriefing.steps, record.steps.len())..];
    let ends_battle = |event: &Event| matches!(event, Event::Ended { .. } | Event::War(WarEvent::BattleEnded { .. }));
    if unseen.iter().flat_map(|step| &step.events).any(ends_battle) {
        let orders = record.steps.iter().filter(|step| step.order.is_some()).count();
        let from = std::mem::replace(&mut debriefing.orders, orders);
        // The autopilot's misses are not the player's.
        let home = (files.keeps_games() && !record.exclusions.autopilot).then(|| files.home.clone());
        let record = record.clone();
        debriefing.work = Some(Background::start(Duration::ZERO, move || review(&record, from, home)));
    }
}

fn review(record: &Record, from: usize, home: Option<Home>) -> (Vec<TurnReview>, Result<(), FileError>) {
    let turns = debrief::of(&record.opening, record.orders_and_events(), from);
    let keep = |home: Home| {
        turns.iter().filter_map(|turn| better_game(record, turn)).try_for_each(|solved| home.keep_missed_turn(&solved))
    };
    let kept = home.map_or(Ok(()), keep);
    (turns, kept)
}
