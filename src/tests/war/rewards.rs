//! What a War can offer, and what taking it does.

use strum::VariantArray;

use super::*;
use crate::rules::war::{Report, WarEvent};
use crate::rules::{Content, Ending, Event, Pack, Rules};
use crate::scenario::starting_ships;

#[test]
fn there_are_six_packs_of_ten_and_each_has_one_rule_breaker() {
    assert_eq!(Content::built_in().rewards().count(), 60);
    for &pack in Pack::VARIANTS {
        let items = || Content::built_in().rewards().filter(|item| item.data().pack == Some(pack));
        assert_eq!((items().count(), items().filter(|item| item.breaks_rules()).count()), (10, 1), "{pack}");
    }
}

#[test]
fn every_item_has_a_picture_of_its_own_and_every_prize_a_mark_ii() {
    let own: Vec<_> = Item::all().filter(|item| !item.suits(Side::Enemy) || !item.is_trait()).collect();
    let pictures: std::collections::BTreeSet<_> = own.iter().map(|item| &item.data().art).collect();
    assert_eq!(pictures.len(), own.len());
    assert!(Class::all().filter_map(|class| class.data().prize).all(|module| module.data().mark_ii.is_some()));
}

#[test]
fn a_war_offers_only_what_its_four_packs_hold_and_its_ship_can_use() {
    let (mut deals, mut offered) = (std::collections::BTreeSet::new(), 0);
    for (ship, seed) in starting_ships(Content::built_in()).flat_map(|ship| [ship; 2]).zip(0..) {
        let mut setup = at_level("cadet", seed);
        setup.options.ship = Some(ship);
        let mut game = Game::new(setup);
        let packs = game.war().ledger.packs.clone();
        assert_eq!(packs.len(), 4);
        let mut scene = game.fly(Captain::Officer, 400).record.opening.clone();
        for event in game.record.events() {
            if let Event::War(WarEvent::Offered { offer }) = event {
                let kit = &scene.player().unwrap().parts.items;
                for item in offer
                    .choices
                    .iter()
                    .filter_map(|gain| if let Gain::Module(item) = *gain { Some(item) } else { None })
                {
                    assert!(item.data().boarding_only || packs.contains(&item.data().pack.unwrap()), "{item:?}");
                    assert!(
                        kit.can_use(item.into()) && kit.all().all(|own| !own.excludes(item)),
                        "{item:?} for {kit:?}"
                    );
                    assert!(!item.breaks_rules() || offer.prize.is_some(), "{item:?}");
                    offered += 1;
                }
            }
            scene.apply(event);
        }
        deals.insert(packs);
    }
    assert!(deals.len() > 4 && offered > 150, "{deals:?}, {offered}");
}

#[test]
fn an_item_that_would_do_nothing_on_a_ship_is_of_no_use_to_it() {
    let can_use = |ship, key| class(ship).parts(Rules::War).items.can_use(module(key).into());
    for (key, is_of_use) in
        [("antiproton", [true, false, false]), ("bow_wave", [false, false, true]), ("bulwark", [true, false, true])]
    {
        assert_eq!(["federation", "tug", "corsair"].map(|ship| can_use(ship, key)), is_of_use, "{key}");
    }
}

#[test]
fn a_price_in_hull_is_not_given_back_at_a_starbase() {
    let mut game = offering(with_fleets(&[]), &[Gain::Module(module("warheads"))], None);
    let hull = game.play("take 1; warp 6 4").ship(0).parts.hull.unwrap();
    assert_eq!((hull.now, hull.max), (9, 9));
}

#[test]
fn boarding_a_ship_whose_module_is_owned_makes_it_a_mark_ii_once_and_for_good() {
    let (antiproton, lancer) = (module("antiproton"), class("lancer"));
    let prize = |game: &Game| game.war().prize_from(lancer, &game.ship(0).parts);
    assert_eq!(prize(&with_fleets(&[])), Some(Gain::Module(antiproton)));
    let owner = with_fleets(&[]).staged(|scene| scene.ships[0].parts.fit(antiproton));
    let mut game = offering(owner, &[Gain::MarkTwo(antiproton)], None);
    assert_eq!(prize(&game), Some(Gain::MarkTwo(antiproton)));
    for orders in ["take 1", "warp 6 4; stow antiproton; fit antiproton"] {
        assert!(game.play(orders).ship(0).parts.items.fitting(antiproton).unwrap().is_mark_ii, "{orders}");
    }
    assert_eq!(prize(&game), None);
}

#[test]
fn the_summary_of_a_lost_battle_says_that_it_was_lost_and_why() {
    let summary = |ending| {
        let report = Report { ending, deeds: Default::default(), prizes: vec![], met_goal: false, marked_hull: None };
        crate::words::war::battle_summary(&report, Game::from_source("war", 1).view().war().unwrap())
    };
    assert!(summary(Ending::AllyLost).contains("in your care was destroyed. So the battle is lost"));
    assert!(!summary(Ending::Routed).contains("is lost"));
}
