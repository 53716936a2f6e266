//! Signals, starbases and slots.

use super::*;
use crate::rules::war::{Signal, WarRefusal};
use crate::rules::{Encounter, Hull, Refusal};

fn with_signal(encounter: Option<&str>) -> Game {
    let signal = Signal { at: [4, 6].into(), encounter: encounter.and_then(Encounter::named), is_charted: false };
    with_fleets(&[]).staged(|scene| war_of(scene).signals = vec![signal])
}

fn with_full_slots() -> Game {
    with_fleets(&[]).staged(|scene| {
        ["cloak", "web", "mines", "swap"].into_iter().for_each(|key| scene.ships[0].parts.fit(module(key)))
    })
}

#[test]
fn every_encounter_has_a_choice_that_costs_nothing() {
    let with = |has: fn(&crate::rules::Choice) -> bool| {
        Encounter::all().filter(|each| each.data().choices.iter().any(has)).count()
    };
    assert_eq!(
        [with(|_| true), with(|choice| choice.needs.is_some()), with(|choice| choice.later.is_some())],
        [30, 10, 10]
    );
    for encounter in Encounter::all() {
        let choices = &encounter.data().choices;
        assert!(
            choices.len() >= 2 && choices.iter().any(|choice| !choice.effects.iter().any(|effect| effect.is_cost())),
            "{encounter:?}"
        );
    }
}

#[test]
fn a_signal_takes_its_stated_cost_but_never_the_last_of_the_hull() {
    let mut game = with_signal(Some("derelict"));
    game.play("warp 4 6; choose 1");
    assert_eq!((game.ship(0).parts.hull_now(), game.map().rewards().len()), (8, 3));
    let mut frail =
        with_signal(Some("derelict")).staged(|scene| scene.ships[0].parts.hull = Some(Hull { now: 2, max: 10 }));
    assert_eq!(frail.play("warp 4 6").refusal("choose 1"), Refusal::War(WarRefusal::CannotAfford("hull")));
}

#[test]
fn a_probe_names_the_signals_on_its_bearing_and_waives_their_costs() {
    let mut game = with_signal(None);
    assert_eq!(game.refusal("chart n"), Refusal::War(WarRefusal::NothingToChart));
    let answers = game.play("chart e").map().answers_at([4, 6].into());
    assert!(answers.len() >= 2 && answers.iter().flat_map(|answer| &answer.effects).all(|effect| !effect.is_cost()));
    assert_eq!((game.war().ledger.probes, game.scene.turn.number), (1, 1));
}

#[test]
fn a_starbase_repairs_reloads_and_changes_modules_in_one_stardate() {
    let mut game = with_full_slots().staged(|scene| {
        scene.ships[0].parts.hull = Some(Hull { now: 3, max: 10 });
        scene.ships[0].parts.photon_torpedoes.as_mut().unwrap().now = 0;
        war_of(scene).ledger.hold = vec![module("dynamo")];
    });
    assert_eq!(game.refusal("stow web"), Refusal::WrongPrompt(Prompt::Course));
    assert_eq!(game.play("warp 6 4").refusal("fit dynamo"), Refusal::War(WarRefusal::SlotsFull));
    game.play("stow web; fit DYNAMO; undock");
    assert_eq!(
        (game.ship(0).parts.hull_now(), game.ship(0).parts.torpedoes_left(), game.scene.turn.number),
        (10, 3, 2)
    );
    assert_eq!(
        (game.modules(), &game.war().ledger.hold[..]),
        (vec!["dynamo", "mines", "cloak", "swap"], &[module("web")][..])
    );
}

#[test]
fn a_fifth_module_takes_a_slot_that_is_named_or_goes_to_the_hold() {
    for (typed, held) in [("take 1", "dynamo"), ("take 1 replace web", "web")] {
        let mut game = offering(with_full_slots(), &[Gain::Module(module("dynamo"))], None);
        game.play(typed);
        assert_eq!((game.modules().len(), &game.war().ledger.hold[..]), (4, &[module(held)][..]));
        assert!(!game.modules().contains(&held));
    }
}

#[test]
fn plating_is_told_from_a_repair() {
    let position = with_fleets(&[]).staged(|scene| scene.ships[0].parts.hull = Some(Hull { now: 6, max: 10 })).map();
    let told = [Gain::Plating(2), Gain::Hull(2)].map(|supply| crate::words::war::before_and_after(&position, supply));
    assert_eq!(told, ["Maximum hull 10 → 12", "Hull 6 → 8"]);
}

fn upgrade_or_plating() -> [Gain; 2] {
    [Gain::Module(module("warheads")), Gain::Plating(2)]
}

#[test]
fn an_upgrade_costs_its_price_unless_it_is_a_prize_and_takes_no_slot() {
    for (prize, hull) in [(None, 9), (Class::named("dreadnought"), 10)] {
        let mut game = offering(with_full_slots(), &upgrade_or_plating(), prize);
        assert_eq!(game.refusal("take 1 replace web"), Refusal::War(WarRefusal::NotAModule));
        game.play("take 1");
        assert_eq!((game.ship(0).parts.hull_now(), game.modules().len(), game.war().ledger.hold.len()), (hull, 5, 0));
        assert_eq!(game.play("warp 6 4").refusal("stow warheads"), Refusal::War(WarRefusal::Permanent));
    }
}

#[test]
fn an_upgrade_never_takes_the_last_of_the_hull() {
    let frail = with_full_slots().staged(|scene| scene.ships[0].parts.hull = Some(Hull { now: 1, max: 1 }));
    assert_eq!(
        offering(frail, &upgrade_or_plating(), None).refusal("take 1"),
        Refusal::War(WarRefusal::CannotAfford("hull"))
    );
}

#[test]
fn a_full_ship_is_offered_upgrades_beside_something_free_and_a_flagship_gives_three_for_nothing() {
    let offered_after = |fleet: Fleet| {
        let mut game = with_full_slots().staged(|scene| war_of(scene).fleets = vec![Fleet { id: FleetId(1), ..fleet }]);
        let mut map = game.play("warp 3 3").fight().map();
        map.war.ledger.offers.drain(..map.war.ledger.offers.len() - 1);
        let count = |is_counted: &dyn Fn(Gain) -> bool| map.rewards().iter().filter(|&&each| is_counted(each)).count();
        let upgrades = count(&|each| matches!(each, Gain::Module(module) if module.is_upgrade()));
        (upgrades, count(&|each| map.price_of(each).is_none()))
    };
    assert!(matches!(offered_after(fleet("klingon", [3, 3], "vega")), (1, 2) | (2, 1)));
    assert_eq!(offered_after(flagship([3, 3], 1)), (3, 3));
}

#[test]
fn an_answer_that_needs_something_is_refused_without_it() {
    let needs_cloak = |choice: &crate::rules::Choice| choice.needs == Some(crate::rules::Need::Item(module("cloak")));
    let (encounter, choice) =
        Encounter::all().find_map(|each| Some((each, each.data().choices.iter().position(needs_cloak)?))).unwrap();
    let order = format!("choose {}", choice + 1);
    assert_eq!(
        with_signal(Some(encounter.key())).play("warp 4 6").refusal(&order),
        Refusal::War(WarRefusal::Unqualified)
    );
    let mut cloaked = with_signal(Some(encounter.key())).staged(|scene| scene.ships[0].parts.fit(module("cloak")));
    assert!(cloaked.play("warp 4 6").play(&order).war().signal_at([4, 6].into()).is_none());
}

#[test]
fn an_answer_comes_back_on_its_stardate_and_cannot_end_the_war() {
    let costs_resolve = |choice: &crate::rules::Choice| {
        choice.later.iter().flat_map(|later| &later.effects).any(|gain| matches!(gain, Gain::Resolve(..0)))
    };
    let (encounter, choice) =
        Encounter::all().find_map(|each| Some((each, each.data().choices.iter().position(costs_resolve)?))).unwrap();
    let mut game = with_signal(Some(encounter.key()));
    game.play(&format!("warp 4 6; choose {}", choice + 1));
    while game.prompt() == Some(Prompt::Reward) {
        game.play("take 1");
    }
    let later = encounter.data().choices[choice].later.as_ref().unwrap();
    let mut game = game.staged(|scene| (scene.turn.number, war_of(scene).ledger.resolve) = (later.after, 2));
    assert_eq!(game.play("wait").war().ledger.resolve, 2);
    game.play("wait").assert_logged(&later.text);
    assert_eq!((game.war().ledger.resolve, game.war().ledger.sequels.len()), (1, 0));
}
