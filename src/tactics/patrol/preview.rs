//! What Patrol's orders would do. A preview goes dark, as `None`, with the system that supplies it.

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::rules::patrol::phasers::{falloff, give_up_limit, share};
use crate::rules::patrol::{Course, Obstacle, PatrolOrder, ShipSystem, TUNING, klingons, torpedo};
use crate::rules::{Sector, Ship, ShipId, Tactic, View};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct PhaserHit {
    pub ship: ShipId,
    pub at: Sector,
    pub loses: f64,
    pub left: f64,
}

/// The sectors that a torpedo would enter and what is seen in each, up to a star, a base or the
/// edge. It runs on past a Klingon, who may dodge.
pub fn track(view: &View, course: Course) -> Option<Vec<(Sector, Option<Obstacle>)>> {
    let from = view.player().filter(|_| view.works(ShipSystem::Computer))?.at;
    Some(line_of_fire(view, from, course))
}

/// The track as anyone could work it out from the board.
pub(super) fn line_of_fire(view: &View, from: Sector, course: Course) -> Vec<(Sector, Option<Obstacle>)> {
    let mut track: Vec<_> = torpedo::clear_track(from, course).map(|at| (at, view.obstacle_at(at))).collect();
    let end = track.iter().position(|(_, obstacle)| matches!(obstacle, Some(Obstacle::Star | Obstacle::Starbase)));
    track.truncate(end.map_or(usize::MAX, |end| end + 1));
    track
}

/// What each Klingon would lose to a volley, in id order.
pub fn phasers(view: &View, energy: f64) -> Option<Vec<PhaserHit>> {
    let (ship, klingons) = (sensing(view)?, view.enemies().count());
    let hit = |klingon: &Ship| {
        let has = klingon.parts.total_energy();
        let loses = share(energy.max(0.0), klingons, ship.at.distance_to(klingon.at)).min(has);
        PhaserHit { ship: klingon.id, at: klingon.at, loses, left: has - loses }
    };
    Some(view.enemies().map(hit).collect())
}

/// The least whole energy that destroys every Klingon here, whether or not the ship has it.
pub fn sure_kill(view: &View) -> Option<f64> {
    let (ship, klingons) = (sensing(view)?, view.enemies().count() as f64);
    let needs = |klingon: &Ship| klingon.parts.total_energy() * klingons * falloff(ship.at.distance_to(klingon.at));
    let estimate = view.enemies().map(needs).reduce(f64::max)?;
    least_whole(estimate, |energy| phasers(view, energy).is_some_and(|hits| hits.iter().all(|hit| hit.left <= 0.0)))
}

/// The whole energies that leave a lone Klingon alive, but weak enough to think of giving up.
pub fn surrender_window(view: &View) -> Option<RangeInclusive<f64>> {
    let ship = sensing(view)?;
    let klingon = view.enemies().next().filter(|_| view.enemies().count() == 1)?;
    let limit = give_up_limit(ship.parts.energy_in_shields());
    let estimate = (klingon.parts.total_energy() - limit) * falloff(ship.at.distance_to(klingon.at));
    let least = least_whole(estimate, |energy| {
        phasers(view, energy).is_some_and(|hits| hits.iter().all(|hit| hit.left <= limit))
    })?;
    Some(least..=sure_kill(view)? - 1.0).filter(|window| !window.is_empty())
}

/// The most that the Klingons' next volley can take off the shields, if each first moves closer.
pub fn worst_volley(view: &View) -> Option<f64> {
    let ship = sensing(view)?;
    let worst = |klingon: &Ship| {
        let range = u32::from(klingon.parts.tactic != Some(Tactic::Hold));
        let posts =
            view.bounds().within(klingon.at, range).filter(|&at| at != ship.at && view.terrain_at(at).is_none());
        let distance = posts.map(|at| at.distance_to(ship.at)).fold(f64::INFINITY, f64::min);
        klingons::worst_hit(klingon.parts.total_energy(), distance)
    };
    let is_safe = ship.parts.docked.is_some() || ship.parts.invulnerable.is_some();
    Some(if is_safe { 0.0 } else { view.enemies().map(worst).fold(0.0, |total, hit| total + hit) })
}

/// Enough for a mine and the volley on arrival.
pub fn shields_for_arrival(klingons: u32) -> f64 {
    if klingons == 0 { 0.0 } else { TUNING.mine.damage[1] + super::battle::UNMEASURED_HIT * f64::from(klingons) }
}

/// Whether, for all the player knows, this order could draw fire while the shields are down.
pub fn exposes_unshielded(view: &View, order: PatrolOrder) -> bool {
    let (Some(ship), Some(here)) = (view.player(), view.quadrant()) else { return false };
    if ship.parts.energy_in_shields() > 0.0 || ship.parts.invulnerable.is_some() {
        return false;
    }
    let is_hostile = view.enemy_count() > 0;
    let under_fire = is_hostile && ship.parts.docked.is_none();
    match order.resolved(here, ship.at) {
        PatrolOrder::Shields(_) | PatrolOrder::Dock => false,
        PatrolOrder::Phasers(energy) => under_fire && energy > 0.0 && sure_kill(view).is_none_or(|sure| energy < sure),
        PatrolOrder::Impulse(_) => is_hostile,
        PatrolOrder::Warp(to) => {
            let survey = view.chart.as_ref().and_then(|chart| chart.entry(to).survey);
            under_fire || survey.is_none_or(|survey| survey.klingons > 0)
        }
        PatrolOrder::Torpedo(course) => {
            // Destroying the base that shelters her undocks the ship.
            let end = line_of_fire(view, ship.at, course).pop();
            under_fire
                || (is_hostile && matches!(end, Some((at, Some(Obstacle::Starbase))) if at.is_adjacent_to(ship.at)))
        }
        PatrolOrder::Repair(_) | PatrolOrder::TorpedoAt(_) | PatrolOrder::Move { .. } => under_fire,
    }
}

fn sensing(view: &View) -> Option<&Ship> {
    view.player().filter(|_| view.voyage().is_some() && view.works(ShipSystem::ShortRangeSensors))
}

/// Rounding can put an estimate one out, so the rules' own arithmetic has the last word.
fn least_whole(estimate: f64, is_enough: impl Fn(f64) -> bool) -> Option<f64> {
    [-1.0, 0.0, 1.0].into_iter().map(|step| (estimate.ceil() + step).max(1.0)).find(|&energy| is_enough(energy))
}
