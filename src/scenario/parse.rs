//! From a file's text to a valid scenario, or to an error with its line.

use std::path::Path;

use serde::Deserialize;
use serde::de::IntoDeserializer;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::classes::check_pictures;
use super::fields::{FieldFault, fault};
use super::file::{MIGRATIONS, ScenarioFile};
use super::validate::{check_objective, validate};
use super::{Scenario, ScenarioError};

pub(super) const MAX_BYTES: usize = 1 << 20;

/// Characters that pass for a space or a quote on screen, but not in TOML.
const LOOKALIKES: &str = "\u{a0}\u{3000}“”‘’";

/// The parser's terms and ours. Whole phrases, so that a key quoted from the file stays as written.
const PLAIN_WORDS: [(&str, &str); 10] = [
    (
        "missing field `rules`",
        "missing key `rules`: begin the file with rules = \"skirmish\", \"duel\", \"patrol\", \"engagement\", \"war\" or \"versus\"",
    ),
    ("missing field", "missing key"),
    ("unknown field", "unknown key"),
    ("expected i64", "expected a whole number"),
    ("expected u32", "expected a whole number, 0 or more"),
    ("expected usize", "expected a whole number, 0 or more"),
    ("expected f64", "expected a number"),
    ("expected a boolean", "expected true or false"),
    ("map, expected a sequence", "one table, expected a list: write its heading in double brackets, like [[ship]]"),
    ("expected a sequence", "expected a list in square brackets"),
];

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
    let located = |FieldFault { span, cause }| {
        let cause = shortened(&cause).replace(char::is_control, " ");
        ScenarioError::Invalid { file: file.into(), line: line_at(source.as_bytes(), span.start), cause }
    };
    let parsed = deserialize(source).map_err(located)?;
    let scenario = validate(&parsed, &stem, source).map_err(located)?;
    if pictures == Pictures::Checked {
        check_pictures(&parsed).map_err(located)?;
    }
    let lack = check_objective(&parsed, &scenario).err().map(located);
    Ok((scenario, lack))
}

/// A message may quote a key or a value of any length. What matters is at its two ends.
fn shortened(message: &str) -> String {
    let (head, tail) = (80, 340);
    match message.chars().count().checked_sub(head + tail) {
        None | Some(0) => message.into(),
        Some(cut) => message.chars().take(head).chain(['…']).chain(message.chars().skip(head + cut)).collect(),
    }
}

pub(super) fn line_at(text: &[u8], offset: usize) -> usize {
    1 + text.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}

fn deserialize(source: &str) -> Result<ScenarioFile, FieldFault> {
    let quote_line = |error: toml::de::Error, is_syntax: bool| {
        let span = error.span().unwrap_or_default();
        let line = source.lines().nth(line_at(source.as_bytes(), span.start) - 1).filter(|_| span.end > 0);
        let message = PLAIN_WORDS.iter().fold(error.message().to_owned(), |text, (from, to)| text.replace(from, to));
        let cause = line.map_or(message.clone(), |line| format!("{message} (in `{:.60}`)", line.trim()));
        let stray = line.and_then(|line| line.chars().find(|c| LOOKALIKES.contains(*c))).filter(|_| is_syntax);
        let hint =
            stray.map(|c| format!("; it has a word processor's U+{:04X}: retype the spaces and quotes", c as u32));
        FieldFault { span, cause: cause + &hint.unwrap_or_default() }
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
