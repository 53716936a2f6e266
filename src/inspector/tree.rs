//! Any value as an outline to read, with its numbers rounded.

use bevy::reflect::{PartialReflect, ReflectRef};
use bevy_egui::egui::{self, Ui};
use serde_json::Value;

use crate::ui::theme::{Palette, size};
use crate::ui::widgets;

const MOST_ITEMS: usize = 64;
const MOST_CHARS: usize = 80;
/// A value whose parts all fit in this many characters goes on one line.
const LINE_CHARS: usize = 44;

pub(super) struct Node {
    name: String,
    text: String,
    parts: Vec<Node>,
}

impl Node {
    fn new(name: &str, text: impl ToString, parts: impl IntoIterator<Item = Self>) -> Self {
        Self {
            name: name.into(),
            text: format!("{:.MOST_CHARS$}", text.to_string()),
            parts: parts.into_iter().take(MOST_ITEMS).collect(),
        }
    }

    pub fn of_json(name: &str, value: &Value) -> Self {
        match value {
            Value::Object(fields) => Self::new(name, "", fields.iter().map(|(name, field)| Self::of_json(name, field))),
            Value::Array(items) if items.is_empty() => Self::new(name, "none", []),
            Value::Array(items) => Self::new(name, "", items.iter().map(|item| Self::of_json("", item))),
            Value::Number(number) => {
                Self::new(name, number.as_f64().filter(|_| number.is_f64()).map_or(number.to_string(), rounded), [])
            }
            Value::String(text) => Self::new(name, text, []),
            Value::Bool(flag) => Self::new(name, flag, []),
            Value::Null => Self::new(name, "none", []),
        }
    }

    pub fn of_reflected(name: &str, value: &dyn PartialReflect) -> Self {
        let unnamed = |item| Self::of_reflected("", item);
        match value.reflect_ref() {
            ReflectRef::Struct(fields) => {
                Self::new(name, "", fields.iter_fields().map(|(name, field)| Self::of_reflected(name, field)))
            }
            ReflectRef::TupleStruct(fields) => match fields.field(0).filter(|_| fields.field_len() == 1) {
                Some(only) => Self::of_reflected(name, only),
                None => Self::new(name, "", fields.iter_fields().map(unnamed)),
            },
            ReflectRef::Tuple(fields) => Self::new(name, "", fields.iter_fields().map(unnamed)),
            ReflectRef::List(items) => {
                Self::new(name, if items.is_empty() { "none" } else { "" }, items.iter().map(unnamed))
            }
            ReflectRef::Array(items) => Self::new(name, "", items.iter().map(unnamed)),
            ReflectRef::Enum(variant) => {
                let fields = variant
                    .iter_fields()
                    .map(|field| Self::of_reflected(field.name().unwrap_or_default(), field.value()));
                Self::new(name, variant.variant_name(), fields)
            }
            _ => {
                let number = value
                    .try_downcast_ref::<f64>()
                    .copied()
                    .or(value.try_downcast_ref::<f32>().map(|&number| number.into()));
                Self::new(name, number.map_or_else(|| format!("{value:?}").replace('"', ""), rounded), [])
            }
        }
    }

    /// Each innermost value, with its name.
    pub fn leaves(self) -> Vec<(String, String)> {
        let own = (!self.text.is_empty()).then_some((self.name, self.text));
        own.into_iter().chain(self.parts.into_iter().flat_map(Self::leaves)).collect()
    }

    /// The value without its name.
    pub fn line(&self) -> String {
        let part = |part: &Self| match (part.parts.is_empty(), part.line()) {
            (true, line) => format!("{} {line}", part.name).trim().to_owned(),
            (false, line) => format!("{} ({line})", part.name).trim().to_owned(),
        };
        format!("{} {}", self.text, self.parts.iter().map(part).collect::<Vec<_>>().join(", ")).trim().to_owned()
    }

    pub fn show(&self, ui: &mut Ui) {
        let (line, palette) = (self.line(), Palette::of(ui.ctx()));
        if line.chars().count() <= LINE_CHARS || self.parts.is_empty() {
            ui.horizontal_wrapped(|ui| {
                (!self.name.is_empty()).then(|| widgets::text(ui, &self.name, size::NOTE, palette.green));
                widgets::text(ui, line, size::NOTE, palette.text);
            });
        } else {
            let title = if self.name.is_empty() {
                format!("{line:.LINE_CHARS$}…")
            } else {
                format!("{} {}", self.name, self.text)
            };
            section(ui, title.trim(), &self.name, false, |ui| self.show_parts(ui));
        }
    }

    pub fn show_parts(&self, ui: &mut Ui) {
        if self.parts.is_empty() {
            widgets::text(ui, &self.text, size::NOTE, Palette::of(ui.ctx()).text);
        }
        for (index, part) in self.parts.iter().enumerate() {
            ui.push_id(index, |ui| part.show(ui));
        }
    }
}

/// A heading that opens. What is under it is worked out only while it is open.
pub(super) fn section(
    ui: &mut Ui,
    title: &str,
    id: impl std::hash::Hash,
    is_open: bool,
    contents: impl FnOnce(&mut Ui),
) {
    let header = egui::CollapsingHeader::new(title).id_salt(id).default_open(is_open).show(ui, contents);
    widgets::register(ui, title, &header.header_response);
}

pub(super) fn rounded(number: f64) -> String {
    let text = format!("{number:.2}");
    text.strip_suffix(".00").unwrap_or(&text).into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::patrol::Energy;

    #[test]
    fn numbers_are_rounded_for_reading_whichever_way_they_come() {
        let energy = Energy { now: 2_999.987_654, max: 4000.0 };
        assert_eq!(Node::of_reflected("", &energy).line(), "now 2999.99, max 4000");
        assert_eq!(
            Node::of_json("", &serde_json::json!({ "at": [1, 2], "left": 1.0 / 3.0 })).line(),
            "at (1, 2), left 0.33"
        );
    }
}
