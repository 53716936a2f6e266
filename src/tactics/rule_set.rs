//! The seam between the autopilot and each rule set's captains.

use super::gauges::{self, Gauge};
use super::{Hint, ace, patrol, random, reckless};
use crate::rules::patrol::{PatrolOrder, TUNING};
use crate::rules::{Dice, Order, Prompt, Rules, Scene, Ship, View};

/// Given the player's ship, the prompt, and the orders that have been refused at it.
type WithDice = fn(&View, &Ship, Prompt, &[Order], &mut Dice) -> Option<Order>;

pub(super) struct Tactics {
    pub random: WithDice,
    pub reckless: WithDice,
    pub ace: fn(&View, &Ship, Prompt, &[Order]) -> Option<Order>,
    pub hint: fn(&View, &Ship, Prompt, &[Order]) -> Option<Hint>,
    /// For a captain with nothing to do. It is never refused.
    pub wait: fn() -> Order,
    pub gauges: &'static [Gauge],
    /// Where a position at the end of this turn goes on the chart's time axis.
    pub time: fn(&Scene, u32) -> f64,
}

pub(super) fn of(rules: Rules) -> &'static Tactics {
    match rules {
        Rules::Skirmish | Rules::Duel => &Tactics {
            random: random::order,
            reckless: reckless::order,
            ace: ace::order,
            hint: |view, ship, prompt, refused| {
                let order = ace::order(view, ship, prompt, refused).unwrap_or(Order::Pass);
                Some(Hint { order, reason: ace::reason(view, ship, order) })
            },
            wait: || Order::Pass,
            gauges: &gauges::BATTLE,
            time: |_, turn| turn.into(),
        },
        Rules::Patrol => &Tactics {
            random: |view, ship, _, refused, dice| patrol::random::order(view, ship, refused, dice),
            reckless: |view, ship, _, _, dice| patrol::reckless::order(view, ship, dice).map(Order::Patrol),
            ace: |view, ship, _, _| patrol::advise(view, ship).map(|hint| hint.order),
            hint: |view, ship, _, _| patrol::advise(view, ship),
            wait: || Order::Patrol(PatrolOrder::Repair(TUNING.travel.impulse_time)),
            gauges: &gauges::PATROL,
            time: |scene, _| scene.voyage.as_ref().map_or(0.0, |voyage| voyage.used.0),
        },
    }
}
