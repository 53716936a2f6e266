//! What ships are called.

use crate::rules::{Class, Parts, ShipId, Side, Watcher};

pub fn ship_name(class: Class, parts: &Parts) -> String {
    let name = parts.name.as_ref().map_or(&class.data().short_name, |name| &name.0);
    parts.pennant.map_or_else(|| name.clone(), |pennant| format!("{name} {}", pennant.0))
}

/// [`ship_name`] cut down to fit on the board: `K2` for Klingon 2, and `K` for the only one.
pub fn ship_label(class: Class, parts: &Parts) -> String {
    let name = ship_name(class, parts);
    match parts.pennant {
        Some(pennant) => format!("{name:.1}{}", pennant.0),
        None => format!("{name:.1}"),
    }
}

/// Its own, or else its class's. It has no number.
pub fn full_name(class: Class, parts: &Parts) -> &str {
    parts.name.as_ref().map_or(&class.data().name, |name| &name.0)
}

/// The heading of the player's own panel.
pub fn own_ship(view: &crate::rules::View) -> &str {
    view.player().and_then(|ship| ship.parts.name.as_ref()).map_or("Your ship", |name| &name.0)
}

pub(super) fn side(id: ShipId, watcher: &Watcher) -> Option<Side> {
    watcher.identity(id).map(|(_, side, _)| side)
}

pub(super) fn name(id: ShipId, watcher: &Watcher) -> String {
    match watcher.identity(id) {
        // With two at the screen, "you" could be either.
        Some((_, Side::Player, parts)) => parts.commander.map_or("You".into(), |commander| commander.to_string()),
        Some((class, _, parts)) => ship_name(class, parts),
        None => "A ship".into(),
    }
}

/// Whether the log calls this ship "you".
pub(super) fn is_you(id: ShipId, watcher: &Watcher) -> bool {
    watcher.identity(id).is_some_and(|(_, side, parts)| side == Side::Player && parts.commander.is_none())
}
