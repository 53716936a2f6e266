//! One table's file, with a mod's laid over it, and reading its rows.

use std::ops::Range;

use serde::de::{DeserializeOwned, IntoDeserializer};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::TableFault;

/// These keep every rule far from overflow and from endless work, whatever a mod's rows say.
const MOST_NUMBER: i64 = 10_000;
const MOST_CHARS: usize = 400;
const MOST_IN_LIST: usize = 20;
const MOST_ROWS: usize = 100;
/// A row is known by the first of these that it has.
const ROW_KEYS: [&str; 3] = ["key", "class", "name"];

pub(super) struct TableFile<'a> {
    name: &'static str,
    built_in: DeTable<'a>,
    modded: DeTable<'a>,
}

/// A row, and where a mod has written it.
pub(super) struct Written<T> {
    pub row: T,
    pub span: Range<usize>,
}

impl<'a> TableFile<'a> {
    pub fn new(name: &'static str, built_in: &'a str, modded: Option<&'a str>) -> Result<Self, TableFault> {
        let parse = |text| DeTable::parse(text).map(Spanned::into_inner).map_err(|error| fault_of(name, &error));
        let file = Self { name, built_in: parse(built_in)?, modded: parse(modded.unwrap_or_default())? };
        file.modded.values().try_for_each(|value| file.check_limits(value, MOST_ROWS))?;
        Ok(file)
    }

    pub fn fault(&self, span: Range<usize>, cause: impl ToString) -> TableFault {
        TableFault { file: self.name, span, cause: cause.to_string() }
    }

    fn check_limits(&self, value: &Spanned<DeValue>, most_in_list: usize) -> Result<(), TableFault> {
        let cause = match value.get_ref() {
            DeValue::Table(table) => return table.values().try_for_each(|each| self.check_limits(each, MOST_IN_LIST)),
            DeValue::Array(list) if list.len() <= most_in_list => {
                return list.iter().try_for_each(|each| self.check_limits(each, MOST_IN_LIST));
            }
            DeValue::Array(_) => format!("this list is too long: the limit is {most_in_list}"),
            DeValue::String(text) if text.chars().count() > MOST_CHARS => {
                format!("this text is too long: the limit is {MOST_CHARS} characters")
            }
            DeValue::String(text) if text.contains(char::is_control) => "this text must be on one line".into(),
            DeValue::Integer(_) if self.read::<i64>(value.clone())?.unsigned_abs() > MOST_NUMBER.unsigned_abs() => {
                format!("this number is too large: the limit is {MOST_NUMBER}")
            }
            _ => return Ok(()),
        };
        Err(self.fault(value.span(), cause))
    }

    fn read<T: DeserializeOwned>(&self, value: Spanned<DeValue>) -> Result<T, TableFault> {
        T::deserialize(value.into_deserializer()).map_err(|error| fault_of(self.name, &error))
    }

    /// A mod's row takes the place of the one with its key, or else comes last.
    pub fn rows<T: DeserializeOwned>(&mut self, table: &str) -> Result<Vec<Written<T>>, TableFault> {
        let mut rows: Vec<_> =
            list_of(self.built_in.remove(table)).into_iter().flatten().map(|row| (row, 0..0)).collect();
        let modded = self.modded.remove(table);
        let span = modded.as_ref().map(Spanned::span).unwrap_or_default();
        let not_a_list = || self.fault(span, format!("write each row's heading in double brackets, as [[{table}]]"));
        for row in list_of(modded).ok_or_else(not_a_list)? {
            let (span, key) = (row.span(), key_of(&row));
            match rows.iter_mut().find(|(other, _)| key.is_some() && key_of(other) == key) {
                Some((_, earlier)) if earlier.end > 0 => {
                    return Err(self.fault(span, format!("there are two rows for {:?}", key.unwrap_or_default())));
                }
                Some(built_in) => *built_in = (row, span),
                None => rows.push((row, span)),
            }
        }
        rows.into_iter().map(|(row, span)| Ok(Written { row: self.read(row)?, span })).collect()
    }

    /// All that is not in rows, with where the mod's part of it begins. A mod need give only what it changes.
    pub fn rest<T: DeserializeOwned>(&mut self) -> Result<Written<T>, TableFault> {
        let (mut table, modded) = (std::mem::take(&mut self.built_in), std::mem::take(&mut self.modded));
        let span = modded.values().map(Spanned::span).min_by_key(|span| span.start).unwrap_or_default();
        overlay(&mut table, modded);
        Ok(Written { row: self.read(Spanned::new(span.clone(), DeValue::Table(table)))?, span })
    }

    /// For a file that has nothing but its rows.
    pub fn finish(self, table: &str) -> Result<(), TableFault> {
        match self.modded.keys().next() {
            Some(key) => {
                Err(self.fault(key.span(), format!("unknown key `{key}`: this file holds only [[{table}]] rows")))
            }
            None => Ok(()),
        }
    }
}

fn list_of(value: Option<Spanned<DeValue>>) -> Option<Vec<Spanned<DeValue>>> {
    match value.map(Spanned::into_inner) {
        None => Some(Vec::new()),
        Some(DeValue::Array(list)) => Some(list.into_iter().collect()),
        Some(_) => None,
    }
}

fn key_of(row: &Spanned<DeValue>) -> Option<String> {
    ROW_KEYS.into_iter().find_map(|key| row.get_ref().get(key))?.get_ref().as_str().map(String::from)
}

fn overlay<'a>(under: &mut DeTable<'a>, over: DeTable<'a>) {
    for (key, mut value) in over {
        if let (Some(DeValue::Table(mut inner)), DeValue::Table(changes)) =
            (under.remove(&key).map(Spanned::into_inner), value.get_mut())
        {
            overlay(&mut inner, std::mem::take(changes));
            *changes = inner;
        }
        under.insert(key, value);
    }
}

fn fault_of(file: &'static str, error: &toml::de::Error) -> TableFault {
    TableFault { file, span: error.span().unwrap_or_default(), cause: error.message().into() }
}
