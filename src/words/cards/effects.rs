//! Each effect in words.

use super::voice::{Voice, against_shields};
use crate::rules::{Effect, Weapon};
use crate::words::grammar::{count, in_a_list};

/// What some effects are done to, and with what.
pub(super) struct Telling<'a> {
    pub voice: Voice,
    /// `None` for the owner itself.
    pub object: Option<&'a str>,
    pub damage: &'a str,
}

/// What the player can aim at with an action that begins with this effect.
pub(super) fn aimed_at(effect: Effect) -> &'static str {
    match effect {
        Effect::Strike | Effect::Ram | Effect::Charge | Effect::Power(_) | Effect::Torpedoes(_) => "the first thing",
        Effect::Push | Effect::Pull | Effect::Swap | Effect::Shields(_) => "a ship",
        Effect::Go | Effect::Lay(_) => "a free sector",
        Effect::TurnAim | Effect::Fire | Effect::Capture => "an enemy",
        Effect::Ignite => "a star",
    }
}

/// The object is named once, and is "it" from then on.
pub(super) fn clause(effects: &[Effect], &Telling { voice, object, damage }: &Telling) -> String {
    let itself = voice.pick("yourself", "itself");
    let mut objects = object.into_iter().chain(std::iter::repeat(if object.is_some() { "it" } else { itself }));
    let mut phrase = |&effect: &Effect| {
        let mut it = || objects.next().unwrap_or_default();
        let (verb, rest) = match effect {
            Effect::Strike => ("do", format!("{damage} to {}", it())),
            Effect::Push => ("push", it().into()),
            Effect::Pull => ("pull", it().into()),
            Effect::Go => ("fly", format!("to {}", it())),
            Effect::Charge => ("charge", format!("up to {}", it())),
            Effect::Ram => ("collide", format!("with {}, for {damage}", it())),
            Effect::Swap => ("change", format!("places with {}", it())),
            Effect::TurnAim => match it() {
                "it" => ("reverse", "its aim".into()),
                whose => ("reverse", format!("the aim of {whose}")),
            },
            Effect::Fire => ("make", format!("{} fire now, along its aim", it())),
            Effect::Capture => ("capture", it().into()),
            Effect::Ignite if effects[0] == effect => ("ignite", it().into()),
            Effect::Ignite => ("ignite", format!("{} if it is a star", it())),
            Effect::Lay(kind) => ("put", format!("{} on {}", kind.with_article(), it())),
            Effect::Shields(more) if object.is_none() => {
                ("gain", format!("{} if there is room", count(more, "shield")))
            }
            Effect::Shields(more) => ("give", format!("{} to {}", count(more, "shield"), it())),
            Effect::Power(more) => ("get", format!("back {more} spent power")),
            Effect::Torpedoes(more) => ("gain", format!("{}, up to a full load", count(more, "torpedo"))),
        };
        format!("{} {rest}", voice.verb(verb))
    };
    in_a_list(&effects.iter().map(&mut phrase).collect::<Vec<_>>())
}

/// A sentence to follow the clause, if its damage is out of the ordinary.
pub(super) fn about_shields(effects: &[Effect], look: Option<Weapon>) -> Option<String> {
    let does_damage = effects.iter().any(|effect| effect.does_damage());
    look.filter(|_| does_damage).and_then(against_shields).map(|way| format!("Such hits {way}."))
}
