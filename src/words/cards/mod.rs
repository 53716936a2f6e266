//! What an item or an action does, in words that are made from its rules, so that the two cannot disagree.

mod actions;
mod effects;
mod passives;
mod voice;

pub use passives::{burst, placed};
use voice::Voice;

use crate::rules::engagement::{ActionKind, Capability};
use crate::rules::{BasicAction, Content, Effect, Fitting, ItemData, Parts, Quality, Side};

/// As the player reads it, whoever has the item.
pub fn item(fitting: impl Into<Fitting>, owner: Side) -> String {
    let (fitting, voice) = (fitting.into(), Voice::of(owner));
    let ItemData { lends, action: rule, note, .. } = fitting.item.data();
    let mut alone = Parts::default();
    alone.items.insert(fitting);
    alone.add_lent();
    let replaced = rule.as_ref().and_then(|rule| rule.replaces).and_then(ActionKind::of);
    let kind = replaced.unwrap_or(ActionKind::Use(fitting.item));
    let (action, rating) = (Capability::of(kind, &alone, &Content::built_in().battle), fitting.rating());
    let instead = replaced.map(|kind| format!("It takes the place of \"{kind}\", and counts as that."));
    let laid = fitting.effects().filter_map(|effect| if let Effect::Lay(kind) = effect { placed(kind) } else { None });
    let lacked = |quality| if let Quality::Lacks(action) = quality { Some(action) } else { None };
    let lacking: Vec<_> = fitting.qualities().filter_map(lacked).collect();
    let qualities = fitting.qualities().filter(|&quality| lacked(quality).is_none());
    let sentences = (action.map(|action| actions::sentences(&action, &alone)).into_iter())
        .chain(instead)
        .chain(fitting.item.is_gift().then(|| "It works once.".into()))
        .chain(lends.and_then(|lent| passives::lent(lent, voice)))
        .chain(fitting.modifiers().filter_map(|modifier| passives::modifier(modifier, rating, voice)))
        .chain(passives::triggers(fitting, voice))
        .chain(laid)
        .chain(qualities.map(|quality| passives::quality(quality, rating, voice)))
        .chain(note.clone())
        .chain((!lacking.is_empty()).then(|| passives::lacks(&lacking)));
    sentences.collect::<Vec<_>>().join(" ")
}

/// One of the player's actions, as the ship's items have made it, with all that they add to it.
pub fn action(kind: ActionKind, parts: &Parts) -> String {
    let Some(capability) = Capability::of(kind, parts, &Content::built_in().battle) else {
        return "Your ship cannot do that.".into();
    };
    let basic = match kind.basic() {
        Ok(basic) => basic,
        Err(module) => return item(parts.items.fitting(module).unwrap_or(module.into()), Side::Player),
    };
    let is_shared =
        kind.is_tractor() && parts.items.has_plain(BasicAction::Push) && parts.items.has_plain(BasicAction::Pull);
    let is_once = capability.rule.uses + capability.change.free_repeats == 1
        && !capability.rule.is_travel
        && basic != BasicAction::Board;
    let limit = match (is_once, is_shared) {
        (true, true) => Some("It works once a turn, to push or to pull.".into()),
        (true, false) => Some("It works once a turn.".into()),
        (false, _) => is_shared.then(|| "Pushes and pulls share those uses.".into()),
    };
    let follow_ups = parts.items.triggers.iter().filter(|(trigger, _)| trigger.with.contains(&basic));
    let follow_ups = follow_ups.map(|&(trigger, fitting)| passives::trigger(trigger, fitting.rating(), Voice::You));
    [actions::sentences(&capability, parts)].into_iter().chain(limit).chain(follow_ups).collect::<Vec<_>>().join(" ")
}
