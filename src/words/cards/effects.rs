//! Each effect in words.

use super::voice::{Voice, against_shields, system, times};
use crate::rules::engagement::MOST_RESERVE;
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
        Effect::Strike | Effect::Ram | Effect::Charge | Effect::Vault | Effect::Nova => "the first thing",
        Effect::Power(_) | Effect::Torpedoes(_) | Effect::Reserve(_) | Effect::Repair(_) => "the first thing",
        Effect::Cloak | Effect::Again(_) | Effect::Still | Effect::Assimilate | Effect::StillAll => "the first thing",
        Effect::Push | Effect::Pull | Effect::Swap | Effect::Shields(_) => "a ship",
        Effect::Go | Effect::Strafe | Effect::Lay(_) => "a free sector",
        Effect::Reaim => "an enemy",
        Effect::TurnAim | Effect::Fire | Effect::Disarm | Effect::Cripple | Effect::Capture => "an enemy",
        Effect::Tow => "a ship or an asteroid",
        Effect::Throw => "what you have in tow",
        Effect::Ignite => "a star",
        Effect::LendShield => "a colony",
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
            Effect::Strafe => {
                ("fly", format!("to {}, doing {damage} to each enemy on or beside a sector that you enter", it()))
            }
            Effect::Vault => ("swing", format!("round {}, landing as far beyond it,", it())),
            Effect::Tow => ("haul", format!("{} alongside, and tow it as you move", it())),
            Effect::Throw => ("throw", format!("{}, for {damage} to what it hits", it())),
            Effect::Disarm => match it() {
                "it" => ("cancel", "its shot".into()),
                whose => ("cancel", format!("the shot of {whose}")),
            },
            Effect::Cripple => ("strip", format!("the shields of {}, and do {damage} but never its last hull", it())),
            Effect::Nova => ("make", format!("{} go nova", it())),
            Effect::LendShield => {
                ("shield", format!("{} from its next hit, which counts as a hit on your shields", it()))
            }
            Effect::Reserve(more) => ("store", format!("{more} power for next turn ({MOST_RESERVE} at most, and once spent it cannot be got back)")),
            Effect::Repair(hull) => ("mend", format!("{hull} hull")),
            Effect::Cloak => ("restore", voice.pick("your cloak", "its cloak").into()),
            Effect::Again(action) => ("get", format!("one extra, free use of {} this turn", system(action))),
            Effect::TurnAim => match it() {
                "it" => ("reverse", "its aim".into()),
                whose => ("reverse", format!("the aim of {whose}")),
            },
            Effect::Fire => ("make", format!("{} fire now, along its aim", it())),
            Effect::Reaim if object.is_none() => ("turn", "to a new target, if its shot would hit nothing of yours".into()),
            Effect::Reaim => ("make", format!("{} turn to a new target, if its shot would hit nothing of yours", it())),
            Effect::Still => (voice.pick("lose", "stop"), "the system that you used most this turn, for the next turn".into()),
            Effect::Assimilate => ("take", "the system that you used most that turn, or the last of equals. For one turn it has that weapon, and you do not".into()),
            Effect::StillAll => ("stop", "every system that you used that turn, for the next turn".into()),
            Effect::Capture => ("capture", it().into()),
            Effect::Ignite if effects[0] == effect => ("ignite", it().into()),
            Effect::Ignite => ("ignite", format!("{} (if it is a star)", it())),
            Effect::Lay(kind) => ("put", format!("{} on {}", kind.with_article(), it())),
            Effect::Shields(more) if object.is_none() => {
                ("gain", format!("{} (up to one over your maximum)", count(more, "shield")))
            }
            Effect::Shields(more) => ("give", format!("{} to {}", count(more, "shield"), it())),
            Effect::Power(more) => ("get", format!("back {more} spent power")),
            Effect::Torpedoes(more) => ("gain", format!("{} (up to a full load)", count(more, "torpedo"))),
        };
        format!("{} {rest}", voice.verb(verb))
    };
    let repeated = |run: &[Effect]| match run.len() {
        1 => phrase(&run[0]),
        count => match phrase(&run[0]) {
            short if short.ends_with(" it") => format!("{short} {}", times(count as u32)),
            long => format!("{long}, {}", times(count as u32)),
        },
    };
    let phrases: Vec<_> = effects.chunk_by(Effect::eq).map(repeated).collect();
    in_a_list(&phrases).replace(",,", ",").trim_end_matches(',').into()
}

/// A sentence to follow the clause, if its damage is out of the ordinary.
pub(super) fn about_shields(effects: &[Effect], look: Option<Weapon>) -> Option<String> {
    let does_damage = effects.iter().any(|effect| effect.does_damage() && *effect != Effect::Cripple);
    look.filter(|_| does_damage).and_then(against_shields).map(|way| format!("Its hits {way}."))
}
