//! What the rules and the cards take for granted of an item.

use super::field_checks::{MOST_RULES, key, listed, name, within};
use crate::rules::ships::engagement::MAX_POWER;
use crate::rules::{
    ANY_RANGE, ActionRule, Amount, BasicAction, Checked, Effect, Fitting, Impossible, Item, ItemKind, Lent,
    MOST_REPEATS, Modifier, Occasion, Quality, Shape, Trigger, Weapon, Whom, row_named,
};

/// As many as the usual move has.
const MOST_MOVES: u32 = 12;

pub(super) fn effects(effects: &[Effect], look: Option<Weapon>) -> Checked {
    listed("effects", effects, 1..=MOST_RULES)?;
    effects.iter().try_for_each(|effect| match effect {
        _ if effect.does_damage() => Impossible::unless(look.is_some(), "whatever does damage needs a `look`"),
        Effect::Lay(kind) => {
            Impossible::unless(kind.properties().can_be_laid, format_args!("{} cannot be laid", kind.with_article()))
        }
        Effect::Again(action) => Impossible::unless(
            !matches!(action, BasicAction::Move | BasicAction::Attack),
            format_args!("`again` would make no difference to \"{action}\""),
        ),
        _ => Ok(()),
    })?;
    self::look(look)
}

fn look(look: Option<Weapon>) -> Checked {
    Impossible::unless(
        !matches!(look, Some(Weapon::QuantumTorpedo | Weapon::PhotonicCannon | Weapon::Flare)),
        "that `look` belongs to another game",
    )
}

fn damage(effects: &[Effect], damage: Amount) -> Checked {
    match (effects.iter().any(|effect| effect.does_damage()), damage != Amount::default()) {
        (true, false) => Err(Impossible("\"strike\" and \"ram\" need `damage`".into())),
        (false, true) => Err(Impossible("`damage` does nothing without \"strike\" among the `effects`".into())),
        _ => Ok(()),
    }
}

/// A change that an action would ignore is refused, since its card would not be true.
fn modifier(modifier: &Modifier) -> Checked {
    use BasicAction::*;
    let &Modifier { ref of, cost, free_repeats, reach, least_damage, more_damage, look, pierces, spreads } = modifier;
    listed("of", of, 1..=BasicAction::COUNT).and(within("free_repeats", free_repeats, 0..=MOST_REPEATS))?;
    let (own, shots) = ([Move, Phasers, Torpedo, Push, Pull, Shields, Board], [Phasers, Torpedo, Attack]);
    let changes: [(&str, bool, &[BasicAction]); 8] = [
        ("cost", cost.is_some(), &own),
        ("free_repeats", free_repeats > 0, &own),
        ("reach", reach.is_some(), &[Phasers, Torpedo, Push, Pull, Board]),
        ("least_damage", least_damage.is_some(), &shots),
        ("more_damage", more_damage.is_some(), &shots),
        ("look", look.is_some(), &shots),
        ("pierces", pierces, &shots),
        ("spreads", spreads, &[Attack]),
    ];
    for (key, _, suits) in changes.into_iter().filter(|&(_, is_set, _)| is_set) {
        if let Some(action) = of.iter().find(|action| !suits.contains(action)) {
            return Err(Impossible(format!("`{key}` would make no difference to \"{action}\"")));
        }
    }
    self::look(look)
}

pub(super) fn item(item: Item) -> Checked {
    let data = item.data();
    name(&data.name).and(name(item.short_name())).and(key(item.ability()))?;
    let is_priced = data.kind == ItemKind::Upgrade;
    Impossible::unless(data.price.is_some() == is_priced, "an upgrade has a `price`, and no other kind does")?;
    let has_button = item.takes_slot() || matches!(data.kind, ItemKind::Fixture | ItemKind::Gift);
    let is_own_action = data.action.as_ref().is_some_and(|rule| rule.replaces.is_none());
    Impossible::unless(is_own_action || !item.is_gift(), "a gift needs an `action` that replaces none")?;
    Impossible::unless(
        data.action.as_ref().is_none_or(|rule| has_button || item.is_upgrade() && rule.replaces.is_some()),
        "only a module, a fixture or a gift can have an `action`, unless an upgrade's `replaces` another",
    )?;
    Impossible::unless(data.mark_ii.is_none() || item.takes_slot(), "only a module can have a `mark_ii`")?;
    let whole = Fitting::mark_ii(item);
    within("modifiers", whole.modifiers().count(), 0..=MOST_RULES)?;
    within("qualities", whole.qualities().count(), 0..=MOST_RULES)?;
    within("triggers", whole.triggers().count(), 0..=MOST_RULES)?;
    let is_fixed = |quality| matches!(quality, Quality::Lacks(BasicAction::Attack));
    Impossible::unless(!whole.qualities().any(is_fixed), "`lacks` is for the player's actions")?;
    let rules = data.modifiers.len() + data.qualities.len() + data.triggers.len();
    Impossible::unless(
        rules > 0 || data.action.is_some() || data.lends.is_some(),
        "nothing happens: give it an `action`, `modifiers`, `qualities` or `triggers`",
    )?;
    if let Some(Lent::TranswarpRange(range)) = data.lends {
        within("transwarp_range", range, 1..=ANY_RANGE)?;
    }
    let mut amounts = Vec::new();
    if let Some(rule) = &data.action {
        action(rule, Fitting::from(item).rating())?;
        amounts.extend([rule.reach, rule.damage]);
    }
    for modifier in whole.modifiers() {
        self::modifier(modifier)?;
        amounts.extend([modifier.reach, modifier.least_damage, modifier.more_damage].into_iter().flatten());
    }
    for trigger in whole.triggers() {
        self::trigger(trigger)?;
        amounts.extend([trigger.does.within, trigger.does.damage]);
    }
    Impossible::unless(
        data.rating.is_some() || !amounts.contains(&Amount::Rating),
        "a rule uses its `rating`, and it has none",
    )
}

fn action(rule: &ActionRule, rating: u32) -> Checked {
    within("cost", rule.cost, 0..=MAX_POWER)?;
    let most_uses = if rule.replaces == Some(BasicAction::Move) { MOST_MOVES } else { MOST_RULES as u32 };
    within("uses", rule.uses, 1..=most_uses)?;
    effects(&rule.effects, rule.look).and(damage(&rule.effects, rule.damage))?;
    replacement(rule)?;
    Impossible::unless(!rule.effects[1..].contains(&Effect::Throw), "\"throw\" must be the first effect")?;
    let needs_reach = !matches!(rule.shape, Shape::Itself | Shape::Jump);
    within("reach", rule.reach.with(rating), u32::from(needs_reach)..=ANY_RANGE)
}

fn trigger(Trigger { when, with, does, .. }: &Trigger) -> Checked {
    effects(&does.effects, does.look).and(damage(&does.effects, does.damage))?;
    let needs_action = |effect: &Effect| matches!(effect, Effect::Tow | Effect::Throw | Effect::Strafe);
    Impossible::unless(!does.effects.iter().any(needs_action), "only an action can tow, throw or strafe")?;
    let is_on_empty_sector = does.to == Whom::It && when.leaves_nothing();
    Impossible::unless(
        !is_on_empty_sector || does.effects.iter().all(|effect| effect.needs_nothing_there()),
        "by then its sector is empty: say whom the effects are done `to`",
    )?;
    let is_about_action = matches!(when, Occasion::Hit | Occasion::LastHit | Occasion::Action);
    Impossible::unless(with.is_empty() || is_about_action, "`with` is only for `hit`, `last_hit` and `action`")?;
    let needs_range = matches!(does.to, Whom::Opponents | Whom::NearestOpponent | Whom::OpponentsInLine | Whom::Fleet);
    Impossible::unless(!needs_range || does.within != Amount::default(), "that `to` needs `within`")
}

/// An order gives a basic action only a direction, so what takes its place must be aimed by one.
fn replacement(rule: &ActionRule) -> Checked {
    match (rule.replaces, rule.shape) {
        (None, _) | (Some(BasicAction::Shields), Shape::Itself) => Ok(()),
        (Some(BasicAction::Attack), _) => Err(Impossible("an enemy's attack cannot be replaced".into())),
        (Some(BasicAction::Shields), _) => Err(Impossible("what replaces \"shields\" needs the shape `itself`".into())),
        (Some(_), shape) => {
            Impossible::unless(matches!(shape, Shape::Line | Shape::Lob), "`replaces` needs the shape `line` or `lob`")
        }
    }
}

pub(super) fn exclusions(items: &[Item]) -> Checked {
    let mut named = items.iter().flat_map(|item| item.data().excludes.iter().map(move |key| (item, key)));
    named.try_for_each(|(item, key)| {
        let is_known = row_named(items, key).is_some_and(|other| other.key() == key);
        Impossible::unless(is_known, format_args!("the item {:?} `excludes` {key:?}, and there is none", item.key()))
    })
}
