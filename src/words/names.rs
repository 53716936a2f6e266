//! What ships are called.

use crate::rules::{Class, Parts, ShipId, Side, Watcher};

pub fn ship_name(class: Class, parts: &Parts) -> String {
    let name = &class.data().short_name;
    parts.pennant.map_or_else(|| name.clone(), |pennant| format!("{name} {}", pennant.0))
}

pub(super) fn side(id: ShipId, watcher: &Watcher) -> Option<Side> {
    watcher.identity(id).map(|(_, side, _)| side)
}

pub(super) fn name(id: ShipId, watcher: &Watcher) -> String {
    match watcher.identity(id) {
        Some((_, Side::Player, _)) => "You".into(),
        Some((class, _, parts)) => ship_name(class, parts),
        None => "A ship".into(),
    }
}

pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
