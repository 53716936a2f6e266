//! What holds for any ship with any items. That the preview is the outcome, and undo exact, is among the properties.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::rules::engagement::{EngagementOrder, MOST_ACTIONS};
use crate::rules::{Ability, Content, Item};
use crate::scenario::starting_ships;
use crate::tests::harness::{Game, cases, reread};

/// A ship, and the abilities that are added to it: far more upgrades than a War gives.
fn builds() -> impl Strategy<Value = (&'static str, Vec<&'static str>)> {
    let ships: Vec<_> = starting_ships(Content::built_in()).map(|ship| ship.key()).collect();
    let (upgrades, modules): (Vec<_>, Vec<_>) = Content::built_in().rewards().partition(|item| item.is_upgrade());
    (select(ships), subsequence(modules, Item::SLOTS), subsequence(upgrades, 2..14), any::<bool>()).prop_map(
        |(ship, modules, upgrades, is_improved)| {
            let named = |item: Item| if is_improved { Ability::MarkTwo(item).key() } else { item.ability() };
            // The escort's cloak has one slot.
            let modules = modules.into_iter().skip(usize::from(ship == "escort")).map(named);
            (ship, modules.chain(upgrades.into_iter().map(Item::ability)).collect())
        },
    )
}

/// Crowded, so that chains are long.
fn battle(ship: &str, abilities: &[&str]) -> String {
    format!(
        "rules = 'engagement'\nsize = 6\nobjective = 'survive'\nturns = 9\nresolve = 40\nship = [\
         {{ class = '{ship}', player = true, hull = 30, torpedoes = 9, add = {abilities:?} }}, \
         {{ class = 'drone', count = 2, hull = 1 }}, {{ class = 'fireship' }}, {{ class = 'rammer' }}, \
         {{ class = 'romulan' }}, {{ class = 'bird_of_prey' }}, {{ class = 'dreadnought', hull = 40 }}, \
         {{ class = 'klingon', count = 3, arrives = 2 }}, {{ class = 'transport', ally = true, hull = 9 }}]\n\
         star = [{{ count = 3 }}]\ncolony = [{{ count = 2 }}]\nasteroid = [{{ count = 3 }}]\nmine = [{{}}]\n\
         buoy = [{{ count = 2 }}]\nblack_hole = [{{}}]\nbeacon = [{{}}]"
    )
}

pub(super) fn battles() -> impl Strategy<Value = String> {
    builds().prop_map(|(ship, abilities)| battle(ship, &abilities))
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn a_captain_who_never_ends_a_turn_runs_out_of_actions(source in battles(), seed in any::<u64>()) {
        let (mut game, mut taken) = (Game::from_source(&source, seed), 0);
        while game.ending().is_none() && game.scene.turn.number < 4 {
            let actions: Vec<_> = game.view().position().unwrap().actions().collect();
            let action = actions.get((seed as usize ^ taken) % actions.len().max(1));
            taken = if action.is_some() { taken + 1 } else { 0 };
            prop_assert!(taken < MOST_ACTIONS / 2);
            game.order(action.map_or(EngagementOrder::End, |&action| EngagementOrder::Act(action)).into());
            prop_assert_eq!(game.scene.validate(), Ok(()));
        }
        prop_assert!(game.record.scene_after(game.record.steps.len()) == game.scene);
        reread(&game.record).verify().unwrap();
    }

    #[test]
    fn the_order_of_fitting_never_matters(
        ((ship, abilities), shuffled) in builds().prop_flat_map(|build| (Just(build.clone()), Just(build.1).prop_shuffle())),
        seed in any::<u64>(),
    ) {
        let [mut one, mut other] = [abilities, shuffled].map(|order| Game::from_source(&battle(ship, &order), seed));
        for _ in 0..25 {
            let Some(order) = one.choose() else { break };
            prop_assert_eq!(&one.order(order).events, &other.order(order).events);
        }
        prop_assert!(one.scene == other.scene);
    }
}
