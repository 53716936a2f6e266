//! An action in words.

use super::effects::{Telling, about_shields, aimed_at, clause};
use super::voice::{Voice, power, range, times, within};
use crate::rules::engagement::Capability;
use crate::rules::{ActionRule, Effect, Parts, Shape, Supply};
use crate::words::grammar::{capitalised, count};

pub(super) fn sentences(action: &Capability, parts: &Parts) -> String {
    let ActionRule { ref effects, uses, is_travel, .. } = *action.rule;
    let [near, far] = [true, false].map(|is_alongside| action.damage(is_alongside));
    let (object, damage) = (object(action), format!("{far} damage"));
    // A star's fate is a sentence of its own, or all the rest seems to be about stars too.
    let (effects, ignites) = match effects.split_last() {
        Some((Effect::Ignite, rest @ [_, ..])) => (rest, true),
        _ => (&effects[..], false),
    };
    let clause = clause(effects, &Telling { voice: Voice::You, object: object.as_deref(), damage: &damage });
    let mut sentences = vec![format!("{}: {clause}.", capitalised(&price(action, parts)))];
    sentences.extend((near != far).then(|| format!("Right beside you it does {near}.")));
    sentences.extend(about_shields(effects, action.look()));
    sentences.extend(ignites.then(|| "A star that it hits goes nova.".into()));
    sentences
        .extend(effects.contains(&Effect::Tow).then(|| "Mines, webs, sentries and buoys can be towed too.".into()));
    if effects.contains(&Effect::Capture) {
        sentences.push(format!("It must have no shields, and at most {} hull.", parts.items.boarding_limit()));
    }
    // Items that pay for a capture suggest that there could be a second.
    let is_counted = uses > 1 && !(is_travel && action.is_move()) || effects.contains(&Effect::Capture);
    sentences.extend(is_counted.then(|| format!("It works {} a turn.", times(uses))));
    let repeats = action.change.free_repeats;
    sentences
        .extend((repeats > 0).then(|| format!("After the first use it works {} more, for no power.", times(repeats))));
    sentences.join(" ")
}

fn price(action: &Capability, parts: &Parts) -> String {
    let power = power(action.usual_cost);
    let price = match (action.rule.spends, action.usual_cost) {
        (None, 0) if !action.rule.is_travel && !action.rule.follows_shot => "costs no power".into(),
        (None, _) => power,
        (Some(Supply::Torpedo), 0) => "spend a torpedo".into(),
        (Some(Supply::Shield), 0) => "spend a shield".into(),
        (Some(Supply::Torpedo), _) => format!("{power} and a torpedo"),
        (Some(Supply::Shield), _) => format!("{power} and a shield"),
    };
    let free_move = if parts.items.free_moves > 0 { "a free move" } else { "your free move" };
    let price = if action.rule.is_travel { format!("{free_move}, or {price}") } else { price };
    if action.rule.follows_shot { format!("straight after you fire, for {price}") } else { price }
}

fn object(action: &Capability) -> Option<String> {
    let (rule, reach) = (action.rule, action.reach);
    let noun = rule.at.map_or(aimed_at(rule.effects[0]), |subject| Voice::You.noun(subject));
    let bare = noun.rsplit(' ').next().unwrap_or(noun);
    let line = match reach {
        1 => "alongside".into(),
        _ => format!("in line with you ({})", range(reach)),
    };
    let over = if rule.escapes_holds() { "(over anything, even when held)" } else { "(over anything)" };
    Some(match rule.shape {
        Shape::Itself => return None,
        _ if rule.throws() => {
            format!("{noun} along any line ({})", range(reach))
        }
        Shape::Lob if rule.replaces.is_some() => format!("{noun} exactly {reach} sectors along a line {over}"),
        Shape::Line if action.pierces() => format!("every enemy {line}, through anything"),
        Shape::Line | Shape::Run => format!("{noun} {line}"),
        Shape::Sweep => format!("each {bare} {line}"),
        Shape::Lob => format!("{noun} {} to {reach} sectors along a line {over}", Shape::SHORTEST_LOB),
        Shape::Area => format!("{noun} {}", within(reach)),
        Shape::Jump => format!("{noun} within {} {over}", count(reach, "sector")),
        Shape::EveryLine if reach == 1 => format!("each {bare} alongside"),
        Shape::EveryLine => format!("each {bare} that is first {line}"),
    })
}
