//! Reading a record file.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::error::printable;
use super::game::Origin;
use super::kinds::RECORD;
use super::pieces::{self, RecordFields};
use super::seed::StoredSeed;
use super::{Fault, FileError, GameId, Record, disk};
use crate::rules::Class;
use crate::scenario::{Scenario, Setup};

pub(super) const MAX_NAME_CHARS: usize = 100;

/// The name is kept beside the text because it may have come from the scenario's file name.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredScenario {
    /// Which built-in scenario it is, whatever has become of that one's text since.
    pub id: Option<String>,
    pub name: String,
    pub source: String,
}

/// How a record from the game's own folders shows in a list, and which game it is.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Label {
    pub name: String,
    pub saved_at: jiff::Timestamp,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<GameId>,
}

impl Label {
    pub fn now(name: &str, game: Option<GameId>) -> Self {
        Self { name: printable(name, MAX_NAME_CHARS), saved_at: jiff::Timestamp::now(), game }
    }
}

impl Record {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        Self::read_with(path, Self::parse)
    }

    /// For a list. It has no steps and has not been checked, so it must not be played.
    pub(super) fn read_outline(path: &Path) -> Result<Self, FileError> {
        Self::read_with(path, |text| Self::outline(&RECORD.parse_document(text)?))
    }

    fn read_with(path: &Path, parse: impl FnOnce(&str) -> Result<Self, Fault>) -> Result<Self, FileError> {
        let origin = Some(Origin { path: path.into(), modified: disk::modified(path) });
        let record = RECORD.read_text(path).and_then(|text| parse(&text));
        record.map(|record| Self { origin, ..record }).map_err(|fault| fault.in_file(path))
    }

    pub fn parse(text: &str) -> Result<Self, Fault> {
        let fields = RECORD.parse_document(text)?;
        let mut record = Self::outline(&fields)?;
        record.set_steps(Class::reading_with(&record.setup.scenario.own_classes, || pieces::steps(text))?);
        record.audit()?;
        if fields.version == 1 {
            record.recover_rounded_dice()?;
        }
        Ok(record)
    }

    /// The scenario is read first, since the rest may name its classes.
    fn outline(fields: &RecordFields) -> Result<Self, Fault> {
        let StoredScenario { id, name, source } = fields.scenario.read("scenario")?;
        let mut scenario = Scenario::parse_recorded(&source).map_err(|error| Fault::Damaged(error.to_string()))?;
        (scenario.id, scenario.name) = (id, printable(&name, MAX_NAME_CHARS));
        let scenario = Arc::new(scenario);
        Class::reading_with(&scenario.own_classes, || {
            let (StoredSeed(seed), label) = (fields.seed.read("seed")?, fields.label.read::<Option<Label>>("label")?);
            let setup = Setup { scenario: scenario.clone(), options: fields.options.read("options")?, seed };
            Ok(Self {
                exclusions: fields.marks.read("marks")?,
                handover: fields.handover.read("handover")?,
                identity: label.as_ref().and_then(|label| label.game),
                label,
                ..Self::new(setup, fields.opening.read("opening")?, Vec::new(), fields.present.read("present")?)
            })
        })
    }
}
