//! Writing a record file. Each step is encoded once, however often the game is saved.

use std::path::Path;

use serde::Serialize;

use super::format::StoredScenario;
use super::game::{EarlierRules, Handover, Origin, Serial};
use super::kinds::RECORD;
use super::label::Label;
use super::seed::StoredSeed;
use super::{Fault, FileError, GameId, Record, ScoreExclusions, Step, disk};
use crate::rules::{Scene, Snapshot};
use crate::scenario::Setup;

impl Record {
    /// Replaces whatever is at `path`, atomically.
    pub fn write(&self, path: &Path) -> Result<(), FileError> {
        let label = self.identity.map(|game| Label::now(&self.setup.scenario.name, Some(game)));
        self.write_labelled(path, label.as_ref())
    }

    /// What its file would hold. `None` in the middle of a turn.
    pub fn to_text(&self) -> Option<String> {
        let mut record_text = RecordText::default();
        record_text.add(ChangeTracker::default().catch_up(self)?);
        Some(record_text.parts("").concat())
    }

    /// For a file in the home, whose folder may not be there yet.
    pub(super) fn keep(&self, path: &Path, label: &Label) -> Result<(), FileError> {
        disk::make_folder_for(path)?;
        self.write_labelled(path, Some(label))
    }

    fn write_labelled(&self, path: &Path, label: Option<&Label>) -> Result<(), FileError> {
        let changes = ChangeTracker::default().catch_up(self).ok_or_else(|| Fault::MidTurn.in_file(path))?;
        let mut record_text = RecordText::default();
        record_text.add(changes);
        record_text.write(path, label)
    }
}

/// How much of which game has been handed to a `RecordText`.
#[derive(Default)]
pub(super) struct ChangeTracker {
    steps: usize,
    last: Option<Serial>,
}

/// What a `RecordText` lacks. It owns its data, so that it can go to another thread.
pub(super) struct RecordChanges {
    /// Present when this is not the game that the `RecordText` was following.
    pub start: Option<Start>,
    pub steps: Vec<Step>,
    exclusions: ScoreExclusions,
    handover: Option<Handover>,
    earlier: Option<EarlierRules>,
    present: Snapshot,
}

pub(super) struct Start {
    pub setup: Setup,
    pub origin: Option<Origin>,
    pub identity: Option<GameId>,
    opening: Scene,
}

impl ChangeTracker {
    /// `None` in the middle of a turn, since no snapshot holds an order that is under way.
    pub fn catch_up(&mut self, record: &Record) -> Option<RecordChanges> {
        if record.is_mid_turn() {
            return None;
        }
        let is_same_game = self.last.is_some() && record.serials.get(self.steps - 1) == self.last.as_ref();
        let new_steps = record.steps.get(self.steps..).filter(|_| is_same_game);
        *self = Self { steps: record.serials.len(), last: record.serials.last().copied() };
        let start = || Start {
            setup: record.setup.clone(),
            origin: record.origin.clone(),
            identity: record.identity,
            opening: record.opening.clone(),
        };
        Some(RecordChanges {
            start: new_steps.is_none().then(start),
            steps: new_steps.unwrap_or(&record.steps).to_vec(),
            exclusions: record.exclusions,
            handover: record.handover.clone(),
            earlier: record.earlier.clone(),
            present: record.present.clone(),
        })
    }
}

/// A record's JSON in pieces, with a line to each field and each step.
#[derive(Default)]
pub(super) struct RecordText {
    head: String,
    steps: String,
    tail: String,
}

impl RecordText {
    pub fn add(&mut self, changes: RecordChanges) {
        if let Some(Start { setup: Setup { scenario, options, seed }, opening, .. }) = changes.start {
            let (revision, modded) = (scenario.rules().rule_set().revision, &scenario.content.modded);
            let scenario = StoredScenario {
                id: scenario.id.clone(),
                name: scenario.name.clone(),
                source: scenario.source.clone(),
            };
            self.head = json(&RECORD.header()).trim_end_matches('}').to_owned()
                + &field("revision", &revision)
                + &field_if_any("mod", modded)
                + &field("scenario", &scenario)
                + &field("options", &options)
                + &field("seed", &StoredSeed(seed))
                + &field("opening", &opening)
                + ",\n\"steps\":[";
            self.steps.clear();
        }
        for step in &changes.steps {
            self.steps += if self.steps.is_empty() { "\n" } else { ",\n" };
            self.steps += &json(step);
        }
        self.tail = "\n]".to_owned()
            + &field("marks", &changes.exclusions)
            + &field("handover", &changes.handover)
            + &field_if_any("earlier", &changes.earlier)
            + &field("present", &changes.present);
    }

    /// A game too long to be read back is not written, so that its last loadable save survives.
    pub fn write(&self, path: &Path, label: Option<&Label>) -> Result<(), FileError> {
        let label = label.map(|label| field("label", label)).unwrap_or_default();
        let parts = self.parts(&label).map(str::as_bytes);
        let length = parts.iter().map(|part| part.len() as u64).sum();
        RECORD.check_length(length).map_err(|fault| Fault::Unwritable(format!("the game {fault}")).in_file(path))?;
        disk::replace(path, &parts)
    }

    pub fn parts<'a>(&'a self, label: &'a str) -> [&'a str; 5] {
        [&self.head, &self.steps, &self.tail, label, "}\n"]
    }
}

fn field(name: &str, value: &impl Serialize) -> String {
    format!(",\n\"{name}\":{}", json(value))
}

fn field_if_any(name: &str, value: &Option<impl Serialize>) -> String {
    value.as_ref().map(|value| field(name, value)).unwrap_or_default()
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data is JSON")
}
