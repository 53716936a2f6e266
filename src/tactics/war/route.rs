//! The ace's way over the map. It looks some stardates ahead, by the forecast that the player sees.

use super::value;
use crate::rules::war::{Control, MAP, MapPosition, WarOrder};
use crate::rules::{Gain, Item, Sector};

const STARDATES_AHEAD: usize = 4;
const OFFICERS_STARDATES_AHEAD: usize = 2;
const ROUTES_KEPT: usize = 12;
/// Each stardate counts for this percentage of the one before, since new fleets will have come by then.
const CERTAINTY: i64 = 80;

struct Route {
    first: Sector,
    end: MapPosition,
    value: i64,
}

pub(super) fn officers_order(position: &MapPosition) -> WarOrder {
    position.course_to(best_route(position, OFFICERS_STARDATES_AHEAD).0)
}

pub(super) fn best_order(position: &MapPosition) -> WarOrder {
    let (to, value) = best_route(position, STARDATES_AHEAD);
    let with_decoy = |at: Sector| {
        let mut lured = position.clone();
        lured.launch_decoy(at);
        (at, best_route(&lured, STARDATES_AHEAD).1 - value::PROBE)
    };
    let best_decoy = decoys(position).into_iter().map(with_decoy).max_by_key(|&(_, value)| value);
    best_decoy.filter(|&(_, better)| better > value).map_or(position.course_to(to), |(at, _)| WarOrder::Decoy(at))
}

/// Those worth a thought: into a supernova, and as far as can be from each siege that is about to end.
fn decoys(position: &MapPosition) -> Vec<Sector> {
    let allowed = || MAP.sectors().filter(|&at| position.check(WarOrder::Decoy(at)).is_ok());
    let falling =
        position.war.places.iter().filter(|place| place.control == Control::Besieged { falls: position.stardate });
    let away = falling.filter_map(|place| {
        let draws_besieger = |&at: &Sector| position.lured_by(at).is_some_and(|fleet| fleet.invests(place));
        allowed().filter(draws_besieger).max_by_key(|at| at.steps_to(place.at))
    });
    allowed().filter(|&at| position.war.supernova_at(at).is_some()).chain(away).collect()
}

fn best_route(position: &MapPosition, stardates: usize) -> (Sector, i64) {
    let promised = position.war.fleets.iter().filter_map(|fleet| fleet.salvage);
    let salvage: Vec<_> = promised.map(|module| (module, value::of_gain(position, Gain::Module(module)))).collect();
    let mut routes =
        vec![Route { first: position.ship.at, end: position.clone(), value: value::of_position(position) }];
    let mut weight = 100;
    // Nothing on the map matters after the last stand.
    let left =
        position.war.last_stand_due().map_or(stardates, |due| due.saturating_sub(position.stardate).max(1) as usize);
    for depth in 0..stardates.min(left) {
        let mut longer = Vec::new();
        for route in routes {
            if route.end.verdict().is_some() {
                longer.push(route);
                continue;
            }
            let before = value::of_position(&route.end);
            for to in route.end.reach() {
                let (end, gain) = step(&route.end, to, &salvage);
                let value = route.value + (value::of_position(&end) - before + gain) * weight / 100;
                longer.push(Route { first: if depth == 0 { to } else { route.first }, end, value });
            }
        }
        longer.sort_by_key(|route| std::cmp::Reverse(route.value));
        // Every first step is followed up, since an empty quadrant may be the way to something.
        longer.truncate(if depth == 0 { usize::MAX } else { ROUTES_KEPT });
        (routes, weight) = (longer, weight * CERTAINTY / 100);
    }
    routes.first().map_or((position.ship.at, 0), |route| (route.first, route.value))
}

/// The next stardate, and what is gained on the way that it does not show.
fn step(position: &MapPosition, to: Sector, salvage: &[(Item, i64)]) -> (MapPosition, i64) {
    let mut next = position.forecast(to);
    next.war.signals.retain(|signal| signal.at != to);
    let battle = position.battle_at(to).map_or(0, |plan| {
        let promised = salvage.iter().find(|(module, _)| Some(*module) == plan.leader().salvage);
        // It is one choice of three.
        promised.map_or(0, |(_, worth)| worth / 3) - value::risk_of(position, &plan)
    });
    (next, battle + position.war.signal_at(to).map_or(0, |_| value::SIGNAL))
}
