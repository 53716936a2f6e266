//! A record's JSON, taken apart before any of it is read.
//!
//! Reading a value can take a hundred times its length in memory, so each piece has a limit of its own.

use std::collections::BTreeMap;

use serde::de::{self, DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::{Fault, Step};
use crate::rules::{Event, Order};

/// A position with the most ships and terrain takes a third of this.
const MOST_FIELD_MIB: usize = 4;
const MOST_EVENT_MIB: usize = 1;

/// All but the steps, which are most of a file, and which a list of games does not need.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RecordFields {
    #[serde(rename = "format")]
    _format: IgnoredAny,
    pub version: u64,
    pub scenario: Field,
    pub options: Field,
    pub seed: Field,
    pub opening: Field,
    #[serde(rename = "steps")]
    _steps: IgnoredAny,
    pub marks: Field,
    #[serde(default)]
    pub handover: Field,
    pub present: Field,
    #[serde(default)]
    pub label: Field,
}

/// One value as it was written. Left out, it is null.
#[derive(Default)]
pub(super) struct Field(Box<RawValue>);

impl<'de> Deserialize<'de> for Field {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        within("a field", MOST_FIELD_MIB, deserializer).map(|raw| Self(raw.to_owned()))
    }
}

impl Field {
    pub fn of(value: &impl Serialize) -> Self {
        Self(to_raw_value(value).expect("plain data is JSON"))
    }

    pub fn read<T: DeserializeOwned>(&self, name: &str) -> Result<T, Fault> {
        serde_json::from_str(self.0.get()).map_err(|cause| Fault::Damaged(format!("in `{name}`, {}", reason(&cause))))
    }

    /// One member of an object, if it is there and is a `T`.
    pub fn get<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        serde_json::from_str(self.members()?.get(key)?.get()).ok()
    }

    /// Does nothing to anything but an object.
    pub fn set(&mut self, key: &str, value: &impl Serialize) {
        let (Some(mut members), value) = (self.members(), Self::of(value)) else { return };
        members.insert(key.into(), &value.0);
        *self = Self::of(&members);
    }

    fn members(&self) -> Option<BTreeMap<String, &RawValue>> {
        serde_json::from_str(self.0.get()).ok()
    }
}

pub(super) fn steps(record: &str) -> Result<Vec<Step>, Fault> {
    #[derive(Deserialize)]
    struct Steps {
        steps: Vec<StoredStep>,
    }
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct StoredStep {
        order: Option<Order>,
        events: Vec<StoredEvent>,
    }
    let step = |StoredStep { order, events }| Step { order, events: events.into_iter().map(|event| event.0).collect() };
    Ok(serde_json::from_str::<Steps>(record)?.steps.into_iter().map(step).collect())
}

struct StoredEvent(Event);

impl<'de> Deserialize<'de> for StoredEvent {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let raw = within("an event", MOST_EVENT_MIB, deserializer)?;
        serde_json::from_str(raw.get()).map(Self).map_err(|cause| de::Error::custom(reason(&cause)))
    }
}

fn within<'de, D: Deserializer<'de>>(what: &str, mebibytes: usize, deserializer: D) -> Result<&'de RawValue, D::Error> {
    let raw = <&RawValue>::deserialize(deserializer)?;
    if raw.get().len() > mebibytes << 20 {
        return Err(de::Error::custom(format_args!("{what} is larger than {mebibytes} MiB, the limit for one,")));
    }
    Ok(raw)
}

/// Without its line and column, which count from the piece and not from the file.
fn reason(cause: &serde_json::Error) -> String {
    let place = format!(" at line {} column {}", cause.line(), cause.column());
    cause.to_string().trim_end_matches(&place).into()
}
