//! Reading one value of a scenario file, or saying what is wrong with it and where.

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};

use toml::Spanned;

use crate::rules::MAX_STAT;

pub(super) type Maybe<T> = Option<Spanned<T>>;

/// What is wrong, and where in the text.
pub(super) struct FieldFault {
    pub span: Range<usize>,
    pub cause: String,
}

pub(super) fn fault<T, V>(value: &Spanned<V>, cause: impl Into<String>) -> Result<T, FieldFault> {
    Err(FieldFault { span: value.span(), cause: cause.into() })
}

/// The choice that `given` names, in any letter case.
pub(super) fn one_of<N: Display, T>(
    key: &str,
    given: &Spanned<String>,
    choices: impl Iterator<Item = (N, T)>,
) -> Result<T, FieldFault> {
    let mut names = Vec::new();
    for (name, choice) in choices {
        let name = name.to_string();
        if name.eq_ignore_ascii_case(given.get_ref().trim()) {
            return Ok(choice);
        }
        names.push(name);
    }
    fault(given, format!("unknown {key} \"{:.40}\": use one of {}", given.get_ref(), names.join(", ")))
}

pub(super) fn whole(key: &str, value: &Maybe<i64>, range: RangeInclusive<u32>) -> Result<Option<u32>, FieldFault> {
    let Some(value) = value else { return Ok(None) };
    match u32::try_from(*value.get_ref()) {
        Ok(number) if range.contains(&number) => Ok(Some(number)),
        _ => fault(value, format!("`{key}` is {value}: it must be from {} to {}", range.start(), range.end())),
    }
}

pub(super) fn amount(key: &str, value: &Maybe<f64>, least: f64) -> Result<Option<f64>, FieldFault> {
    let Some(value) = value else { return Ok(None) };
    match *value.get_ref() {
        number if (least..=f64::from(MAX_STAT)).contains(&number) => Ok(Some(number)),
        number => fault(value, format!("`{key}` is {number:?}: it must be from {least} to {MAX_STAT}")),
    }
}

/// Text on one line, with nothing in it that a terminal would obey.
pub(super) fn prose(key: &str, text: &Spanned<String>, most: usize) -> Result<String, FieldFault> {
    let line = text.get_ref().split_whitespace().collect::<Vec<_>>().join(" ");
    if line.chars().count() > most {
        return fault(text, format!("`{key}` is too long: the limit is {most} characters"));
    }
    Ok(line.replace(char::is_control, "\u{fffd}"))
}

/// The same, but a blank line starts a new paragraph.
pub(super) fn paragraphs(key: &str, text: &Spanned<String>, most: usize) -> Result<String, FieldFault> {
    prose(key, text, most)?;
    let lines: Vec<_> = text.get_ref().lines().map(str::trim).collect();
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    let tidied = paragraphs.map(|lines| prose(key, &Spanned::new(text.span(), lines.join(" ")), most));
    Ok(tidied.collect::<Result<Vec<_>, _>>()?.join("\n\n"))
}
