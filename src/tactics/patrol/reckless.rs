//! The reckless captain in Patrol, who never thinks of shields, repairs or starbases.

use crate::rules::patrol::{PatrolOrder, ShipSystem};
use crate::rules::{Dice, Order, Quadrant, Ship, View};

pub fn order(view: &View, ship: &Ship, dice: &mut Dice) -> Option<PatrolOrder> {
    let is_legal = |order: &PatrolOrder| view.check(Order::Patrol(*order)).is_ok();
    if view.enemy_count() > 0 {
        let nearest = view.enemies().min_by_key(|klingon| klingon.at.steps_to(ship.at));
        let torpedo = nearest.map(|klingon| PatrolOrder::TorpedoAt(klingon.at)).filter(is_legal);
        let energy = ship.parts.free_energy().floor();
        return torpedo.or((view.works(ShipSystem::Phasers) && energy > 0.0).then_some(PatrolOrder::Phasers(energy)));
    }
    let (here, chart) = (view.quadrant()?, view.chart.as_ref()?);
    let nearest = |klingons: fn(Option<u32>) -> bool, dice: &mut Dice| {
        let mut found: Vec<_> =
            Quadrant::all().filter(|&to| klingons(chart.entry(to).survey.map(|survey| survey.klingons))).collect();
        let least = found.iter().map(|to| to.steps_to(here)).min();
        found.retain(|to| Some(to.steps_to(here)) == least);
        dice.pick(&found)
    };
    let to = nearest(|klingons| klingons > Some(0), dice).or_else(|| nearest(|klingons| klingons.is_none(), dice))?;
    Some(PatrolOrder::Warp(to)).filter(is_legal)
}
