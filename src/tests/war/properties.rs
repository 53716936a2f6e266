//! What holds in every War. What holds in every game is tested with the others.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::rules::war::{WarEvent, WarOrder};
use crate::rules::{Content, Event, GameWorld, Order, Outcome, UnknownKeys, View};
use crate::scenario::{LEVELS, starting_ships};
use crate::tests::harness::{cases, reread};
use crate::words;

/// With so much hull and resolve, random orders get as far as the flagships.
const HARDY: &str = "rules = 'war'\nresolve = 90\n[[ship]]\nclass = 'federation'\nplayer = true\nhull = 90";
const MOST_ORDERS: usize = 5000;

fn wars() -> impl Strategy<Value = Setup> {
    let ships = prop::option::of(select(starting_ships(Content::built_in()).collect::<Vec<_>>()));
    (select(&["war", HARDY][..]), select(&LEVELS[..]), ships, any::<u64>()).prop_map(|(source, level, ship, seed)| {
        let mut setup = setup_at_level(source, level, seed);
        setup.options.ship = ship;
        setup
    })
}

proptest! {
    #![proptest_config(cases(16))]

    #[test]
    fn every_war_ends_with_no_dead_end_and_its_record_verifies(setup in wars()) {
        let mut game = Game::new(setup);
        for _ in 0..MOST_ORDERS {
            let Some(order) = game.choose() else { break };
            prop_assert_eq!(game.order(order).scene.validate(), Ok(()));
        }
        prop_assert!(game.ending().is_some());
        let reread = reread(&game.record);
        prop_assert_eq!(reread.scene(), &game.scene);
        reread.verify().unwrap();
    }

    #[test]
    fn resuming_at_any_order_gives_the_same_game(setup in wars()) {
        let (mut game, mut twin) = (Game::new(setup), crate::rules::bare_world());
        for _ in 0..400 {
            let Some(order) = game.choose() else { break };
            let saved = serde_json::to_string(&game.world.snapshot()).unwrap();
            twin.load(&Content::built_in().reading(UnknownKeys::Refused, || serde_json::from_str(&saved).unwrap()));
            prop_assert_eq!(&twin.submit(order).unwrap(), &game.order(order).events);
            prop_assert_eq!(twin.snapshot(), game.world.snapshot());
        }
    }

    #[test]
    fn what_is_forecast_of_a_stardate_with_no_battle_or_signal_is_what_happens(setup in wars()) {
        let mut game = Game::new(setup);
        for _ in 0..300 {
            let Some(order) = game.choose() else { break };
            let forecast = match (order, MapPosition::of(&game.scene)) {
                (Order::War(WarOrder::Warp(to)), Some(now)) if !now.is_worthwhile(to) && now.dock_at(to).is_none() => now.forecast(to).events,
                _ => Vec::new(),
            };
            let happened = game.order(order).events.iter().filter_map(|event| if let Event::War(event) = event { Some(event) } else { None });
            prop_assert_eq!(happened.take(forecast.len()).cloned().collect::<Vec<WarEvent>>(), forecast);
        }
    }
}

#[test]
fn a_won_war_verifies_is_typed_as_it_is_printed_and_has_no_remark_twice() {
    let (mut game, mut remarks) = (Game::new(at_level("cadet", 2)), Vec::new());
    let mut ace = crate::tactics::Pilot::new(Captain::Ace, 0);
    while game.ending().is_none() {
        let order = ace.order(&View::of(game.scene.clone()));
        if let Order::War(order) = order {
            assert_eq!(game.read(&order.to_string()), order.into());
        }
        let is_probe = matches!(order, Order::War(WarOrder::Decoy(_)));
        if game.order(order).scene.turn.awaiting == Some(Prompt::Course) && !is_probe {
            remarks.extend(words::war::remark(game.record.events(), 2).map(|remark| remark.text));
        }
    }
    assert_eq!(game.record.outcome(), Some(Outcome::Won));
    reread(&game.record).verify().unwrap();
    assert!(
        remarks.len() >= 8 && remarks.iter().collect::<std::collections::BTreeSet<_>>().len() == remarks.len(),
        "{remarks:?}"
    );

    let folder = tempfile::tempdir().unwrap();
    let home = crate::record::Home::at(folder.path());
    home.finish(&game.record, None).unwrap();
    let listing = home.listing();
    let [war] = &listing.wars.past[..] else { panic!("one War was finished") };
    assert!(war.is_won() && war.ships_met.contains(&class("diamond")));
}
