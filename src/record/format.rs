//! Reading a record file.

use std::path::Path;
use std::sync::Arc;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::error::printable;
use super::game::{Handover, Origin};
use super::kinds::RECORD;
use super::{Fault, FileError, Record, ScoreExclusions, Step, disk};
use crate::rules::{Class, Scene, Seed, Snapshot};
use crate::scenario::{Options, Scenario, Setup};

pub(super) const MAX_NAME_CHARS: usize = 100;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RecordFile {
    #[serde(rename = "format")]
    _format: IgnoredAny,
    #[serde(rename = "version")]
    _version: IgnoredAny,
    #[serde(rename = "scenario")]
    _scenario: IgnoredAny,
    options: Options,
    #[serde(with = "super::seed")]
    seed: Seed,
    opening: Scene,
    steps: Vec<Step>,
    #[serde(rename = "marks")]
    exclusions: ScoreExclusions,
    handover: Option<Handover>,
    present: Snapshot,
    #[serde(rename = "label")]
    _label: Option<Label>,
}

/// The name is kept beside the text because it may have come from the scenario's file name.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredScenario {
    /// Which built-in scenario it is, whatever has become of that one's text since.
    pub id: Option<String>,
    pub name: String,
    pub source: String,
}

/// How a record in the game's own folders shows in a list.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Label {
    pub name: String,
    pub saved_at: jiff::Timestamp,
}

impl Label {
    pub fn now(name: &str) -> Self {
        Self { name: printable(name, MAX_NAME_CHARS), saved_at: jiff::Timestamp::now() }
    }
}

impl Record {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let origin = Some(Origin { path: path.into(), modified: disk::modified(path) });
        let record = RECORD.read_text(path).and_then(|text| Self::parse(&text));
        record.map(|record| Self { origin, ..record }).map_err(|fault| fault.in_file(path))
    }

    pub(super) fn parse(text: &str) -> Result<Self, Fault> {
        let (scenario, file): (_, RecordFile) = parse_with_scenario(text)?;
        let setup = Setup { scenario: Arc::new(scenario), options: file.options, seed: file.seed };
        let game = Self::new(setup, file.opening, file.steps, file.present);
        let mut record = Self { exclusions: file.exclusions, handover: file.handover, ..game };
        record.audit()?;
        record.recover_rounded_dice()?;
        Ok(record)
    }
}

/// The scenario is read first, since the rest may name its classes.
pub(super) fn parse_with_scenario<T: DeserializeOwned>(text: &str) -> Result<(Scenario, T), Fault> {
    #[derive(Deserialize)]
    struct Head {
        scenario: StoredScenario,
    }
    let StoredScenario { id, name, source } = RECORD.parse_json::<Head>(text)?.scenario;
    let mut scenario = Scenario::parse("its scenario", &source).map_err(|error| Fault::Damaged(error.to_string()))?;
    (scenario.id, scenario.name) = (id, printable(&name, MAX_NAME_CHARS));
    let rest = Class::reading_with(&scenario.own_classes, || RECORD.parse_json(text))?;
    Ok((scenario, rest))
}
