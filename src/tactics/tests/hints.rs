//! What a hint says is true.

use crate::rules::{Event, Prompt, Seed};
use crate::tactics::{Captain, Pilot, hint};
use crate::tests::harness::Game;

/// Follows the hint from one position to the end of the turn, and checks it. Returns whether it promised safety.
fn check_hint(game: &Game) -> bool {
    let (hint, mut trial) = (hint(&game.view()).unwrap(), Game::resumed(game.record.clone()));
    let (turn, steps, player) = (game.scene.turn.number, game.record.steps.len(), game.scene.player().unwrap().id);
    let in_sight: Vec<_> = game.view().enemies().map(|enemy| enemy.id).collect();
    if trial.submit(hint.order).is_err() {
        return false;
    }
    while trial.scene.turn.number == turn && trial.scene.turn.ending.is_none() {
        trial.fly(Captain::Ace, 1);
    }
    let events = trial.record.steps[steps..].iter().flat_map(|step| &step.events);
    let attackers: Vec<_> = events
        .filter_map(|event| {
            if let Event::Hit { attacker, target, .. } = *event { attacker.filter(|_| target == player) } else { None }
        })
        .collect();
    let said =
        format!("{}, seed {}, turn {turn}: {}", game.record.setup.scenario.name, game.record.setup.seed, hint.reason);
    let (warns, promises) = (hint.reason.contains("hidden ship may fire"), hint.reason.contains("out of reach"));
    assert!(warns || attackers.iter().all(|id| in_sight.contains(id)), "{said}");
    assert!(warns || hint.reason.contains("take on") || attackers.is_empty(), "{said}");
    assert!(!promises || attackers.is_empty(), "{said}");
    promises
}

#[test]
fn where_a_hint_promises_safety_the_move_is_safe_and_every_ambush_was_warned_of() {
    let (mut positions, mut promises) = (0, 0);
    for scenario in ["skirmish", "duel", "cold-trail", "second-wind", "silent-running", "ghost-cube", "the-line"] {
        for seed in (996_441 as Seed..).take(4) {
            let captain = if seed % 2 == 1 { Captain::Ace } else { Captain::Random };
            let (mut game, mut pilot) = (Game::from_source(scenario, seed), Pilot::new(captain, seed));
            while game.scene.turn.ending.is_none() && game.scene.turn.number <= 15 {
                if game.scene.turn.awaiting == Some(Prompt::Move) {
                    positions += 1;
                    promises += u32::from(check_hint(&game));
                }
                let order = pilot.order(&game.view());
                if game.submit(order).is_err() {
                    pilot.refused(order);
                }
            }
        }
    }
    assert!(positions >= 250 && promises >= 20, "{promises} promises in {positions} positions");
}
