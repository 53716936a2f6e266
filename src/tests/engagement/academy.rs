//! Each lesson can be won, and cannot be won without its idea.

use std::ops::ControlFlow;

use crate::rules::engagement::{Action, EngagementEvent, EngagementOrder, Position};
use crate::rules::{Cause, Dice, Ending, Event, Outcome};
use crate::scenario::Series;
use crate::tactics::Captain;
use crate::tests::harness::Game;

/// Each lesson, and how to know its idea when it happens.
const IDEAS: [(&str, fn(&Event) -> bool); 12] = {
    use EngagementEvent::{Acted, Collided, Delayed, Nova};
    use Event::{Destroyed, Engagement};
    [
        ("red-arrow", |event| matches!(event, Engagement(Acted { action: Action::Push(_) | Action::Pull(_), .. }))),
        ("two-for-one", |event| matches!(event, Destroyed { cause: Cause::Crossfire, .. })),
        ("thick-shields", |event| matches!(event, Engagement(Collided { .. }))),
        ("one-torpedo", |event| matches!(event, Engagement(Nova { .. }))),
        ("too-big", |event| matches!(event, Destroyed { cause: Cause::BlackHole, .. })),
        ("nothing-left", |event| matches!(event, Engagement(Acted { action: Action::Shields, .. }))),
        ("next-wave", |event| matches!(event, Engagement(Delayed { .. }))),
        ("the-prize", |event| matches!(event, Destroyed { cause: Cause::Captured, .. })),
        ("heave", |event| matches!(event, Engagement(Acted { action: Action::Push(_), .. }))),
        ("now-you-see-me", |event| matches!(event, Engagement(Acted { action: Action::Use(..), .. }))),
        ("two-sentries", |event| matches!(event, Engagement(Acted { action: Action::Use(..), .. }))),
        ("cut-and-run", |event| matches!(event, Engagement(Acted { action: Action::Use(..), .. }))),
    ]
};

/// Tries every way to play the battle out in which no such event happens.
fn can_be_won(position: &Position, dice: &Dice, is_barred: fn(&Event) -> bool) -> bool {
    let allows = |before: &Position, order: EngagementOrder| {
        let (mut next, mut events) = (before.clone(), Vec::new());
        match order {
            EngagementOrder::Act(action) => next.act(action, &mut events),
            _ => {
                next.end_turn(&mut events);
            }
        }
        !events.iter().any(is_barred)
    };
    let mut visit = |next: &Position, _: &[Action]| {
        let wins = match next.if_ended() {
            _ if next.verdict().is_none() && !allows(next, EngagementOrder::End) => false,
            (_, Some(ending)) => ending.outcome() == Outcome::Won,
            (mut later, None) => {
                let mut dice = dice.clone();
                later.move_and_aim(&mut dice, &mut ());
                can_be_won(&later, &dice, is_barred)
            }
        };
        if wins { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    position.explore(&|before, action| allows(before, EngagementOrder::Act(action)), &mut visit).is_break()
}

#[test]
fn the_ace_wins_every_lesson_with_its_idea() {
    assert!(Series::Academy.battles().map(|lesson| lesson.id).eq(IDEAS.map(|(id, _)| id)));
    for (id, is_idea) in IDEAS {
        let mut game = Game::from_source(id, 1);
        for seed in 0..8 {
            let outcome = game.restart(seed).fly(Captain::Ace, 20).ending().map(Ending::outcome);
            assert_eq!((outcome, game.record.events().any(is_idea)), (Some(Outcome::Won), true), "{id}, seed {seed}");
        }
    }
}

#[test]
fn a_captain_who_ignores_a_lessons_idea_loses_however_else_the_turns_are_played() {
    for (id, is_idea) in IDEAS {
        let record = Game::from_source(id, Series::Academy.seed()).record;
        let (position, dice) = (Position::of(record.scene()).unwrap(), &record.present.dice);
        assert_eq!(
            [can_be_won(&position, dice, |_| false), can_be_won(&position, dice, is_idea)],
            [true, false],
            "{id}"
        );
    }
}
