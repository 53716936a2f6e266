//! The seam between the autopilot and each rule set's captains.

use super::gauges::{self, Gauge};
use super::{Hint, ace, enemy_moves, engagement, patrol, random, reckless};
use crate::rules::engagement::EngagementOrder;
use crate::rules::patrol::{PatrolOrder, TUNING};
use crate::rules::{Dice, Order, Prompt, Rules, Scene, Sector, Ship, ShipId, View};

/// Given the player's ship, the prompt, and the orders that have been refused at it.
type WithDice = fn(&View, &Ship, Prompt, &[Order], &mut Dice) -> Option<Order>;

pub(super) struct Tactics {
    pub random: WithDice,
    pub reckless: WithDice,
    pub greedy: WithDice,
    pub ace: fn(&View, &Ship, Prompt, &[Order]) -> Option<Order>,
    pub hint: fn(&View, &Ship, Prompt, &[Order]) -> Option<Hint>,
    /// For a captain with nothing to do. It is never refused.
    pub wait: fn() -> Order,
    pub ratings: fn(&View) -> Vec<(Sector, f64)>,
    pub intentions: fn(&Scene) -> Vec<(ShipId, Vec<Sector>)>,
    pub gauges: &'static [Gauge],
    /// Where a position at the end of this turn goes on the chart's time axis.
    pub time: fn(&Scene, u32) -> f64,
}

const RECKLESS_PATROL: WithDice = |view, ship, _, _, dice| patrol::reckless::order(view, ship, dice).map(Order::Patrol);

pub(super) fn of(rules: Rules) -> &'static Tactics {
    match rules {
        Rules::Skirmish | Rules::Duel => &Tactics {
            random: random::order,
            reckless: reckless::order,
            greedy: reckless::order,
            ace: ace::order,
            hint: |view, ship, prompt, refused| {
                let order = ace::order(view, ship, prompt, refused).unwrap_or(Order::Pass);
                Some(Hint { order, reason: ace::reason(view, ship, order) })
            },
            wait: || Order::Pass,
            ratings: ace::ratings,
            intentions: enemy_moves::intentions,
            gauges: &gauges::BATTLE,
            time: |_, turn| turn.into(),
        },
        Rules::Patrol => &Tactics {
            random: |view, ship, _, refused, dice| patrol::random::order(view, ship, refused, dice),
            reckless: RECKLESS_PATROL,
            greedy: RECKLESS_PATROL,
            ace: |view, ship, _, _| patrol::advise(view, ship).map(|hint| hint.order),
            hint: |view, ship, _, _| patrol::advise(view, ship),
            wait: || Order::Patrol(PatrolOrder::Repair(TUNING.travel.impulse_time)),
            ratings: ace::ratings,
            intentions: enemy_moves::intentions,
            gauges: &gauges::PATROL,
            time: |scene, _| scene.voyage.as_ref().map_or(0.0, |voyage| voyage.used.0),
        },
        Rules::Engagement => &Tactics {
            random: |view, _, _, _, dice| engagement::random(view, dice),
            reckless: |view, _, _, _, _| engagement::reckless(view),
            greedy: |view, _, _, _, _| engagement::greedy(view),
            ace: |view, _, _, _| engagement::ace(view),
            hint: |view, _, _, _| engagement::hint(view),
            wait: || EngagementOrder::End.into(),
            ratings: engagement::ratings,
            intentions: engagement::intentions,
            gauges: &gauges::ENGAGEMENT,
            time: |_, turn| turn.into(),
        },
    }
}
