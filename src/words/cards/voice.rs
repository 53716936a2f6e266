//! Whose card it is, and the small phrases that every card shares.

use crate::rules::{ANY_RANGE, BasicAction, Side, Subject, Weapon};
use crate::words::grammar::count;

/// What the card calls the item's owner.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Voice {
    You,
    It,
}

impl Voice {
    pub fn of(owner: Side) -> Self {
        if owner == Side::Player { Self::You } else { Self::It }
    }

    pub fn pick(self, yours: &'static str, its: &'static str) -> &'static str {
        if self == Self::You { yours } else { its }
    }

    /// "Push", as an order, or "pushes".
    pub fn verb(self, plain: &str) -> String {
        match plain {
            _ if self == Self::You => plain.into(),
            "fly" => "flies".into(),
            _ if plain.ends_with(['o', 'h']) => format!("{plain}es"),
            _ => format!("{plain}s"),
        }
    }

    pub fn noun(self, subject: Subject) -> &'static str {
        match subject {
            Subject::Opponent => self.pick("an enemy", "a ship of yours"),
            Subject::Owner => self.pick("your ship", "it"),
            Subject::Star => "a star",
        }
    }
}

pub(super) fn within(range: u32) -> String {
    match range {
        1 => "alongside".into(),
        ANY_RANGE.. => "anywhere".into(),
        _ => format!("within {}", count(range, "sector")),
    }
}

pub(super) fn range(reach: u32) -> String {
    if reach >= ANY_RANGE { "any range".into() } else { format!("range {reach}") }
}

pub(super) fn power(cost: u32) -> String {
    if cost == 0 { "no power".into() } else { format!("{cost} power") }
}

/// Said of the shots of a weapon that does not simply take shields first.
pub(super) fn against_shields(look: Weapon) -> Option<&'static str> {
    match look {
        Weapon::Antiproton | Weapon::Collision => Some("ignore shields"),
        Weapon::Disruptors => Some("do double damage to shields"),
        Weapon::Torpedo => Some("strip all shields first"),
        _ => None,
    }
}

pub(super) fn times(number: u32) -> String {
    match number {
        1 => "once".into(),
        2 => "twice".into(),
        _ => format!("{number} times"),
    }
}

/// What an action is done with.
pub(super) fn system(action: BasicAction) -> &'static str {
    match action {
        BasicAction::Move => "impulse",
        BasicAction::Phasers => "the phasers",
        BasicAction::Torpedo => "the torpedo tube",
        BasicAction::Push | BasicAction::Pull => "the tractor beam",
        BasicAction::Shields => "the shield boost",
        BasicAction::Board => "the boarding party",
        BasicAction::Attack => "its weapon",
    }
}
