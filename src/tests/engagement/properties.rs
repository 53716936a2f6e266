//! What holds in every Engagement. That events add up to the state is tested with the other games.

use proptest::prelude::*;

use crate::rules::engagement::{Action, ActionKind, EngagementEvent, EngagementOrder};
use crate::rules::{Event, GameWorld, Phase};
use crate::scenario::Setup;
use crate::tactics::engagement::Preview;
use crate::tests::harness::{Game, builtin, cases, setup};
use crate::tests::properties::generators::engagement;

fn battles() -> impl Strategy<Value = Setup> {
    let written = prop_oneof![engagement(), super::builds::battles()].prop_map(|text| setup(&text, 0));
    let setups = prop_oneof![7 => written, 1 => Just(builtin("engagement"))];
    (setups, any::<u64>()).prop_map(|(setup, seed)| Setup { seed, ..setup })
}

/// Calls `check` at each prompt of a random game. It may give orders of its own.
fn at_each_prompt(setup: Setup, prompts: usize, mut check: impl FnMut(&mut Game)) {
    let mut game = Game::new(setup);
    for _ in 0..prompts {
        if game.ending().is_none() {
            check(&mut game);
        }
        game = game.played(1);
    }
}

/// Those that the preview speaks of: all but the turn's bookkeeping, up to the enemies' next move.
fn effects(events: &[Event]) -> impl Iterator<Item = Event> {
    let is_bookkeeping = |event: &&Event| {
        use Event::*;
        matches!(
            event,
            Turn { .. } | Phase { .. } | Prompt { .. } | Ended { .. } | Engagement(EngagementEvent::Committed)
        )
    };
    let known = events.iter().take_while(|event| **event != Event::Phase { phase: Phase::EnemyMovement });
    known.filter(move |event| !is_bookkeeping(event)).cloned()
}

proptest! {
    #![proptest_config(cases(120))]

    #[test]
    fn the_preview_is_the_outcome(setup in battles(), pick in any::<usize>()) {
        at_each_prompt(setup, 14, |game| {
            let view = game.view();
            let actions: Vec<_> = view.position().unwrap().actions().collect();
            let action = actions.get(pick % (actions.len() + 1)).copied();
            let preview = Preview::of(&view, action.as_slice()).unwrap();
            let mut happened = Vec::new();
            for order in action.map(EngagementOrder::Act).into_iter().chain([EngagementOrder::End]) {
                if game.ending().is_none() {
                    happened.extend(effects(&game.order(order.into()).events));
                }
            }
            assert_eq!(preview.events().cloned().collect::<Vec<_>>(), happened);
            let hull = game.scene.player().map_or(0, |player| player.parts.hull_now());
            assert_eq!((preview.hull, preview.resolve, preview.ending), (hull, game.resolve(), game.ending()));
        });
    }

    #[test]
    fn exactly_the_listed_actions_are_accepted_and_undo_takes_each_back_exactly(setup in battles()) {
        at_each_prompt(setup, 8, |game| {
            let (view, before) = (game.view(), game.world.snapshot());
            let listed: Vec<_> = view.position().unwrap().actions().collect();
            let devices = view.player().unwrap().parts.items.devices.iter().map(|(fitting, _)| fitting.item).flat_map(|device| view.bounds().sectors().map(move |at| Action::Use(device, at)));
            for action in ActionKind::BASIC.into_iter().flat_map(ActionKind::actions).chain(devices) {
                assert_eq!(game.read(&EngagementOrder::Act(action).to_string()), action.into());
                assert_eq!(game.world.submit(action.into()).is_ok(), listed.contains(&action), "{action:?}");
                if game.world.scene().turn.ending.is_some() {
                    game.world.load(&before);
                } else if listed.contains(&action) {
                    game.world.submit(EngagementOrder::Undo.into()).unwrap();
                }
                assert_eq!(game.world.snapshot(), before, "{action:?}");
            }
        });
    }
}
