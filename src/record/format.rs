//! Reading a record file.

use std::path::Path;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::error::printable;
use super::game::{EarlierRules, Origin};
use super::kinds::RECORD;
use super::label::{Label, MAX_NAME_CHARS};
use super::pieces::{self, RecordFields};
use super::seed::StoredSeed;
use super::{Fault, FileError, Record, disk, revision_3_mods, version_2_battles};
use crate::rules::{Content, Galaxy, KeysInScope, Snapshot, UnknownKeys};
use crate::scenario::{Scenario, ScenarioError, Setup, tables_of};

/// The name is kept beside the text because it may have come from the scenario's file name.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredScenario {
    /// Which built-in scenario it is, whatever has become of that one's text since.
    pub id: Option<String>,
    pub name: String,
    pub source: String,
}

impl Record {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        Self::read_with(path, Self::parse)
    }

    /// For a list. It has no steps and has not been checked, so it must not be played.
    pub(super) fn read_outline(path: &Path) -> Result<Self, FileError> {
        Self::read_with(path, |text| Ok(Self::outline(&RECORD.parse_document(text)?)?.0))
    }

    fn read_with(path: &Path, parse: impl FnOnce(&str) -> Result<Self, Fault>) -> Result<Self, FileError> {
        let origin = Some(Origin { path: path.into(), modified: disk::modified(path) });
        let record = RECORD.read_text(path).and_then(|text| parse(&text));
        record.map(|record| Self { origin, ..record }).map_err(|fault| fault.in_file(path))
    }

    pub fn parse(text: &str) -> Result<Self, Fault> {
        let fields = RECORD.parse_document(text)?;
        let (mut record, unknown) = Self::outline(&fields)?;
        let lacks_results = fields.version < 3 && record.setup.scenario.rules().has_items();
        let upgrade = lacks_results.then_some(version_2_battles::upgrade_event as fn(&mut _));
        let steps = with_keys_of(&record.setup.scenario, unknown, || pieces::steps(text, upgrade))?;
        record.set_steps(steps);
        if let Some(earlier) = record.earlier.as_mut().filter(|earlier| earlier.steps == ALL_STEPS) {
            earlier.steps = record.steps.len();
        }
        let scene = record.audit(if lacks_results { version_2_battles::add_results } else { |_, _| {} })?;
        if lacks_results {
            version_2_battles::add_actions_taken(&mut record.present.scene, scene);
        }
        if fields.version == 1 {
            record.recover_rounded_dice()?;
        }
        Ok(record)
    }

    /// Something that names this game's classes, items and so on.
    pub fn parse_in_its_terms<T: DeserializeOwned>(&self, json: &str) -> serde_json::Result<T> {
        with_keys_of(&self.setup.scenario, UnknownKeys::StoodInFor, || serde_json::from_str(json))
    }

    /// The mod and the scenario are read first, since the rest may name their rows.
    fn outline(fields: &RecordFields) -> Result<(Self, UnknownKeys), Fault> {
        let damaged = |error: ScenarioError| Fault::Damaged(error.to_string());
        let (revision, mut earlier) =
            (fields.revision.read("revision")?, fields.earlier.read::<Option<EarlierRules>>("earlier")?);
        let content = match fields.modded.read("mod")? {
            Some(mut modded) => {
                if revision <= revision_3_mods::LAST_REVISION {
                    revision_3_mods::drop_retired_keys(&mut modded);
                }
                tables_of(modded, Path::new("its mod")).map_err(damaged)?
            }
            None => Content::built_in(),
        };
        let rules = fields.opening.get::<Galaxy>("galaxy").map(|galaxy| galaxy.rules);
        let current = rules.map_or(revision, |rules| rules.rule_set().revision);
        if revision > current {
            return Err(Fault::NewerRules { found: revision, current });
        }
        let unknown =
            if revision < current || earlier.is_some() { UnknownKeys::StoodInFor } else { UnknownKeys::Refused };

        let StoredScenario { id, name, source } = fields.scenario.read("scenario")?;
        let mut scenario = content.reading(unknown, || Scenario::parse_recorded(&source)).map_err(damaged)?;
        (scenario.id, scenario.name) = (id, printable(&name, MAX_NAME_CHARS));
        let scenario = Arc::new(scenario);
        with_keys_of(&scenario, unknown, || {
            let (StoredSeed(seed), label) = (fields.seed.read("seed")?, fields.label.read::<Option<Label>>("label")?);
            let setup = Setup { scenario: scenario.clone(), options: fields.options.read("options")?, seed };
            let (opening, present) = (fields.opening.read("opening")?, fields.present.read::<Snapshot>("present")?);
            if revision < current {
                let revision = earlier.as_ref().map_or(revision, |earlier| earlier.revision);
                earlier = Some(EarlierRules { revision, steps: ALL_STEPS, dice: present.dice.clone() });
            }
            let record = Self {
                exclusions: fields.marks.read("marks")?,
                handover: fields.handover.read("handover")?,
                earlier,
                identity: label.as_ref().and_then(|label| label.game),
                label,
                ..Self::new(setup, opening, Vec::new(), present)
            };
            Ok((record, unknown))
        })
    }
}

/// Until they have been read and counted.
const ALL_STEPS: usize = usize::MAX;

fn with_keys_of<T>(scenario: &Scenario, unknown: UnknownKeys, read: impl FnOnce() -> T) -> T {
    scenario.content.reading(unknown, || {
        let keys = KeysInScope::open();
        keys.add(&scenario.own_classes, None);
        read()
    })
}
