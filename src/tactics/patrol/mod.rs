//! The captains in Patrol. The ace's orders follow from the view alone, so each is also a hint.

mod battle;
pub mod docking;
pub mod preview;
pub mod random;
pub mod reckless;
mod voyage;

use super::Hint;

use crate::rules::patrol::{ChartEntry, PatrolOrder, ShipSystem, Stardates, TUNING};
use crate::rules::{Order, Quadrant, Sector, Ship, View};

pub fn advise(view: &View, ship: &Ship) -> Option<Hint> {
    let situation = Situation { view, ship, here: view.quadrant()? };
    let advice = if situation.klingons_here() > 0 { situation.fight() } else { situation.travel() };
    let wait = || hint(PatrolOrder::Repair(Stardates(1.0)), "Wait: the ship can do nothing more useful.");
    Some(advice.unwrap_or_else(wait))
}

fn hint(order: PatrolOrder, reason: impl Into<String>) -> Hint {
    Hint { order: Order::Patrol(order), reason: reason.into() }
}

/// What the captain has to go on.
struct Situation<'a> {
    view: &'a View,
    ship: &'a Ship,
    here: Quadrant,
}

impl Situation<'_> {
    fn klingons_here(&self) -> usize {
        self.view.enemy_count()
    }

    fn klingons_left(&self) -> f64 {
        self.view.voyage().map_or(0, |voyage| voyage.tally.klingons_left).into()
    }

    fn time_left(&self) -> f64 {
        self.view.voyage().map_or(0.0, |voyage| voyage.time_left().0)
    }

    fn charted(&self, quadrant: Quadrant) -> ChartEntry {
        self.view.chart.as_ref().map(|chart| chart.entry(quadrant)).unwrap_or_default()
    }

    fn energy(&self) -> f64 {
        self.ship.parts.total_energy()
    }

    fn is_docked(&self) -> bool {
        self.ship.parts.docked.is_some()
    }

    fn can_set_shields(&self) -> bool {
        self.view.works(ShipSystem::Shields) && !self.is_docked()
    }

    /// The energy that an order can draw on, leaving `shields` in the shields if they can be set.
    fn spendable(&self, shields: f64) -> f64 {
        if self.can_set_shields() { (self.energy() - shields - 1.0).floor() } else { self.ship.parts.free_energy() }
    }

    /// The order, or first the change of shields that it needs. Setting them takes no time.
    fn shielded(&self, order: Hint, cost: f64, wanted: f64) -> Option<Hint> {
        let (now, free) = (self.ship.parts.energy_in_shields(), self.ship.parts.free_energy());
        let level = (wanted / 50.0).ceil() * 50.0;
        let level = level.min((self.energy() - cost - 0.5).floor()).max(0.0);
        if self.can_set_shields() && level > now + 1.0 && now < wanted {
            Some(hint(PatrolOrder::Shields(level), format!("Raise the shields to {level} against what may come next.")))
        } else if cost <= free {
            Some(order)
        } else {
            let reason = format!("Lower the shields to {level} to free energy for the next order.");
            (self.can_set_shields() && level < now).then(|| hint(PatrolOrder::Shields(level), reason))
        }
    }

    /// The sectors that one impulse run reaches with nothing seen in the way, and what each costs.
    fn runs_from(&self, from: Sector) -> impl Iterator<Item = (Sector, f64)> {
        self.view.bounds().sectors().filter_map(move |to| Some((to, docking::clear_run(self.view, from, to)?)))
    }

    /// Stops for as long as the quickest of these systems needs, if any is damaged.
    fn repair(&self, systems: &[ShipSystem]) -> Option<Hint> {
        let damaged = self.ship.parts.damaged_systems.as_ref()?;
        let times = systems.iter().filter_map(|&system| Some((system, damaged.time_to_repair(system)?.0)));
        let (system, time) = times.min_by(|a, b| a.1.total_cmp(&b.1))?;
        let stop = ((time / TUNING.time.repair_rate_when_stopped * 100.0).ceil() / 100.0).min(TUNING.time.longest_stop);
        let order = PatrolOrder::Repair(Stardates(stop));
        self.view.check(Order::Patrol(order)).ok()?;
        Some(hint(order, format!("Stop for {stop} stardates to repair the {system}.")))
    }
}
