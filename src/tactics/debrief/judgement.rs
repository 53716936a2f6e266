//! Looking for a better plan than the one that was played.

use super::review::{Pip, TurnReview};
use super::turns::PlayedTurn;
use crate::rules::engagement::planning::search;
use crate::rules::engagement::{Action, Fortune, Position, PuzzleGoal, Stakes, Standing};
use crate::rules::{Ending, Scene};
use crate::tactics::engagement::{orders_of, random_successes};

/// A clean turn is brilliant if none of this many random ones is clean.
const RANDOM_TRIES: u32 = 1000;
/// More than the ace's own opinions ever differ by.
const DECISIVE: i64 = 1 << 32;

/// What a plan comes to.
#[derive(Clone, Copy)]
struct Upshot {
    loss: u32,
    standing: Standing,
}

impl Upshot {
    fn of(after: &Position, ending: Option<Ending>, start: Stakes) -> Self {
        Self { loss: after.stakes().lost_since(start), standing: after.standing(ending) }
    }

    fn if_ended(now: &Position, start: Stakes) -> Self {
        let (after, ending) = now.if_ended();
        Self::of(&after, ending, start)
    }

    fn is_clean(self) -> bool {
        self.loss == 0 && self.standing.fortune >= Fortune::Open
    }

    /// A battle that goes on and one that is won are alike here: neither has been thrown away.
    fn safety(self) -> Fortune {
        self.standing.fortune.min(Fortune::Open)
    }

    fn betters(self, other: Self) -> bool {
        self.safety() > Fortune::Beaten
            && self.standing.is_no_worse_than(other.standing)
            && (self.loss < other.loss || self.loss == other.loss && self.safety() > other.safety())
    }
}

pub(super) fn review(turn: &PlayedTurn) -> Option<TurnReview> {
    let start = Position::of(&turn.start)?;
    let (stakes, own) = (start.stakes(), still_legal(&start, &turn.actions));
    let upshot = |actions: &[Action]| Upshot::if_ended(&start.after_all(actions), stakes);
    let played = Upshot { loss: turn.lost, ..upshot(own) };
    let (player, rules) = (start.player().ship, turn.start.galaxy.rules);
    let is_as_built = player.parts.items.all().all(|item| player.class.parts(rules).items.has(item));
    let (pip, better) = match played.is_clean() {
        true => (if was_hard(&start) { Pip::Brilliant } else { Pip::Clean }, None),
        false => better_plan(&start, played, is_as_built),
    };
    let plan = better.as_deref().unwrap_or(own);
    Some(TurnReview {
        orders: turn.orders,
        stardate: turn.stardate,
        turn: start.turn,
        pip,
        lost: turn.lost,
        hull_lost: turn.hull_lost,
        least: upshot(plan).loss,
        plan: orders_of(&start, plan),
        puzzle: better.as_ref().map(|_| as_puzzle(&turn.start, stakes, played, upshot(plan)).into()),
    })
}

/// All of them, unless the game was played under earlier rules.
fn still_legal<'a>(start: &Position, actions: &'a [Action]) -> &'a [Action] {
    let mut now = start.clone();
    for (index, &action) in actions.iter().enumerate() {
        if now.verdict().is_some() || now.check(action).is_err() {
            return &actions[..index];
        }
        now.act(action, &mut ());
    }
    actions
}

fn was_hard(start: &Position) -> bool {
    let is_clean = |now: &Position| Upshot::if_ended(now, start.stakes()).is_clean();
    !is_clean(&search::after_greedys_turn(start)) && random_successes(start, RANDOM_TRIES, is_clean) == 0
}

/// Every plan is tried if need be, but only for a ship that `is_as_built`: items give too many.
fn better_plan(start: &Position, played: Upshot, is_as_built: bool) -> (Pip, Option<Vec<Action>>) {
    let (stakes, mut could_lose_less) = (start.stakes(), false);
    let mut best = |is_exhaustive| {
        let favour = |after: &Position, ending| {
            let upshot = Upshot::of(after, ending, stakes);
            could_lose_less |= upshot.loss < played.loss && upshot.safety() > Fortune::Beaten;
            let merit = (i64::from(played.loss) + 1) * upshot.safety() as i64 - i64::from(upshot.loss);
            if upshot.betters(played) { DECISIVE * merit } else { 0 }
        };
        let actions = search::favoured_plan(start, favour, is_exhaustive).actions;
        let upshot = Upshot::if_ended(&start.after_all(&actions), stakes);
        upshot.betters(played).then_some((actions, upshot))
    };
    let quick = best(false);
    let is_settled = quick.as_ref().is_some_and(|(_, upshot)| upshot.is_clean());
    let found = if is_settled || !is_as_built { quick } else { best(true) };
    match found {
        Some((actions, _)) => (Pip::Missed, Some(actions)),
        None => (if could_lose_less { Pip::Traded } else { Pip::Forced }, None),
    }
}

fn as_puzzle(start: &Scene, stakes: Stakes, played: Upshot, better: Upshot) -> Scene {
    let standing = match better.safety() > played.safety() {
        true => Standing { fortune: better.safety(), work_left: u32::MAX },
        false => played.standing,
    };
    let goal = PuzzleGoal { turn: start.turn.number, stakes, most_loss: better.loss, kills: 0, captures: 0, standing };
    let mut puzzle = start.clone();
    if let Some(engagement) = &mut puzzle.engagement {
        engagement.goal = Some(goal);
    }
    puzzle
}
