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
    #[serde(default)]
    pub revision: Field,
    #[serde(default, rename = "mod")]
    pub modded: Field,
    pub scenario: Field,
    pub options: Field,
    pub seed: Field,
    pub opening: Field,
    #[serde(rename = "steps")]
    _steps: IgnoredAny,
    pub marks: Field,
    #[serde(default)]
    pub handover: Field,
    #[serde(default)]
    pub earlier: Field,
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

    /// Does nothing to what is not JSON.
    pub fn change(&mut self, change: impl FnOnce(&mut serde_json::Value)) {
        if let Ok(mut value) = serde_json::from_str(self.0.get()) {
            change(&mut value);
            *self = Self::of(&value);
        }
    }

    fn members(&self) -> Option<BTreeMap<String, &RawValue>> {
        serde_json::from_str(self.0.get()).ok()
    }
}

/// `upgrade` is for the events of an older version.
pub(super) fn steps(record: &str, upgrade: Option<fn(&mut serde_json::Value)>) -> Result<Vec<Step>, Fault> {
    #[derive(Deserialize)]
    struct Steps<'a> {
        #[serde(borrow)]
        steps: Vec<StoredStep<'a>>,
    }
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct StoredStep<'a> {
        order: Option<Order>,
        #[serde(borrow)]
        events: Vec<StoredEvent<'a>>,
    }
    let event = |StoredEvent(raw): StoredEvent| {
        let mut value = serde_json::from_str(raw.get())?;
        if let Some(upgrade) = upgrade {
            upgrade(&mut value);
        }
        Event::from_json(value)
    };
    let step = |(index, StoredStep { order, events })| {
        let events = events.into_iter().map(event).collect::<Result<_, _>>();
        Ok(Step {
            order,
            events: events.map_err(|cause| Fault::Damaged(format!("in step {index}, {}", reason(&cause))))?,
        })
    };
    serde_json::from_str::<Steps>(record)?.steps.into_iter().enumerate().map(step).collect()
}

struct StoredEvent<'a>(&'a RawValue);

impl<'de: 'a, 'a> Deserialize<'de> for StoredEvent<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        within("an event", MOST_EVENT_MIB, deserializer).map(Self)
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
