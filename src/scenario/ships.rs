//! Turns each `[[ship]]` into a class's components, changed as the entry asks.

use std::collections::HashMap;

use toml::Spanned;

use super::fields::{FieldFault, Maybe, fault, one_of, prose, whole};
use super::file::{ScenarioFile, ShipEntry};
use super::placement::Placement;
use super::rule_set::{self, allow_key};
use super::setup::{ShipPlan, usable_classes};
use super::written_parts;
use crate::rules::{
    Ability, Class, Content, Galaxy, MAX_SHIPS, MAX_STAT, PartRow, Parts, Pennant, Rules, ShipName, Side, stand_in_for,
};

pub(super) fn plans(
    file: &ScenarioFile,
    rules: Rules,
    own: &[Class],
    placement: &mut Placement,
) -> Result<Vec<ShipPlan>, FieldFault> {
    let (mut plans, most_ships) = (Vec::<ShipPlan>::new(), rule_set::of(rules).most_ships);
    for written in &file.ship {
        let entry = written.get_ref();
        let plan = plan(written, rules, own, placement)?;
        let count = placement.count(&entry.count, plan.place, MAX_SHIPS as u32)?;
        if let Some(player) = entry.player.as_ref().filter(|_| plan.side == Side::Player)
            && (count > 1 || plans.iter().any(|other| other.side == Side::Player))
        {
            return fault(player, "this makes a second player: exactly one ship has `player = true`");
        }
        if plans.len() + count > most_ships {
            return fault(written, format!("too many ships: the limit is {most_ships}"));
        }
        for _ in 0..count {
            // A late arrival takes the nearest free sector, so it needs none kept for it.
            if plan.arrives.is_none() {
                placement.claim_for_ship(plan.place, plan.side == Side::Enemy, &entry.at, written)?;
            }
            plans.push(plan.clone());
        }
    }
    if !plans.iter().any(|plan| plan.side == Side::Player) {
        let span = file.ship.first().map_or(file.rules.span(), Spanned::span);
        return Err(FieldFault { span, cause: "there is no player: give one [[ship]] `player = true`".into() });
    }
    if rule_set::of(rules).has_pennants {
        number_lookalikes(&mut plans);
    }
    Ok(plans)
}

fn number_lookalikes(plans: &mut [ShipPlan]) {
    let identity = |plan: &ShipPlan| (plan.class, plan.parts.name.clone().map(|name| name.0));
    let mut groups = HashMap::<_, Vec<_>>::new();
    plans
        .iter_mut()
        .filter(|plan| plan.side != Side::Player)
        .for_each(|plan| groups.entry(identity(plan)).or_default().push(plan));
    for alike in groups.into_values() {
        if alike.len() > 1 {
            alike.into_iter().zip(1..).for_each(|(plan, number)| plan.parts.pennant = Some(Pennant(number)));
        }
    }
}

pub(super) fn allow_keys(entry: &ShipEntry, rules: Rules) -> Result<(), FieldFault> {
    allow_key(rules, "ally", &entry.ally)?;
    allow_key(rules, "arrives", &entry.arrives)?;
    allow_key(rules, "add", &entry.add)?;
    allow_key(rules, "remove", &entry.remove)?;
    allow_key(rules, "range", &entry.range)?;
    allow_key(rules, "hull", &entry.hull)?;
    allow_key(rules, "damage", &entry.damage)?;
    allow_key(rules, "energy", &entry.energy)?;
    allow_key(rules, "torpedoes", &entry.torpedoes)?;
    allow_key(rules, "damaged", &entry.damaged)?;
    allow_key(rules, "aim", &entry.aim)?;
    allow_key(rules, "marked", &entry.marked)?;
    allow_key(rules, "faction", &entry.faction)?;
    allow_key(rules, "parts", &entry.parts)
}

pub(super) fn choose_abilities(
    entry: &ShipEntry,
    rules: Rules,
    side: Side,
    parts: &mut Parts,
) -> Result<(), FieldFault> {
    for (names, is_wanted) in [(&entry.add, true), (&entry.remove, false)] {
        for name in names.iter().flat_map(Spanned::get_ref) {
            let choices = Content::being_read().abilities(rules, side).into_iter().map(|each| (each.key(), each));
            let retired = |fault| stand_in_for(name.get_ref()).map(Ability::Item).ok_or(fault);
            one_of("component", name, choices).or_else(retired)?.set(parts, is_wanted);
        }
    }
    Ok(())
}

fn plan(
    written: &Spanned<ShipEntry>,
    rules: Rules,
    own: &[Class],
    placement: &Placement,
) -> Result<ShipPlan, FieldFault> {
    let (entry, rule_set) = (written.get_ref(), rule_set::of(rules));
    let classes = usable_classes(own, rules, Content::being_read()).map(|class| (class.key(), class));
    let retired = |fault| stand_in_for(entry.class.get_ref()).ok_or(fault);
    let class = one_of(&format!("{rules} class"), &entry.class, classes).or_else(retired)?;
    allow_keys(entry, rules)?;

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

    let mut parts = match &entry.parts {
        Some(written) => {
            given_parts(&Spanned::new(written.span(), written_parts::read(written, rules)?), side, placement.galaxy)?
        }
        None => class.parts(rules).clone(),
    };
    choose_abilities(entry, rules, side, &mut parts)?;
    let name = entry.name.as_ref().map(|name| prose("name", name, ShipName::MOST_CHARS)).transpose()?;
    parts.name = name.filter(|name| !name.is_empty()).map(ShipName).or(parts.name);
    let tactics = rule_set.tactics.iter();
    let tactic = entry
        .tactic
        .as_ref()
        .map(|name| one_of("tactic", name, tactics.map(|&tactic| (tactic, tactic))))
        .transpose()?;
    parts.tactic = (side != Side::Player).then_some(tactic.unwrap_or_default());
    (rule_set.fit_ship)(entry, side, &mut parts)?;
    Ok(ShipPlan {
        class,
        side,
        place: placement.place(&entry.quadrant, &entry.at)?,
        parts,
        arrives: whole("arrives", &entry.arrives, 1..=MAX_STAT)?,
        energy_from_level: side == Side::Enemy && entry.energy.is_none(),
    })
}

pub(super) fn given_parts(written: &Spanned<Parts>, side: Side, galaxy: Galaxy) -> Result<Parts, FieldFault> {
    let parts = written.get_ref();
    if let Err(reason) = parts.validate(galaxy, side) {
        return fault(written, format!("`parts` does not make a ship: {reason}"));
    }
    let kept = parts.after_battle();
    match PartRow::all().find(|row| (row.to_json)(parts) != (row.to_json)(&kept)) {
        Some(row) => {
            fault(written, format!("`{}` in `parts` holds something that only play can set: leave that out", row.key))
        }
        None => Ok(kept),
    }
}
