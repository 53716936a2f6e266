//! What the ace thinks the map and each reward are worth.

use super::build;
use crate::rules::war::{BattlePlan, Control, MapPosition, SiteKind, Stage};
use crate::rules::{Ending, Fitting, Gain, Outcome};

const VICTORY: i64 = 3000;
const LOSS: i64 = -20_000;
const DEFEAT_DEALT: i64 = 190;
const WITHDRAWAL: i64 = 800;
const SIEGE: i64 = 110;
const OCCUPATION: i64 = 110;
const STARBASE: i64 = 60;
/// For each ship that will be added to the last stand, once that has been called.
const RECRUIT: i64 = 70;
/// For each quadrant between the ship and a flagship.
const FLAGSHIP_DISTANCE: i64 = 40;
/// For each ship in a battle, when there is hull and resolve to spare.
const BATTLE_RISK: i64 = 10;
pub(super) const SIGNAL: i64 = 130;
pub(super) const PROBE: i64 = 90;
/// For each point of a module's `worth`.
const MODULE: i64 = 5;
/// The `worth` that the best of a few modules is likely to add in a free slot, and in place of another.
const LIKELY_GAINS: [i64; 2] = [60, 15];
/// For each point of full hull that is given up, since no starbase gives it back.
const FULL_HULL: i64 = 45;

/// The last points are worth the most.
fn resolve(points: u32) -> i64 {
    80 * i64::from(points) - 1500 / i64::from(points + 1)
}

fn hull(points: u32) -> i64 {
    22 * i64::from(points) - 1500 / i64::from(points + 1)
}

fn torpedoes(count: u32) -> i64 {
    30 * i64::from(count.min(3)) + 12 * i64::from(count.min(8))
}

pub(super) fn of_position(position: &MapPosition) -> i64 {
    let (war, parts) = (&position.war, &position.ship.parts);
    let fronts = war.fronts.iter().map(|front| {
        DEFEAT_DEALT * i64::from(front.defeats) + if front.stage == Stage::Withdrawn { WITHDRAWAL } else { 0 }
    });
    let places = war.places.iter().map(|place| match place.control {
        Control::Free => 0,
        Control::Besieged { .. } if place.site.kind() == SiteKind::Earth => 3 * SIEGE,
        Control::Besieged { .. } => SIEGE,
        Control::Occupied { .. } => OCCUPATION,
        Control::Destroyed => STARBASE,
    });
    let flagships = war.fleets.iter().filter(|fleet| fleet.is_flagship());
    let distance: u32 = flagships.map(|fleet| fleet.at.steps_to(position.ship.at).max(2)).sum();
    let ending = position
        .verdict()
        .map(Ending::outcome)
        .map_or(0, |outcome| if outcome == Outcome::Won { VICTORY } else { LOSS });
    let (from_worlds, from_fleets) = war.last_stand_due().map_or((0, 0), |_| position.last_stand_recruits());
    ending - RECRUIT * (2 * from_worlds + from_fleets) as i64
        + resolve(war.ledger.resolve)
        + hull(parts.hull_now())
        + torpedoes(parts.torpedoes_left())
        + fronts.sum::<i64>()
        - places.sum::<i64>()
        - FLAGSHIP_DISTANCE * i64::from(distance)
}

/// What it changes on the map is in the position that follows.
pub(super) fn risk_of(position: &MapPosition, plan: &BattlePlan) -> i64 {
    let frailty = 6 / position.war.ledger.resolve.max(1) + 6 / position.ship.parts.hull_now().max(1);
    BATTLE_RISK * (plan.ships().count() + 2 * plan.elites().len()) as i64 * i64::from(2 + frailty) / 2
}

pub(super) fn of_gain(position: &MapPosition, gain: Gain) -> i64 {
    let (ledger, parts) = (&position.war.ledger, &position.ship.parts);
    let change = |value: fn(u32) -> i64, now: u32, by: i32, most: u32| {
        value(now.saturating_add_signed(by).min(most)) - value(now)
    };
    let sieges =
        position.war.places.iter().filter(|place| matches!(place.control, Control::Besieged { .. })).count() as i64;
    match gain {
        Gain::Module(item) => {
            let price = position.price_of(gain).map_or(0, |price| of_gain(position, price));
            MODULE * build::best_place(position, item.into()).0 + price
        }
        Gain::MarkTwo(module) => MODULE * build::best_place(position, Fitting::mark_ii(module)).0,
        Gain::Modules(_) => MODULE * LIKELY_GAINS[usize::from(!position.has_free_slot())],
        Gain::Hull(by) => change(hull, parts.hull_now(), by, parts.hull.map_or(0, |hull| hull.max)),
        Gain::Plating(by @ 0..) => change(hull, parts.hull_now(), by, u32::MAX),
        Gain::Plating(by) => {
            FULL_HULL * i64::from(by) + change(hull, parts.hull.map_or(0, |hull| hull.max), by, u32::MAX)
        }
        Gain::Torpedoes(by) => change(torpedoes, parts.torpedoes_left(), by, u32::MAX),
        Gain::Resolve(by) => change(resolve, ledger.resolve, by, ledger.full_resolve),
        Gain::FullResolve(more) => resolve(ledger.resolve + more) - resolve(ledger.resolve),
        Gain::Probes(by) => PROBE * i64::from(by) / 2,
        Gain::Sieges(by) => 35 * sieges * i64::from(by),
        Gain::Sabotage(ships) => 2 * BATTLE_RISK * i64::from(ships),
        Gain::Raid => -SIEGE,
    }
}
