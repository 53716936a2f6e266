//! What a dealt board's first turn must offer.

use super::planning::search;
use super::{Action, ActionKind, Opening, Position};
use crate::rules::{Cause, Dice, Event, Outcome, Scene};

impl Opening {
    /// What each deal of a board is held to, in turn. It is dealt again until it passes, but not for ever.
    pub(super) fn attempts(self) -> impl Iterator<Item = Self> {
        let (own, fair) = match self {
            Self::Puzzle | Self::Fair => (40, 0),
            Self::Crossfire => (20_000, 0),
            Self::Testing => (16, 24),
        };
        std::iter::repeat_n(self, own).chain(std::iter::repeat_n(Self::Fair, fair))
    }

    pub(super) fn is_in(self, scene: &Scene, mut dice: Dice) -> bool {
        let Some(mut position) = Position::of(scene) else { return false };
        position.arrive(&mut ());
        position.move_and_aim(&mut dice, &mut ());
        position.if_ended().0.protected() < position.protected()
            && match self {
                Self::Puzzle => position.has_clean_answer(),
                Self::Fair => is_clean_for_ace(&position),
                Self::Testing => {
                    !search::after_greedys_turn(&position).is_clean_since(&position) && is_clean_for_ace(&position)
                }
                Self::Crossfire => position.crossfire_push().is_some() && is_lost_by_waiting(position, dice),
            }
    }
}

impl Position<'_> {
    /// A push that makes one enemy shoot another down, and leaves nothing else to be done this turn.
    pub fn crossfire_push(&self) -> Option<Action> {
        ActionKind::Push.actions().filter(|&push| self.check(push).is_ok()).find(|&push| {
            let (pushed, mut shots) = (self.after(push), Vec::new());
            pushed.clone().fire(&mut shots);
            let has_moved = self.enemies().zip(pushed.enemies()).any(|(before, after)| before.at != after.at);
            let has_kill = shots.iter().any(|event| matches!(event, Event::Destroyed { cause: Cause::Crossfire, .. }));
            has_moved && has_kill && pushed.is_clean_since(self)
        })
    }
}

fn is_lost_by_waiting(mut position: Position, mut dice: Dice) -> bool {
    loop {
        if let Some(ending) = position.end_turn(&mut ()) {
            return ending.outcome() == Outcome::Lost;
        }
        position.move_and_aim(&mut dice, &mut ());
    }
}

fn is_clean_for_ace(start: &Position) -> bool {
    let plan = search::best_plan(start, |_, _| true);
    start.after_all(&plan.actions).is_clean_since(start)
}
