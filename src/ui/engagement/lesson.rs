//! The Academy's first lessons, which show only the controls that have been taught.

use std::collections::VecDeque;

use crate::record::Record;
use crate::rules::View;
use crate::rules::engagement::{ActionKind, EngagementOrder, Position};
use crate::scenario::{Builtin, Series};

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

    /// The next step of the shortest way to a turn that loses nothing, or back out of one that has gone wrong.
    pub fn next_step(self, view: &View) -> Option<EngagementOrder> {
        let start = view.position()?;
        let mut ways = VecDeque::from([(start.clone(), None)]);
        while let Some((position, first)) = ways.pop_front() {
            if position.is_clean_since(&start) {
                return Some(first.map_or(EngagementOrder::End, EngagementOrder::Act));
            }
            let actions = position.actions().filter(|action| self.shows(action.kind()));
            ways.extend(actions.map(|action| (position.after(action), first.or(Some(action)))).collect::<Vec<_>>());
        }
        Some(EngagementOrder::Undo)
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
            "You fly the white ship. That red arrow is a Klingon's shot, and it will hit our colony when you end your turn. Click the Klingon that is aiming it."
        }
        (1, _) => "The colony would still be hit. Follow the pointer, or click Undo to take that back.",
        _ => {
            "Another one! Your beam reaches a ship up to three sectors from you, in a straight or diagonal line. Click a lit sector to move into line, and push."
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Outcome;
    use crate::tactics::engagement::best_plan;
    use crate::tests::harness::Game;

    #[test]
    fn the_ace_wins_each_lesson_with_only_the_controls_that_it_shows() {
        for builtin in Series::Academy.battles() {
            let mut game = Game::from_source(builtin.id, Series::Academy.seed());
            let lesson = Lesson::of(&game.record);
            let is_shown = |order| !matches!(order, EngagementOrder::Act(action) if !lesson.shows(action.kind()));
            while game.ending().is_none() {
                let order = best_plan(&game.view().position().unwrap(), |_, order| is_shown(order)).first_order();
                game.order(order.into());
            }
            assert_eq!((lesson.0, game.record.outcome()), (builtin.number(), Some(Outcome::Won)), "{}", builtin.id);
        }
    }
}
