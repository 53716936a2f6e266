//! What the rules take for granted of each row, checked for a mod's as for our own.

use std::ops::RangeInclusive;

use super::engagement::TerrainCounts;
use super::war::{Difficulty, Doctrine, Invader, Region, SiteKind, Supplies};
use super::{Choice, Encounter, Gain};
use crate::rules::ships::engagement::{AttackKind, MAX_POWER};
use crate::rules::{
    ANY_RANGE, Amount, BasicAction, Checked, Class, Effect, Fitting, Galaxy, Impossible, Item, Lent, MAX_STAT,
    MOST_KEY_CHARS, MOST_REPEATS, Modifier, Objective, Occasion, Rules, SectorSet, Shape, Side, Trigger, Weapon, Whom,
    is_key,
};

/// With the player and a transport, they fit in one battle.
pub const MOST_IN_FLEET: usize = 22;
const MOST_RULES: usize = 4;
const MOST_NAME_CHARS: usize = 32;
const MOST_CHOICES: usize = 3;
const BATTLE: Galaxy = Galaxy { rules: Rules::Engagement, size: SectorSet::WIDTH };

fn within<T: PartialOrd + std::fmt::Display>(key: &str, value: T, range: RangeInclusive<T>) -> Checked {
    Impossible::unless_within(&format!("`{key}`"), value, range)
}

fn listed<T>(key: &str, list: &[T], range: RangeInclusive<usize>) -> Checked {
    Impossible::unless_within(&format!("the number of `{key}`"), list.len(), range)
}

fn name(name: &str) -> Checked {
    Impossible::unless_within("the length of a name", name.chars().count(), 1..=MOST_NAME_CHARS)
}

pub(super) fn key(key: &str) -> Checked {
    Impossible::unless(is_key(key), format_args!("`key` must be 1 to {MOST_KEY_CHARS} of a to z, digits, _ and -"))
}

fn effects(effects: &[Effect], look: Option<Weapon>) -> Checked {
    listed("effects", effects, 1..=MOST_RULES)?;
    effects.iter().try_for_each(|effect| match effect {
        _ if effect.does_damage() => Impossible::unless(look.is_some(), "whatever does damage needs a `look`"),
        Effect::Lay(kind) => {
            Impossible::unless(kind.properties().can_be_laid, format_args!("{} cannot be laid", kind.with_article()))
        }
        _ => Ok(()),
    })?;
    Impossible::unless(
        !matches!(look, Some(Weapon::QuantumTorpedo | Weapon::PhotonicCannon | Weapon::Overload)),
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
    effects(&[Effect::Push], look)
}

pub(super) fn item(item: Item) -> Checked {
    let data = item.data();
    name(&data.name).and(name(item.short_name())).and(key(item.ability()))?;
    Impossible::unless(data.price.is_some() == item.is_upgrade(), "an upgrade has a `price`, and no other kind does")?;
    Impossible::unless(data.action.is_none() || item.takes_slot(), "only a module can have an `action`")?;
    listed("modifiers", &data.modifiers, 0..=MOST_RULES)?;
    listed("qualities", &data.qualities, 0..=MOST_RULES)?;
    listed("triggers", &data.triggers, 0..=MOST_RULES)?;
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
        within("cost", rule.cost, 0..=MAX_POWER).and(within("uses", rule.uses, 1..=MOST_RULES as u32))?;
        effects(&rule.effects, rule.look).and(damage(&rule.effects, rule.damage))?;
        let needs_reach = !matches!(rule.shape, Shape::Itself | Shape::Jump);
        within("reach", rule.reach.with(Fitting::from(item).rating()), u32::from(needs_reach)..=ANY_RANGE)?;
        amounts.extend([rule.reach, rule.damage]);
    }
    for modifier in &data.modifiers {
        self::modifier(modifier)?;
        amounts.extend([modifier.reach, modifier.least_damage, modifier.more_damage].into_iter().flatten());
    }
    for Trigger { when, with, does, .. } in &data.triggers {
        effects(&does.effects, does.look).and(damage(&does.effects, does.damage))?;
        let is_on_empty_sector = does.to == Whom::It && when.leaves_nothing();
        Impossible::unless(
            !is_on_empty_sector || does.effects.iter().all(|effect| effect.needs_nothing_there()),
            "by then its sector is empty: say whom the effects are done `to`",
        )?;
        let is_about_action = matches!(when, Occasion::Hit | Occasion::LastHit | Occasion::Action);
        Impossible::unless(with.is_empty() || is_about_action, "`with` is only for `hit`, `last_hit` and `action`")?;
        let needs_range = matches!(does.to, Whom::Opponents | Whom::NearestOpponent | Whom::Fleet);
        Impossible::unless(!needs_range || does.within != Amount::default(), "that `to` needs `within`")?;
        amounts.extend([does.within, does.damage]);
    }
    Impossible::unless(
        data.rating.is_some() || !amounts.contains(&Amount::Rating),
        "a rule uses its `rating`, and it has none",
    )
}

pub(super) fn attack(kind: AttackKind) -> Checked {
    let data = kind.data();
    Impossible::unless(data.key != AttackKind::usual().key(), "this one cannot be replaced: choose another key")?;
    name(&data.name).and(effects(&data.effects, Some(data.look)))
}

pub(super) fn class(class: Class) -> Checked {
    let data = class.data();
    name(&data.name).and(name(&data.short_name))?;
    Impossible::unless(data.prize.is_none_or(Item::takes_slot), "`prize` must be a module")?;
    if !data.games.contains(&BATTLE.rules) {
        return Ok(());
    }
    let parts = class.parts(BATTLE.rules);
    parts.validate(BATTLE, if parts.has_power() { Side::Player } else { Side::Enemy })?;
    Impossible::unless(*parts == parts.after_battle(), "`parts` holds something that only play can set")?;
    Impossible::unless_within("the number of its modules", parts.items.modules().count(), 0..=Item::SLOTS)
}

fn is_built_for(class: Class, side: Side) -> bool {
    class.data().games.contains(&BATTLE.rules) && class.parts(BATTLE.rules).has_power() == (side == Side::Player)
}

pub(super) fn starting_ship(class: Class) -> Checked {
    let cause = format_args!("the player cannot fly {class:?}: it needs `power`, and \"engagement\" among its `games`");
    Impossible::unless(is_built_for(class, Side::Player), cause)
}

pub(super) fn encounter(encounter: Encounter) -> Checked {
    let data = encounter.data();
    name(&data.name).and(listed("choice", &data.choices, 1..=MOST_CHOICES))?;
    let is_free = |choice: &Choice| !choice.effects.iter().any(|gain| gain.is_cost());
    Impossible::unless(
        data.choices.iter().any(is_free),
        "one choice must cost nothing, so that one can always be taken",
    )?;
    data.choices.iter().try_for_each(|choice| listed("effects", &choice.effects, 0..=MOST_RULES))?;
    data.choices.iter().flat_map(|choice| &choice.effects).try_for_each(|gain| match *gain {
        Gain::Modules(among) => within("modules", among as usize, 1..=MOST_CHOICES),
        Gain::Module(item) => Impossible::unless(item.takes_slot(), "`module` must be a module"),
        _ => Ok(()),
    })
}

pub(super) fn region(region: Region) -> Checked {
    let TerrainCounts { colonies, stars, asteroids, black_holes } = region.data().terrain;
    Impossible::unless_within("the amount of terrain", colonies + stars + asteroids + black_holes, 0..=32)
}

pub(super) fn doctrine(doctrine: Doctrine) -> Checked {
    let data = doctrine.data();
    name(&data.name).and(within("every", data.every, 1..=MOST_IN_FLEET))?;
    Impossible::unless(data.gives.suits(Side::Enemy), "`gives` must be a trait")
}

pub(super) fn invader(invader: Invader) -> Checked {
    let data = invader.data();
    name(&data.name).and(name(&data.adjective)).and(listed("ships", &data.ships, 1..=MOST_IN_FLEET))?;
    data.ships.iter().chain(&data.flagship).try_for_each(|&class| {
        let cause =
            format_args!("{class:?} cannot be an enemy: it needs \"engagement\" among its `games`, and no `power`");
        Impossible::unless(is_built_for(class, Side::Enemy), cause)
    })
}

pub(super) fn difficulty(level: &Difficulty) -> Checked {
    let &Difficulty { resolve, ships, growth, wave, runner_hull, prize_hull, flagship_hull, .. } = level;
    within("ships", ships, 2..=MOST_IN_FLEET).and(within("wave", wave, 1..=MOST_IN_FLEET))?;
    let positive = [
        ("resolve", resolve),
        ("growth", growth),
        ("launch_every", level.launch_every),
        ("flagship_hull", flagship_hull),
        ("flagship_bulkheads", level.flagship_bulkheads.into_iter().min().unwrap_or(0)),
    ];
    positive.into_iter().try_for_each(|(key, value)| within(key, value, 1..=MAX_STAT))?;
    within("runner_hull", runner_hull, 2..=MAX_STAT).and(within("prize_hull", prize_hull, 2..=MAX_STAT))?;
    Impossible::unless(level.enemy_items.iter().all(|item| item.suits(Side::Enemy)), "`enemy_item` must be a trait")
}

pub(super) fn war(war: &super::war::Tuning) -> Checked {
    within("warp_range", war.warp_range, 1..=ANY_RANGE).and(within("signals", war.signals, 0..=16))?;
    within("most_ships", war.most_ships, 2..=MOST_IN_FLEET).and(within(
        "fewest_ships",
        war.fewest_ships,
        1..=MOST_IN_FLEET,
    ))?;
    within("most_waves", war.most_waves, 1..=5).and(within("leader_sections", war.leader_sections, 1..=MAX_STAT))?;
    within("decoy_time", war.decoy_time, 1..=MAX_STAT).and(within("worlds", war.worlds, 0..=20))?;
    let Supplies { repair, torpedoes, resolve, .. } = war.supplies;
    Impossible::unless(repair.min(torpedoes).min(resolve) > 0, "each of the `supplies` must be 1 or more")?;
    let is_dealt = |objective: &Objective| !matches!(objective, Objective::Reach | Objective::Defend);
    Impossible::unless(war.objectives.iter().all(is_dealt), "one of the `objectives` belongs to Skirmish")?;
    let sites = |kind| war.sites.iter().filter(|site| site.kind() == kind).count();
    Impossible::unless(sites(SiteKind::Earth) == 1, "exactly one site must be of the kind `earth`")?;
    Impossible::unless_within("the number of starbases", sites(SiteKind::Starbase), 0..=8)?;
    let powers = war.invaders.iter().filter(|invader| !invader.is_raider()).count();
    Impossible::unless_within("the number of invaders with a flagship", powers, 1..=4)?;
    Impossible::unless_within("the number of ships to choose from", war.ships.len(), 1..=6)?;
    Impossible::unless(war.levels.len() == 3, "the levels are cadet, captain and admiral, and there can be no other")
}
