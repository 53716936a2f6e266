//! A scenario's TOML, read and changed a value at a time. Whatever is not changed stays as it was written.

use toml_edit::{ArrayOfTables, DocumentMut, InlineTable, Item, TableLike, Value};

use crate::rules::Sector;

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// The file's top level or an entry of a list, or else a table within one of those.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Table {
    entry: Option<(&'static str, usize)>,
    within: Option<&'static str>,
}

impl Table {
    pub const TOP: Self = Self { entry: None, within: None };

    pub fn entry(list: &'static str, index: usize) -> Self {
        Self { entry: Some((list, index)), within: None }
    }

    pub fn within(self, key: &'static str) -> Self {
        Self { within: Some(key), ..self }
    }

    pub fn set(self, key: &'static str, value: impl Into<Value>) -> Change {
        Change::Set(self, key, Some(value.into()))
    }

    /// With no value, the key is taken out.
    pub fn set_if(self, key: &'static str, value: Option<impl Into<Value>>) -> Change {
        Change::Set(self, key, value.map(Into::into))
    }

    pub fn unset(self, key: &'static str) -> Change {
        Change::Set(self, key, None)
    }
}

#[derive(Clone, Debug)]
pub enum Change {
    Set(Table, &'static str, Option<Value>),
    /// To the end of a list.
    Add(&'static str, InlineTable),
    Remove(&'static str, usize),
}

pub fn sector(at: Sector) -> Value {
    Value::from_iter([at.row, at.col].map(i64::from))
}

pub fn entry<const N: usize>(values: [(&str, Value); N]) -> InlineTable {
    values.into_iter().collect()
}

pub struct Document {
    toml: DocumentMut,
    has_byte_order_mark: bool,
    has_crlf: bool,
}

impl Document {
    pub fn parse(text: &str) -> Result<Self, toml_edit::TomlError> {
        let toml = text.trim_start_matches(BYTE_ORDER_MARK).replace("\r\n", "\n").parse()?;
        Ok(Self { toml, has_byte_order_mark: text.starts_with(BYTE_ORDER_MARK), has_crlf: text.contains("\r\n") })
    }

    fn table(&self, Table { entry, within }: Table) -> Option<&Item> {
        let top = self.toml.as_item();
        let outer = entry.map_or(Some(top), |(list, index)| child(top, list)?.get(index))?;
        within.map_or(Some(outer), |key| child(outer, key))
    }

    pub fn get(&self, table: Table, key: &str) -> Option<&Item> {
        child(self.table(table)?, key)
    }

    /// Empty if it is left out.
    pub fn text(&self, table: Table, key: &str) -> &str {
        self.get(table, key).and_then(Item::as_str).unwrap_or_default()
    }

    pub fn number(&self, table: Table, key: &str) -> Option<u32> {
        self.get(table, key)?.as_integer()?.try_into().ok()
    }

    pub fn sector(&self, table: Table, key: &str) -> Option<Sector> {
        let part = |index: usize| self.get(table, key)?.get(index)?.as_integer()?.try_into().ok();
        Some(Sector::new(part(0)?, part(1)?))
    }

    pub fn names(&self, table: Table, key: &str) -> Vec<&str> {
        self.get(table, key).and_then(Item::as_array).into_iter().flatten().filter_map(Value::as_str).collect()
    }

    pub fn entries(&self, list: &'static str) -> impl Iterator<Item = (usize, Table)> {
        (0..).map(move |index| (index, Table::entry(list, index))).take_while(|&(_, table)| self.table(table).is_some())
    }

    /// Its values without these keys, and without its comments.
    pub fn copy(&self, table: Table, without: &[&str]) -> InlineTable {
        let items = self.table(table).and_then(Item::as_table_like).into_iter().flat_map(TableLike::iter);
        let kept = items.filter(|(key, _)| !without.iter().any(|other| other.eq_ignore_ascii_case(key)));
        let mut copy: InlineTable =
            kept.filter_map(|(key, item)| Some((key, item.clone().into_value().ok()?))).collect();
        copy.fmt();
        copy
    }

    /// The file's text after these changes.
    pub fn with(&self, changes: &[Change]) -> String {
        let mut toml = self.toml.clone();
        for change in changes.iter().cloned() {
            match change {
                Change::Set(table, key, value) => set(toml.as_item_mut(), table, key, value),
                Change::Add(list, entry) => add(toml.as_item_mut(), list, entry),
                Change::Remove(list, index) => remove(toml.as_item_mut(), list, index),
            };
        }
        let text = if self.has_crlf { toml.to_string().replace('\n', "\r\n") } else { toml.to_string() };
        if self.has_byte_order_mark { format!("{BYTE_ORDER_MARK}{text}") } else { text }
    }
}

/// In any letter case, as a scenario's keys are read.
fn child<'a>(parent: &'a Item, key: &str) -> Option<&'a Item> {
    parent.as_table_like()?.iter().find(|(written, _)| written.eq_ignore_ascii_case(key)).map(|(_, item)| item)
}

fn as_written(table: &dyn TableLike, key: &str) -> String {
    table.iter().map(|(written, _)| written).find(|written| written.eq_ignore_ascii_case(key)).unwrap_or(key).into()
}

fn child_or<'a>(parent: &'a mut Item, key: &str, empty: impl Into<Item>) -> Option<&'a mut Item> {
    let table = parent.as_table_like_mut()?;
    Some(table.entry(&as_written(table, key)).or_insert(empty.into()))
}

fn set(mut item: &mut Item, table: Table, key: &str, value: Option<Value>) -> Option<()> {
    if let Some((list, index)) = table.entry {
        item = child_or(item, list, ArrayOfTables::new())?.get_mut(index)?;
    }
    if let Some(inner) = table.within {
        item = child_or(item, inner, InlineTable::new())?;
    }
    let table = item.as_table_like_mut()?;
    let key = as_written(table, key);
    if let Some((old, new)) = table.get_mut(&key).and_then(Item::as_value_mut).zip(value.clone()) {
        let spacing_and_comment = old.decor().clone();
        *old = new;
        *old.decor_mut() = spacing_and_comment;
        return Some(());
    }
    let was_there = table.remove(&key).is_some();
    let is_added = value.map(|value| table.insert(&key, value.into())).is_some();
    // The space before its closing brace belongs to whichever value was last.
    item.as_inline_table_mut().filter(|_| was_there || is_added).map(InlineTable::fmt)
}

fn add(top: &mut Item, list: &str, entry: InlineTable) -> Option<()> {
    match child_or(top, list, ArrayOfTables::new())? {
        Item::ArrayOfTables(entries) => entries.push(entry.into_table()),
        inline => {
            let entries = inline.as_array_mut()?;
            let before_last =
                entries.iter().last().and_then(|last| last.decor().prefix()?.as_str()).unwrap_or_default();
            match before_last.rsplit_once('\n').map(|(_, indent)| format!("\n{indent}")) {
                Some(new_line) => entries.push_formatted(Value::from(entry).decorated(new_line, "")),
                None => entries.push(entry),
            }
        }
    }
    Some(())
}

fn remove(top: &mut Item, list: &str, index: usize) -> Option<()> {
    match child_or(top, list, ArrayOfTables::new())? {
        Item::ArrayOfTables(entries) => {
            entries.remove(index);
        }
        inline => {
            inline.as_array_mut()?.remove(index);
        }
    }
    Some(())
}
