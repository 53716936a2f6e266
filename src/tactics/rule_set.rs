//! The seam between the autopilot and each rule set's captains.

use super::gauges::{self, Gauge};
use super::ranges::{self, Ranges};
use super::versus;
use super::war;
use super::{Hint, ace, enemy_moves, engagement, patrol, random, reckless};
use crate::rules::engagement::EngagementOrder;
use crate::rules::patrol::{PatrolOrder, TUNING};
use crate::rules::war::WarOrder;
use crate::rules::{Dice, Order, Prompt, Rules, Scene, Sector, Ship, ShipId, View};

/// Given the player's ship, the prompt, and the orders that have been refused at it.
type WithDice = fn(&View, &Ship, Prompt, &[Order], &mut Dice) -> Option<Order>;

/// Gives the next order, and any that are sure to follow it in this turn.
type Planner = fn(&View, &Ship, Prompt, &[Order]) -> Vec<Order>;

pub(super) struct Tactics {
    pub random: WithDice,
    pub reckless: WithDice,
    pub greedy: WithDice,
    /// `None` where the ace does for both.
    pub officer: Option<Planner>,
    pub ace: Planner,
    pub hint: fn(&View, &Ship, Prompt, &[Order]) -> Option<Hint>,
    /// For a captain with nothing to do. It is never refused.
    pub wait: fn() -> Order,
    /// The inspector's overlays, where the game has them.
    pub ratings: Option<fn(&View) -> Vec<(Sector, f64)>>,
    pub intentions: Option<fn(&Scene) -> Vec<(ShipId, Vec<Sector>)>>,
    pub ranges: Option<fn(&Scene, &Ship) -> Ranges>,
    pub gauges: &'static [Gauge],
    /// Where a position at the end of this turn goes on the chart's time axis.
    pub time: fn(&Scene, u32) -> f64,
}

const RECKLESS_PATROL: WithDice = |view, ship, _, _, dice| patrol::reckless::order(view, ship, dice).map(Order::Patrol);

const ENGAGEMENT: Tactics = Tactics {
    random: |view, _, _, _, dice| engagement::random(view, dice),
    reckless: |view, _, _, _, _| engagement::reckless(view),
    greedy: |view, _, _, _, _| engagement::greedy(view),
    officer: Some(|view, _, _, _| engagement::officer(view)),
    ace: |view, _, _, _| engagement::ace(view),
    hint: |view, _, _, _| engagement::hint(view),
    wait: || EngagementOrder::End.into(),
    ratings: Some(engagement::ratings),
    intentions: Some(engagement::intentions),
    ranges: Some(ranges::in_engagement),
    gauges: &[],
    time: |_, turn| turn.into(),
};

pub(super) fn of(rules: Rules) -> &'static Tactics {
    match rules {
        Rules::Skirmish | Rules::Duel => &Tactics {
            random: random::order,
            reckless: reckless::order,
            greedy: reckless::order,
            officer: None,
            ace: |view, ship, prompt, refused| ace::order(view, ship, prompt, refused).into_iter().collect(),
            hint: |view, ship, prompt, refused| {
                let order = ace::order(view, ship, prompt, refused).unwrap_or(Order::Pass);
                Some(Hint { order, reason: ace::reason(view, ship, order) })
            },
            wait: || Order::Pass,
            ratings: Some(ace::ratings),
            intentions: Some(enemy_moves::intentions),
            ranges: Some(ranges::in_battle),
            gauges: &gauges::BATTLE,
            time: |_, turn| turn.into(),
        },
        Rules::Patrol => &Tactics {
            random: |view, ship, _, refused, dice| patrol::random::order(view, ship, refused, dice),
            reckless: RECKLESS_PATROL,
            greedy: RECKLESS_PATROL,
            officer: None,
            ace: |view, ship, _, _| patrol::advise(view, ship).map(|hint| hint.order).into_iter().collect(),
            hint: |view, ship, _, _| patrol::advise(view, ship),
            wait: || Order::Patrol(PatrolOrder::Repair(TUNING.travel.impulse_time)),
            ratings: None,
            intentions: Some(enemy_moves::intentions),
            ranges: None,
            gauges: &gauges::PATROL,
            time: |scene, _| scene.voyage.as_ref().map_or(0.0, |voyage| voyage.used.0),
        },
        Rules::Engagement => &ENGAGEMENT,
        Rules::Versus => &Tactics {
            random: |view, _, _, _, dice| versus::random(view, dice).or_else(|| engagement::random(view, dice)),
            reckless: |view, _, _, _, _| versus::order(view).or_else(|| engagement::reckless(view)),
            greedy: |view, _, _, _, _| versus::order(view).or_else(|| engagement::greedy(view)),
            officer: Some(|view, _, _, _| {
                versus::order(view).map_or_else(|| engagement::officer(view), |order| vec![order])
            }),
            ace: |view, _, _, _| versus::order(view).map_or_else(|| engagement::ace(view), |order| vec![order]),
            hint: |view, _, _, _| versus::hint(view).or_else(|| engagement::hint(view)),
            ..ENGAGEMENT
        },
        Rules::War => &Tactics {
            random: |view, _, _, _, dice| war::random(view, dice),
            reckless: |view, _, _, _, _| war::greedy(view),
            greedy: |view, _, _, _, _| war::greedy(view),
            officer: Some(|view, _, _, _| war::officer(view).into_iter().collect()),
            ace: |view, _, _, _| war::ace(view).into_iter().collect(),
            hint: |view, _, _, _| war::hint(view),
            wait: || WarOrder::Wait.into(),
            ratings: None,
            intentions: None,
            ranges: None,
            gauges: &[],
            time: |_, turn| turn.into(),
        },
    }
}
