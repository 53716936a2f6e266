//! The log: what each event means, with a cause for every number.

use std::collections::BTreeMap;

use super::{Line, Tone, describe, rule_set};
use crate::rules::engagement::EngagementEvent;
use crate::rules::{Cause, Event, Scene, Switch, Watcher};

/// The lines for an event that the watcher has noticed but not yet applied.
pub fn narrate(event: &Event, before: &Watcher) -> Vec<Line> {
    let line = match *event {
        Event::Ended { ending } => {
            let (headline, sentence) = describe::ending(ending, before.game());
            Tone::Plain.says(format!("{headline}. {sentence}")).major()
        }
        Event::Switched { switch, on } => {
            let name = match switch {
                Switch::Debug => "Debug mode",
                Switch::CovertSensors => "Covert sensors",
                Switch::Invulnerability => "Invulnerability",
            };
            Tone::Debug.says(format!("{name} {}.", if on { "on" } else { "off" }))
        }
        Event::Edited { ship, ref now } => {
            let what = if now.is_some() { "changed" } else { "removed" };
            Tone::Debug.says(format!("The inspector {what} ship {}.", ship.0))
        }

        Event::TerrainEdited { at, now, .. } => Tone::Debug.says(match now {
            Some(kind) => format!("The inspector made sector {at} {}.", kind.name()),
            None => format!("The inspector cleared sector {at}."),
        }),
        Event::War(_) => return (rule_set::of(before.game()).narrate)(event, before),
        _ => return (rule_set::of(before.rules()).narrate)(event, before),
    };
    vec![line]
}

/// The log's line for the hit that destroyed the last ship to be lost in a game's last turn.
pub fn last_blow<'a>(opening: &Scene, events: impl Iterator<Item = &'a Event>) -> Option<String> {
    let (mut watcher, mut hits, mut blow) = (Watcher::new(opening.clone()), BTreeMap::new(), None);
    for event in events {
        match event {
            Event::Hit { target, .. } => {
                hits.insert(target, watcher.notice(event).and_then(|hit| narrate(&hit, &watcher).into_iter().next()));
            }
            // These need no hit, and a ship that comes back was not lost.
            Event::Destroyed { cause: Cause::Captured | Cause::BlackHole, .. }
            | Event::Engagement(EngagementEvent::Undone) => blow = None,
            Event::Destroyed { ship, .. } => blow = hits.remove(ship).flatten(),
            Event::Turn { .. } => blow = None,
            _ => {}
        }
        watcher.apply(event);
    }
    blow.map(|line| line.text)
}
