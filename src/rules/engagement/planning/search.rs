//! Choosing among the ways to spend a turn.

use std::convert::Infallible;
use std::ops::ControlFlow;

use super::super::{Action, EngagementOrder, Position, Seen};
use super::value;
use crate::rules::Ending;

/// So that of two plans that come to the same, the shorter is taken.
const ACTION_COST: i64 = 1;
const ACE: Effort = Effort { starts: 250, first_length: 7000, percent_of_last: 80 };
const OFFICER: Effort = Effort { starts: 6, first_length: usize::MAX / 100, percent_of_last: 100 };
/// What a point of power, the free move or something in tow may yet be worth.
const UNSPENT: i64 = 500;

/// How much of each length of plan a captain looks at.
struct Effort {
    /// The most that are followed up.
    starts: usize,
    /// No more of those are followed up once this many positions have been weighed, so a rich build takes no longer.
    first_length: usize,
    /// That limit for each later length.
    percent_of_last: usize,
}

#[derive(Clone, Debug)]
pub struct Plan {
    pub actions: Vec<Action>,
    pub value: i64,
    /// How many positions were weighed to find it.
    pub positions: u64,
}

impl Plan {
    const NONE: Self = Self { actions: Vec::new(), value: i64::MIN, positions: 0 };

    pub fn first_order(&self) -> EngagementOrder {
        self.actions.first().map_or(EngagementOrder::End, |&action| EngagementOrder::Act(action))
    }

    fn consider(&mut self, actions: &[Action], value: i64) {
        let value = value - ACTION_COST * actions.len() as i64;
        self.positions += 1;
        if value > self.value {
            (self.actions, self.value) = (actions.to_vec(), value);
        }
    }
}

/// The ace's plan for the whole turn, from the orders that `allows` lets it give.
pub fn best_plan(position: &Position, allows: impl Fn(&Position, EngagementOrder) -> bool) -> Plan {
    let has_items = !position.player().kit.fittings.is_empty();
    match has_items {
        true => best_of_most_promising(position, allows, |_, _| 0, ACE),
        false => best_of_all(position, allows, |_, _| 0),
    }
}

/// The ace's plan, if `favour` is added to what it makes of each way that the turn can end.
pub fn favoured_plan(position: &Position, favour: impl Favour, is_exhaustive: bool) -> Plan {
    match is_exhaustive {
        true => best_of_all(position, |_, _| true, favour),
        false => best_of_most_promising(position, |_, _| true, favour, ACE),
    }
}

pub trait Favour: FnMut(&Position, Option<Ending>) -> i64 {}

impl<F: FnMut(&Position, Option<Ending>) -> i64> Favour for F {}

pub fn officers_plan(position: &Position) -> Plan {
    best_of_most_promising(position, |_, _| true, |_, _| 0, OFFICER)
}

/// Items give too many plans to try them all, so each action is tried only after the best starts so far.
fn best_of_most_promising(
    position: &Position,
    allows: impl Fn(&Position, EngagementOrder) -> bool,
    mut favour: impl Favour,
    effort: Effort,
) -> Plan {
    let (mut best, mut seen, mut starts) = (Plan::NONE, Seen::default(), vec![(position.clone(), Vec::new())]);
    // Returns how promising it is to go on from, unless the battle is over. It spoils the position.
    let mut weigh = |next: &mut Position, actions: &[Action]| {
        let is_over = next.verdict().is_some();
        let may_stop = is_over || allows(next, EngagementOrder::End);
        let unspent = UNSPENT * i64::from(next.power + next.free_moves().min(1) + u32::from(next.in_tow.is_some()));
        let ending = next.play_out();
        let value = value::for_ace(next, ending);
        if may_stop {
            best.consider(actions, value + favour(next, ending));
        }
        (!is_over).then_some(value + unspent)
    };
    let (mut next, mut allowed, mut most_steps) = (position.clone(), Vec::new(), effort.first_length);
    weigh(&mut next, &[]);
    while !starts.is_empty() {
        let mut steps = Vec::new();
        for (index, (start, path)) in starts.iter_mut().enumerate() {
            if steps.len() >= most_steps {
                break;
            }
            start.list_actions(&mut allowed);
            for aimed in allowed.drain(..).filter(|aimed| allows(start, EngagementOrder::Act(aimed.action))) {
                next.clone_from(start);
                next.take(aimed, &mut ());
                if seen.insert(&next) {
                    path.push(aimed.action);
                    steps.extend(weigh(&mut next, path).map(|promise| (promise, index, aimed.action)));
                    path.pop();
                }
            }
        }
        steps.sort_by_key(|&(promise, ..)| std::cmp::Reverse(promise));
        let take = |&(_, index, action): &(i64, usize, Action)| {
            (starts[index].0.after(action), [&starts[index].1[..], &[action]].concat())
        };
        starts = steps.iter().take(effort.starts).map(take).collect();
        most_steps = (most_steps * effort.percent_of_last / 100).max(1);
    }
    best
}

fn best_of_all<'a>(
    position: &Position<'a>,
    allows: impl Fn(&Position, EngagementOrder) -> bool,
    mut favour: impl Favour,
) -> Plan {
    let (mut best, mut ended) = (Plan::NONE, position.clone());
    let mut visit = |next: &Position<'a>, actions: &[Action]| {
        if next.verdict().is_some() || allows(next, EngagementOrder::End) {
            ended.clone_from(next);
            let ending = ended.play_out();
            best.consider(actions, value::for_ace(&ended, ending) + favour(&ended, ending));
        }
        ControlFlow::<Infallible>::Continue(())
    };
    let ControlFlow::Continue(()) =
        position.explore(&|next, action| allows(next, EngagementOrder::Act(action)), &mut visit);
    best
}

/// The best of stopping, one action, and one move with an action after it.
pub fn best_step(position: &Position, value: fn(&mut Position) -> i64) -> Plan {
    let is_move = |action: &Action| action.kind().is_travel();
    let mut best = Plan::NONE;
    best.consider(&[], value(&mut position.clone()));
    for first in position.actions() {
        let next = position.after(first);
        best.consider(&[first], value(&mut next.clone()));
        for second in next.actions().filter(|second| is_move(&first) && !is_move(second)) {
            best.consider(&[first, second], value(&mut next.after(second)));
        }
    }
    best
}

/// Where `greedy` leaves things, just before it ends the turn.
pub fn after_greedys_turn<'a>(position: &Position<'a>) -> Position<'a> {
    after_replanning(position, |now| best_step(now, value::for_greedy))
}

/// Where a captain leaves things who takes only the first action of each plan, and then plans afresh.
pub fn after_replanning<'a>(position: &Position<'a>, plan: impl Fn(&Position) -> Plan) -> Position<'a> {
    let mut now = position.clone();
    while now.verdict().is_none()
        && let Some(&action) = plan(&now).actions.first()
    {
        now.act(action, &mut ());
    }
    now
}
