//! The few orders that take the Enterprise to a starbase, and away from it again.

use crate::rules::patrol::PatrolOrder;
use crate::rules::patrol::navigation::impulse_run;
use crate::rules::{Sector, Terrain, View};

/// No quadrant that a level deals needs more.
const MOST_RUNS: usize = 3;

/// The fewest impulse runs to a starbase in sight, the cheapest of those, and then `dock`.
pub fn approach(view: &View) -> Option<Vec<PatrolOrder>> {
    let bases = crate::tactics::board::all(view, Terrain::Starbase);
    let from = view.player().filter(|_| !bases.is_empty())?.at;
    let mut ways = vec![(from, 0.0, Vec::new())];
    for _ in 0..=MOST_RUNS {
        let docked = ways.iter().filter(|(end, ..)| bases.iter().any(|base| base.is_adjacent_to(*end)));
        if let Some((.., runs)) = docked.min_by(|a, b| f64::total_cmp(&a.1, &b.1)) {
            return Some(runs.iter().copied().map(PatrolOrder::Impulse).chain([PatrolOrder::Dock]).collect());
        }
        let cheapest = |to: Sector| {
            let onward = ways.iter().filter_map(|(end, cost, runs)| Some((cost + clear_run(view, *end, to)?, runs)));
            let (cost, runs) = onward.min_by(|a, b| a.0.total_cmp(&b.0))?;
            Some((to, cost, [runs.as_slice(), &[to]].concat()))
        };
        ways = view.bounds().sectors().filter_map(cheapest).collect();
    }
    None
}

/// One sector on impulse, since the shields cannot be raised while docked, and then the shields.
pub fn departure(view: &View, shields: f64) -> Option<[PatrolOrder; 2]> {
    let ship = view.player().filter(|ship| ship.parts.docked.is_some())?;
    let runs = view.bounds().within(ship.at, 1).filter_map(|to| Some((to, clear_run(view, ship.at, to)?)));
    let (to, cost) = runs.min_by(|a, b| a.1.total_cmp(&b.1))?;
    Some([PatrolOrder::Impulse(to), PatrolOrder::Shields(shields.min((ship.parts.total_energy() - cost).floor()))])
}

/// Its energy, if nothing is seen in the way.
pub(super) fn clear_run(view: &View, from: Sector, to: Sector) -> Option<f64> {
    let run = impulse_run(from, to, |at| view.obstacle_at(at));
    (from != to && run.stopped_by.is_none()).then_some(run.energy)
}
