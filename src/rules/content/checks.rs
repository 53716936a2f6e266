//! What the rules take for granted of each row, checked for a mod's as for our own.

use strum::VariantArray;

use super::engagement::TerrainCounts;
use super::field_checks::{MOST_RULES, listed, name, within};
use super::item_checks::effects;
use super::war::{Difficulty, Doctrine, Invader, LastStand, Level, Region, Site, SiteKind, Supplies, Tuning, Turns};
use super::{Choice, Encounter, Gain};
use crate::rules::ships::engagement::AttackKind;
use crate::rules::{
    ANY_RANGE, Checked, Class, Galaxy, Impossible, Item, ItemKind, MAX_STAT, Objective, Pack, Rules, SectorSet, Side,
};

/// With the player and what an objective adds, they fit in one battle.
pub const MOST_IN_FLEET: usize = 28;
const MOST_CHOICES: usize = 3;
const BATTLE: Galaxy = Galaxy { rules: Rules::Engagement, size: SectorSet::WIDTH };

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
    let side = if parts.has_power() { Side::Player } else { Side::Enemy };
    parts.validate(BATTLE, side)?;
    Impossible::unless(*parts == parts.after_battle(), "`parts` holds something that only play can set")?;
    class.parts(Rules::War).validate(BATTLE, side)?;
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
    let is_free = |choice: &Choice| choice.needs.is_none() && !choice.effects.iter().any(|gain| gain.is_cost());
    Impossible::unless(
        data.choices.iter().any(is_free),
        "one choice must cost nothing and need nothing, so that one can always be taken",
    )?;
    data.choices.iter().try_for_each(|choice| listed("effects", &choice.effects, 0..=MOST_RULES))?;
    for later in data.choices.iter().flat_map(|choice| &choice.later) {
        within("after", later.after, 1..=MAX_STAT).and(listed("effects", &later.effects, 1..=MOST_RULES))?;
        Impossible::unless(!later.effects.iter().any(|gain| gain.is_item()), "a module cannot come `later`")?;
    }
    data.choices.iter().flat_map(|choice| &choice.effects).try_for_each(|gain| match *gain {
        Gain::Modules(among) => within("modules", among as usize, 1..=MOST_CHOICES),
        Gain::Module(item) => Impossible::unless(item.takes_slot(), "`module` must be a module"),
        Gain::MarkTwo(_) => Err(Impossible("only boarding gives a Mark II".into())),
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
    listed("turrets", &data.turrets, 0..=4).and(listed("launches", &data.launches, 0..=2))?;
    data.classes().try_for_each(|class| {
        let cause =
            format_args!("{class:?} cannot be an enemy: it needs \"engagement\" among its `games`, and no `power`");
        Impossible::unless(is_built_for(class, Side::Enemy), cause)
    })
}

pub(super) fn difficulty(level: &Difficulty) -> Checked {
    let &Difficulty { resolve, ships, growth, first_wave, colonies, doctrines, slots, .. } = level;
    within("ships", ships, 2..=MOST_IN_FLEET).and(within("first_wave", first_wave, 1..=MOST_IN_FLEET))?;
    within("colonies", colonies, 0..=2).and(within("doctrines", doctrines, 0..=2))?;
    within("slots", slots, 1..=Item::SLOTS)?;
    within("flagships_at_once", level.flagships_at_once, 1..=4)?;
    listed("elites_from", &level.elites_from, 0..=4)?;
    let positive = [
        ("resolve", resolve),
        ("growth", growth),
        ("launch_every", level.launch_every),
        ("siege_time", level.siege_time),
    ];
    positive.into_iter().try_for_each(|(key, value)| within(key, value, 1..=MAX_STAT))?;
    Impossible::unless(level.enemy_items.iter().all(|item| item.suits(Side::Enemy)), "`enemy_item` must be a trait")?;
    Impossible::unless(
        level.own_items.iter().all(|item| item.data().kind == ItemKind::Trait),
        "`own_item` must be a trait",
    )
}

pub(super) fn site(site: Site) -> Checked {
    Impossible::unless(site.data().gift.is_none_or(Item::is_gift), "`gift` must be an item of the kind `gift`")
}

pub(super) fn war(war: &Tuning) -> Checked {
    within("warp_range", war.warp_range, 1..=ANY_RANGE).and(within("signals", war.signals, 0..=16))?;
    within("most_ships", war.most_ships, 2..=MOST_IN_FLEET)?;
    within("fewest_ships", war.fewest_ships, 1..=MOST_IN_FLEET)?;
    within("most_enemies", war.most_enemies, 1..=MOST_IN_FLEET)?;
    let (Turns { hold_out, objective, flagship, latecomer }, LastStand { warning, turns, flagship_turn, .. }) =
        (&war.turns, &war.last_stand);
    within("hold_out", *hold_out, 1..=8).and(within("objective", *objective, 2..=8))?;
    within("flagship", *flagship, 2..=8).and(within("turns", *turns, 2..=10))?;
    within("flagship_turn", *flagship_turn, 1..=*turns).and(within("warning", *warning, 0..=MAX_STAT))?;
    within("latecomer", *latecomer, 1..=objective - 1).and(within("enemy_plans", war.enemy_plans, 1..=16))?;
    within("runner_hull", war.runner_hull, 2..=MAX_STAT).and(within("prize_hull", war.prize_hull, 2..=MAX_STAT))?;
    within("hazard_share", war.hazard_share, 0.0..=1.0).and(within("tested_share", war.tested_share, 0.0..=1.0))?;
    let is_npc = |class| is_built_for(class, Side::Enemy);
    Impossible::unless(
        is_npc(war.station) && is_npc(war.escape_pod),
        "`station` and `escape_pod` need \"engagement\" among their `games`, and no `power`",
    )?;
    within("decoy_time", war.decoy_time, 1..=MAX_STAT).and(within("worlds", war.worlds, 0..=20))?;
    within("packs", war.packs, 1..=Pack::VARIANTS.len())?;
    let Supplies { repair, torpedoes, resolve, plating } = war.supplies;
    Impossible::unless(
        repair.min(torpedoes).min(resolve).min(plating) > 0,
        "each of the `supplies` must be 1 or more",
    )?;
    let is_dealt =
        |objective: &Objective| !matches!(objective, Objective::Reach | Objective::Defend | Objective::Solve);
    Impossible::unless(
        war.objectives.iter().all(is_dealt),
        "one of the `objectives` belongs to Skirmish or to puzzles",
    )?;
    let sites = |kind| war.sites.iter().filter(|site| site.kind() == kind).count();
    Impossible::unless(sites(SiteKind::Earth) == 1, "exactly one site must be of the kind `earth`")?;
    Impossible::unless_within("the number of starbases", sites(SiteKind::Starbase), 0..=8)?;
    let powers = war.invaders.iter().filter(|invader| !invader.is_raider()).count();
    Impossible::unless_within("the number of invaders with a flagship", powers, 1..=4)?;
    Impossible::unless_within("the number of ships to choose from", war.ships.len(), 1..=8)?;
    Impossible::unless(
        war.levels.len() == Level::RANKS,
        format_args!("there are {} ranks, and there can be no other", Level::RANKS),
    )
}
