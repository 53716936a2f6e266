//! What a dealt board's first turn must offer.

use super::{Action, ActionKind, Opening, Position};
use crate::rules::{Cause, Dice, Event, Outcome, Scene};

impl Opening {
    /// A board is dealt again until it has its opening, but not for ever.
    pub(super) fn most_deals(self) -> usize {
        match self {
            Self::Puzzle => 40,
            Self::Crossfire => 20_000,
        }
    }

    pub(super) fn is_in(self, scene: &Scene, mut dice: Dice) -> bool {
        let Some(mut position) = Position::of(scene) else { return false };
        position.move_and_aim(&mut dice, &mut ());
        position.if_ended().0.stakes() < position.stakes()
            && match self {
                Self::Puzzle => position.has_clean_answer(),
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
