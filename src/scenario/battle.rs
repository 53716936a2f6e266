//! Ships and terrain for the games of one board.

use toml::{Spanned, Value};

use super::Setup;
use super::fields::{FieldFault, amount, fault, whole};
use super::file::ShipEntry;
use crate::rules::{
    DamageRange, Dice, Feature, Hull, MAX_STAT, Occupancy, Parts, Reinforcement, Scene, Sector, Shields, Side,
    TranswarpRange,
};

const ROOM: &str = "validation made sure that there is room";

pub(super) fn fit_layers(entry: &ShipEntry, parts: &mut Parts) -> Result<(), FieldFault> {
    if let Some(now) = whole("hull", &entry.hull, 1..=MAX_STAT)? {
        let usual = parts.hull.map_or(0, |hull| hull.max);
        parts.hull = Some(Hull { now, max: now.max(usual) });
    }
    if let (Some(written), Some(level)) = (&entry.shields, amount("shields", &entry.shields, 0.0)?) {
        if level.fract() != 0.0 {
            return fault(written, format!("`shields` is {level}: it must be a whole number"));
        }
        let now = level as u32;
        parts.shields = Some(Shields { now, max: now.max(parts.shields.map_or(0, |shields| shields.max)) });
    }
    Ok(())
}

pub(super) fn fit_ship(entry: &ShipEntry, _: Side, parts: &mut Parts) -> Result<(), FieldFault> {
    fit_layers(entry, parts)?;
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

fn roll(written: &Spanned<Value>) -> Result<DamageRange, FieldFault> {
    let number = |value: &Value| u32::try_from(value.as_integer()?).ok().filter(|&number| number <= MAX_STAT);
    let ends = match written.get_ref() {
        Value::Array(ends) if ends.len() == 2 => number(&ends[0]).zip(number(&ends[1])),
        single => number(single).map(|fixed| (fixed, fixed)),
    };
    match ends {
        Some((min, max)) if min <= max => Ok(DamageRange::whole_numbers(min, max)),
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

pub(super) fn populate(setup: &Setup, scene: &mut Scene, dice: &mut Dice) {
    let (ships, terrain, bounds) = (&setup.scenario.ships, &setup.scenario.terrain, scene.bounds());
    let present = ships.iter().filter(|plan| plan.arrives.is_none()).map(|plan| plan.place);
    let mut board =
        Occupancy::new(bounds, present.chain(terrain.iter().map(|plan| plan.place)).filter_map(|place| place.at));
    let mut settle =
        |at: Option<Sector>, dice: &mut Dice| at.or_else(|| dice.free_sector(&board)).inspect(|&at| board.take(at));
    scene.terrain = terrain
        .iter()
        .map(|plan| Feature { quadrant: None, at: settle(plan.place.at, dice).expect(ROOM), kind: plan.kind })
        .collect();
    scene.terrain.sort_unstable();

    for (plan, id) in ships.iter().zip(0..) {
        match plan.arrives {
            None => {
                let at = settle(plan.place.at, dice).or_else(|| dice.free_sector(&solids(ships, scene)));
                scene.ships.push(plan.launch(id, at.expect(ROOM)));
            }
            Some(turn) => {
                let anywhere =
                    || Sector::new(dice.between(bounds.first, bounds.last), dice.between(bounds.first, bounds.last));
                let ship = plan.launch(id, plan.place.at.unwrap_or_else(anywhere));
                scene.mission.reinforcements.push(Reinforcement { turn, ship });
            }
        }
    }
}

/// The sectors that a ship cannot start on even when there is no empty one.
fn solids(plans: &[super::setup::ShipPlan], scene: &Scene) -> Occupancy {
    let listed = plans.iter().filter(|plan| plan.arrives.is_none()).filter_map(|plan| plan.place.at);
    let terrain = scene.terrain.iter().filter(|feature| !feature.kind.can_hold_ship()).map(|feature| feature.at);
    Occupancy::new(scene.bounds(), listed.chain(terrain).chain(scene.ships.iter().map(|ship| ship.at)))
}
