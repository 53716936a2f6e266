//! Signals, starbases and slots.

use super::*;
use crate::rules::war::{Effect, Encounter, Offer, Signal, WarRefusal};
use crate::rules::{Hull, Phase, Prompt, Refusal};

fn with_signal(encounter: Option<&str>) -> Game {
    let signal = Signal { at: [4, 6].into(), encounter: encounter.and_then(Encounter::named), is_charted: false };
    with_fleets(&[]).staged(|scene| war_of(scene).signals = vec![signal])
}

fn with_full_slots() -> Game {
    with_fleets(&[]).staged(|scene| {
        ["cloak", "web", "mines", "swap"].into_iter().for_each(|key| module(key).fit(&mut scene.ships[0].parts))
    })
}

#[test]
fn every_encounter_has_a_choice_that_costs_nothing() {
    assert!(Encounter::all().count() >= 12);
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
        (vec!["cloak", "mines", "swap", "dynamo"], &[module("web")][..])
    );
}

#[test]
fn a_fifth_module_takes_a_slot_that_is_named_or_goes_to_the_hold() {
    for (typed, held) in [("take 1", "dynamo"), ("take 1 replace web", "web")] {
        let mut game = with_full_slots().staged(|scene| {
            (scene.turn.phase, scene.turn.awaiting) = (Phase::Reward, Some(Prompt::Reward));
            war_of(scene).ledger.offers = vec![Offer { choices: vec![Effect::Module(module("dynamo"))], prize: None }];
        });
        game.play(typed);
        assert_eq!((game.modules().len(), &game.war().ledger.hold[..]), (4, &[module(held)][..]));
        assert!(!game.modules().contains(&held));
    }
}

#[test]
fn plating_is_told_from_a_repair() {
    let position = with_fleets(&[]).staged(|scene| scene.ships[0].parts.hull = Some(Hull { now: 6, max: 10 })).map();
    let told =
        [Effect::Plating(2), Effect::Hull(2)].map(|supply| crate::words::war::before_and_after(&position, supply));
    assert_eq!(told, ["Full hull 10 → 12", "Hull 6 → 8"]);
}
