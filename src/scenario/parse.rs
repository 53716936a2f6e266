//! From a file's text to a valid scenario, or to an error with its line.

use std::path::Path;

use serde::Deserialize;
use serde::de::IntoDeserializer;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::classes::check_pictures;
use super::fields::{FieldFault, fault};
use super::file::{MIGRATIONS, ScenarioFile};
use super::messages::{invalid, with_its_line};
use super::validate::{check_objective, validate};
use super::{Scenario, ScenarioError};

pub(super) const MAX_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pictures {
    Checked,
    /// Each is still checked before it is drawn, and a built-in one stands in for any that fails.
    Unchecked,
}

pub(super) fn scenario(file: &str, source: &str, pictures: Pictures) -> Result<Scenario, ScenarioError> {
    let (scenario, lack) = unfinished_scenario(file, source, pictures)?;
    lack.map_or(Ok(scenario), Err)
}

/// One whose objective may still lack something, and the error for that if it does.
pub(super) fn unfinished_scenario(
    file: &str,
    source: &str,
    pictures: Pictures,
) -> Result<(Scenario, Option<ScenarioError>), ScenarioError> {
    if source.len() > MAX_BYTES {
        return Err(ScenarioError::TooLarge { file: file.into() });
    }
    let stem = Path::new(file).file_stem().unwrap_or_default().to_string_lossy();
    let located = |FieldFault { span, cause }| invalid(file, source, span.start, &cause);
    let parsed = deserialize(source).map_err(located)?;
    let scenario = validate(&parsed, &stem, source).map_err(located)?;
    if pictures == Pictures::Checked {
        check_pictures(&parsed).map_err(located)?;
    }
    let lack = check_objective(&parsed, &scenario).err().map(located);
    Ok((scenario, lack))
}

fn deserialize(source: &str) -> Result<ScenarioFile, FieldFault> {
    let quote_line = |error: toml::de::Error, is_syntax: bool| {
        let span = error.span().unwrap_or_default();
        FieldFault { cause: with_its_line(error.message(), source, &span, is_syntax), span }
    };
    let mut table = DeTable::parse(source).map_err(|error| quote_line(error, true))?;
    lower_keys(table.get_mut())?;
    migrate(table.get_mut())?;
    ScenarioFile::deserialize(toml::de::Deserializer::from(table)).map_err(|error| quote_line(error, false))
}

/// A file with no `version` is version 1.
fn migrate(table: &mut DeTable) -> Result<(), FieldFault> {
    let written = table.get("version");
    let number = |value: &Spanned<DeValue>| u64::deserialize(value.clone().into_deserializer()).ok();
    let steps = MIGRATIONS.since(written.map_or(Some(1), number)).map_err(|error| FieldFault {
        span: written.map(|value| value.span()).unwrap_or_default(),
        cause: format!("this file {error}"),
    })?;
    steps.iter().for_each(|step| step(table));
    Ok(())
}

fn lower_keys(table: &mut DeTable) -> Result<(), FieldFault> {
    for (mut key, mut value) in std::mem::take(table) {
        key.get_mut().to_mut().make_ascii_lowercase();
        let children = match value.get_mut() {
            DeValue::Array(items) => items.iter_mut().map(Spanned::get_mut).collect(),
            other => vec![other],
        };
        for child in children {
            if let DeValue::Table(inner) = child {
                lower_keys(inner)?;
            }
        }
        if table.insert(key.clone(), value).is_some() {
            return fault(&key, format!("`{key}` is written in two letter cases: use one throughout"));
        }
    }
    Ok(())
}
