//! What actions, directions and the things on a board are called.

use crate::rules::engagement::ActionKind;
use crate::rules::{BasicAction, Direction, Item, Kit, Sector, Side, View};
use crate::words::{capitalised, ship_name};

/// What its button says: the name of the item that does it, if one does.
pub fn action_name(kind: ActionKind, kit: &Kit) -> String {
    let item = kind.basic().map_or_else(Some, |basic| kit.replacement_of(basic).map(|(fitting, _)| fitting.item));
    item.map_or_else(|| capitalised(&kind.to_string()), |item| item.short_name().into())
}

/// As the object of a sentence. A push and a pull share one beam.
pub fn system(kind: ActionKind, kit: &Kit) -> String {
    let is_beam = kind.is_tractor() && kit.has_plain(BasicAction::Push);
    format!("your {}", if is_beam { "Tractor beam".into() } else { action_name(kind, kit) })
}

pub fn device_use(module: Item, at: Sector, view: &View) -> String {
    let name = &module.data().name;
    match view.ship_at(at) {
        Some(ship) if ship.side == Side::Player => format!("use {name}"),
        None if view.terrain_at(at).is_none() => format!("use {name} at {at}"),
        _ => format!("use {name} on {}", thing_at(view, at)),
    }
}

pub fn compass(direction: Direction) -> &'static str {
    ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"][direction as usize]
}

/// As the object of a sentence.
pub fn thing_at(view: &View, at: Sector) -> String {
    match (view.ship_at(at), view.terrain_at(at)) {
        (Some(ship), _) if ship.side == Side::Player => "you".into(),
        (Some(ship), _) if ship.parts.pennant.is_some() => ship_name(ship.class, &ship.parts),
        (Some(ship), _) => format!("the {}", ship_name(ship.class, &ship.parts)),
        (None, Some(terrain)) => format!("the {}", terrain.name()),
        (None, None) => "empty space".into(),
    }
}
