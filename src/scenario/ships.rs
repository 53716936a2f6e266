//! Turns each `[[ship]]` into a class's components, changed as the entry asks.

use strum::VariantArray;
use toml::{Spanned, Value};

use super::ShipPlan;
use super::file::{File, Maybe, ShipEntry};
use super::layout::Layout;
use super::read::{Fault, Only, amount, fault, one_of, whole};
use crate::rules::patrol::{Energy, PhotonTorpedoes, ShieldEnergy, System, TUNING};
use crate::rules::{
    Class, Hull, MAX_SHIPS, MAX_STAT, Parts, Pennant, Roll, Rules, Shields, Side, Tactic, TranswarpRange,
};

/// The components that `add` and `remove` can name.
const ABILITIES: [(&str, fn(&mut Parts, bool)); 8] = [
    ("cloak", |parts, on| fit(&mut parts.cloak, on)),
    ("first_strike", |parts, on| fit(&mut parts.first_strike, on)),
    ("transwarp_range", |parts, on| fit(&mut parts.transwarp_range, on)),
    ("borg_adaptation", |parts, on| fit(&mut parts.borg_adaptation, on)),
    ("beam", |parts, on| fit(&mut parts.beam, on)),
    ("quantum_torpedo", |parts, on| fit(&mut parts.quantum_torpedo, on)),
    ("shield_regeneration", |parts, on| fit(&mut parts.shield_regeneration, on)),
    ("auto_repair", |parts, on| fit(&mut parts.auto_repair, on)),
];

fn fit<T: Default>(slot: &mut Option<T>, on: bool) {
    *slot = on.then(|| slot.take().unwrap_or_default());
}

pub(super) fn ships(file: &File, rules: Rules, layout: &mut Layout) -> Result<Vec<ShipPlan>, Fault> {
    let mut plans: Vec<ShipPlan> = Vec::new();
    for written in &file.ship {
        let entry = written.get_ref();
        let plan = plan(written, rules, layout)?;
        let count = layout.count(&entry.count, plan.place, MAX_SHIPS as u32)?;
        if let Some(player) = entry.player.as_ref().filter(|_| plan.side == Side::Player)
            && (count > 1 || plans.iter().any(|other| other.side == Side::Player))
        {
            return fault(player, "this makes a second player: exactly one ship has `player = true`");
        }
        if plans.len() + count > MAX_SHIPS {
            return fault(written, format!("too many ships: the limit is {MAX_SHIPS}"));
        }
        for _ in 0..count {
            // A late arrival takes the nearest free sector, so it needs none kept for it.
            if plan.arrives.is_none() {
                layout.claim_for_ship(plan.place, plan.side == Side::Enemy, &entry.at, written)?;
            }
            plans.push(plan.clone());
        }
    }
    if !plans.iter().any(|plan| plan.side == Side::Player) {
        let span = file.ship.first().map_or(file.rules.span(), Spanned::span);
        return Err(Fault { span, cause: "there is no player: give one [[ship]] `player = true`".into() });
    }
    if rules != Rules::Patrol {
        number_lookalikes(&mut plans);
    }
    Ok(plans)
}

fn number_lookalikes(plans: &mut [ShipPlan]) {
    for class in Class::all() {
        let alike: Vec<_> = plans.iter_mut().filter(|plan| plan.class == class && plan.side != Side::Player).collect();
        if alike.len() > 1 {
            alike.into_iter().zip(1..).for_each(|(plan, number)| plan.parts.pennant = Some(Pennant(number)));
        }
    }
}

fn plan(written: &Spanned<ShipEntry>, rules: Rules, layout: &Layout) -> Result<ShipPlan, Fault> {
    let (entry, only) = (written.get_ref(), Only(rules));
    let class =
        one_of(&format!("{rules} class"), &entry.class, Class::of_game(rules).map(|class| (class.key(), class)))?;
    only.in_game(Rules::Skirmish, "ally", &entry.ally)?;
    only.in_game(Rules::Skirmish, "arrives", &entry.arrives)?;
    only.in_game(Rules::Skirmish, "add", &entry.add)?;
    only.in_game(Rules::Skirmish, "remove", &entry.remove)?;
    only.in_game(Rules::Skirmish, "range", &entry.range)?;
    only.in_games(&[Rules::Skirmish, Rules::Duel], "hull", &entry.hull)?;
    only.in_games(&[Rules::Skirmish, Rules::Duel], "damage", &entry.damage)?;
    only.in_game(Rules::Patrol, "energy", &entry.energy)?;
    only.in_game(Rules::Patrol, "torpedoes", &entry.torpedoes)?;
    only.in_game(Rules::Patrol, "damaged", &entry.damaged)?;

    let is_set = |flag: &Maybe<bool>| flag.as_ref().is_some_and(|flag| *flag.get_ref());
    let side = match (is_set(&entry.player), is_set(&entry.ally)) {
        (true, true) => return fault(written, "a ship cannot be both `player` and `ally`"),
        (true, false) => Side::Player,
        (false, true) => Side::Ally,
        (false, false) => Side::Enemy,
    };
    if let Some(arrives) = entry.arrives.as_ref().filter(|_| side != Side::Enemy) {
        return fault(arrives, "only an enemy can have `arrives`: the player's side is there from the start");
    }

    let mut parts = class.sheet().parts.clone();
    let tactics = Tactic::VARIANTS
        .iter()
        .filter(|tactic| rules == Rules::Skirmish || !matches!(tactic, Tactic::Raid | Tactic::Convoy));
    let tactic = entry
        .tactic
        .as_ref()
        .map(|name| one_of("tactic", name, tactics.map(|&tactic| (tactic, tactic))))
        .transpose()?;
    parts.tactic = (side != Side::Player).then_some(tactic.unwrap_or_default());
    match rules {
        Rules::Patrol => fit_for_patrol(entry, side, &mut parts)?,
        Rules::Skirmish | Rules::Duel => fit_for_battle(entry, rules, &mut parts)?,
    }
    Ok(ShipPlan {
        class,
        side,
        place: layout.place(&entry.quadrant, &entry.at)?,
        parts,
        arrives: whole("arrives", &entry.arrives, 1..=MAX_STAT)?,
        energy_from_level: side == Side::Enemy && entry.energy.is_none(),
    })
}

fn fit_for_battle(entry: &ShipEntry, rules: Rules, parts: &mut Parts) -> Result<(), Fault> {
    for (names, on) in [(&entry.add, true), (&entry.remove, false)] {
        for name in names.iter().flat_map(Spanned::get_ref) {
            one_of("component", name, ABILITIES.into_iter())?(parts, on);
        }
    }
    if let Some(now) = whole("hull", &entry.hull, 1..=MAX_STAT)? {
        let usual = parts.hull.filter(|_| rules != Rules::Duel).map_or(0, |hull| hull.max);
        parts.hull = Some(Hull { now, max: now.max(usual) });
    }
    if let (Some(written), Some(level)) = (&entry.shields, amount("shields", &entry.shields, 0.0)?) {
        if level.fract() != 0.0 {
            return fault(written, format!("`shields` is {level}: it must be a whole number"));
        }
        let now = level as u32;
        parts.shields = Some(Shields { now, max: now.max(parts.shields.map_or(0, |shields| shields.max)) });
    }
    if let Some(range) = whole("range", &entry.range, 1..=100)? {
        parts.transwarp_range = (range > 1).then_some(TranswarpRange(range));
    }
    if let Some(written) = &entry.damage {
        let Some(beam) = &mut parts.beam else {
            return fault(written, "`damage` needs a beam, and this ship has none");
        };
        beam.damage = roll(written)?;
    }
    Ok(())
}

fn roll(written: &Spanned<Value>) -> Result<Roll, Fault> {
    let number = |value: &Value| u32::try_from(value.as_integer()?).ok().filter(|&number| number <= MAX_STAT);
    let ends = match written.get_ref() {
        Value::Array(ends) if ends.len() == 2 => number(&ends[0]).zip(number(&ends[1])),
        single => number(single).map(|fixed| (fixed, fixed)),
    };
    match ends {
        Some((min, max)) if min <= max => Ok(Roll::whole_numbers(min, max)),
        _ => {
            let given = written.get_ref().to_string();
            fault(
                written,
                format!(
                    "`damage` is {given:.40}: it must be a whole number from 0 to {MAX_STAT}, or [lowest, highest]"
                ),
            )
        }
    }
}

fn fit_for_patrol(entry: &ShipEntry, side: Side, parts: &mut Parts) -> Result<(), Fault> {
    let is_flagship = parts.shield_energy.is_some();
    if is_flagship != (side == Side::Player) {
        return fault(
            &entry.class,
            "in patrol, the enterprise has `player = true` and every other ship is a battlecruiser",
        );
    }
    if let Some(now) = amount("energy", &entry.energy, 0.01)? {
        let usual = parts.energy.filter(|_| is_flagship).map_or(0.0, |energy| energy.max);
        parts.energy = Some(Energy { now, max: now.max(usual) });
    }
    if !is_flagship {
        let spans = [
            ("shields", entry.shields.as_ref().map(Spanned::span)),
            ("torpedoes", entry.torpedoes.as_ref().map(Spanned::span)),
            ("damaged", entry.damaged.as_ref().map(Spanned::span)),
        ];
        let misplaced = spans.into_iter().find_map(|(key, span)| Some((key, span?)));
        return misplaced.map_or(Ok(()), |(key, span)| {
            Err(Fault { span, cause: format!("a Klingon has no `{key}`, only `energy`") })
        });
    }

    let energy = parts.total_energy();
    let shields = match (&entry.shields, amount("shields", &entry.shields, 0.0)?) {
        (Some(written), Some(shields)) if shields > energy => {
            return fault(
                written,
                format!("`shields` is {shields}: it is part of the ship's energy, so at most {energy}"),
            );
        }
        (_, shields) => shields.unwrap_or(parts.energy_in_shields().min(energy)),
    };
    parts.shield_energy = Some(ShieldEnergy(shields));
    if let Some(now) = whole("torpedoes", &entry.torpedoes, 0..=MAX_STAT)? {
        parts.photon_torpedoes = Some(PhotonTorpedoes { now, max: now.max(parts.torpedoes_left()) });
    }
    for name in entry.damaged.iter().flat_map(Spanned::get_ref) {
        let system = one_of("system", name, System::VARIANTS.iter().map(|&system| (system.key(), system)))?;
        let damaged = parts.damaged_systems.get_or_insert_default();
        if damaged.time_to_repair(system).is_none() {
            damaged.add(system, TUNING.time.listed_damage);
        }
    }
    Ok(())
}
