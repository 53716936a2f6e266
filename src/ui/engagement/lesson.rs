//! The Academy's first lessons, which show only the controls that have been taught.

use crate::record::Record;
use crate::rules::View;
use crate::rules::engagement::{ActionKind, EngagementOrder, Position};
use crate::scenario::{Builtin, Series};
use crate::tactics::engagement::best_plan;

/// Each action, and the lesson in which it first appears.
const TAUGHT: [(ActionKind, usize); 6] = [
    (ActionKind::Push, 1),
    (ActionKind::Pull, 2),
    (ActionKind::Phasers, 2),
    (ActionKind::Torpedo, 4),
    (ActionKind::Shields, 6),
    (ActionKind::Board, 8),
];

/// Its number in the Academy. Any other battle has none, and shows everything.
#[derive(Clone, Copy)]
pub(super) struct Lesson(Option<usize>);

impl Lesson {
    /// A hint or the autopilot can use any action, so they end the hiding.
    pub fn of(record: &Record) -> Self {
        let is_unaided = !record.exclusions.hinted && !record.exclusions.autopilot;
        let builtin =
            Builtin::of(&record.setup.scenario).filter(|builtin| is_unaided && builtin.series == Some(Series::Academy));
        Self(builtin.and_then(Builtin::number))
    }

    pub fn is_first(self) -> bool {
        self.0 == Some(1)
    }

    pub fn shows(self, kind: ActionKind) -> bool {
        self.0.is_none_or(|number| TAUGHT.iter().all(|&(taught, from)| taught != kind || from <= number))
    }

    /// The next step of a way to win with these controls, or back out of a turn that has gone wrong.
    pub fn next_step(self, view: &View) -> Option<EngagementOrder> {
        let position = view.position()?;
        if position.is_clean_since(&position) {
            return Some(EngagementOrder::End);
        }
        let plan = best_plan(&position, |_, order| self.allows(order));
        let after = position.after_all(&plan.actions);
        Some(if after.is_clean_since(&position) { plan.first_order() } else { EngagementOrder::Undo })
    }

    fn allows(self, order: EngagementOrder) -> bool {
        !matches!(order, EngagementOrder::Act(action) if !self.shows(action.kind()))
    }
}

/// What the first officer says in the first lesson.
pub(super) fn coaching(position: &Position, has_acted: bool, has_target: bool) -> &'static str {
    match (position.turn, position.is_clean_since(position)) {
        (1, true) => "Its arrow has moved with it, so the shot will miss. Click End turn, and watch.",
        (_, true) => "The colony is safe. Click End turn.",
        (1, _) if has_target => "Click Push. Your tractor beam will shove the Klingon one sector away from you.",
        _ if has_target => "Point at Push to see what it would do, and click it if you like what you see.",
        (1, _) if !has_acted => {
            "That red arrow is a shot, and it will hit our colony when you end your turn. Click the Klingon."
        }
        (1, _) => "The colony would still be hit. Click Undo to take that back.",
        _ => {
            "Another one! You can push along any straight or diagonal line, up to three sectors. Click a lit sector to move, until you can push it clear."
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Outcome;
    use crate::tests::harness::Game;

    #[test]
    fn the_ace_wins_each_lesson_with_only_the_controls_that_it_shows() {
        for builtin in Series::Academy.battles() {
            let mut game = Game::from_source(builtin.id, Series::Academy.seed());
            let lesson = Lesson::of(&game.record);
            while game.ending().is_none() {
                let order = best_plan(&game.view().position().unwrap(), |_, order| lesson.allows(order)).first_order();
                game.order(order.into());
            }
            assert_eq!((lesson.0, game.record.outcome()), (builtin.number(), Some(Outcome::Won)), "{}", builtin.id);
        }
    }
}
