//! What an item or an action does, in words that are made from its rules, so that the two cannot disagree.

mod actions;
mod effects;
mod passives;
mod voice;

pub use passives::burst;
use voice::Voice;

use crate::rules::engagement::{ActionKind, Capability};
use crate::rules::{Content, Fitting, ItemData, Parts, Side};

/// As the player reads it, whoever has the item.
pub fn item(fitting: impl Into<Fitting>, owner: Side) -> String {
    let (fitting, voice) = (fitting.into(), Voice::of(owner));
    let ItemData { lends, modifiers, qualities, triggers, note, .. } = fitting.item.data();
    let mut alone = Parts::default();
    alone.items.insert(fitting);
    alone.add_lent();
    let action = Capability::of(ActionKind::Use(fitting.item), &alone, &Content::built_in().battle);
    let rating = fitting.rating();
    let sentences = (action.map(|action| actions::sentences(&action, &alone)).into_iter())
        .chain(lends.and_then(|lent| passives::lent(lent, voice)))
        .chain(modifiers.iter().filter_map(|modifier| passives::modifier(modifier, rating, voice)))
        .chain(triggers.iter().map(|trigger| passives::trigger(trigger, rating, voice)))
        .chain(qualities.iter().map(|&quality| passives::quality(quality, rating, voice)))
        .chain(note.clone());
    sentences.collect::<Vec<_>>().join(" ")
}

/// One of the player's actions, as the ship's items have made it, with all that they add to it.
pub fn action(kind: ActionKind, parts: &Parts) -> String {
    let Some(capability) = Capability::of(kind, parts, &Content::built_in().battle) else {
        return "Your ship has no such module.".into();
    };
    let basic = match kind.basic() {
        Ok(basic) => basic,
        Err(module) => return item(parts.items.fitting(module).unwrap_or(module.into()), Side::Player),
    };
    let shared = kind.is_tractor().then(|| "A push and a pull count as one action.".into());
    let follow_ups = parts.items.triggers.iter().filter(|(trigger, _)| trigger.with.contains(&basic));
    let follow_ups = follow_ups.map(|&(trigger, rating)| passives::trigger(trigger, rating, Voice::You));
    [actions::sentences(&capability, parts)].into_iter().chain(shared).chain(follow_ups).collect::<Vec<_>>().join(" ")
}
