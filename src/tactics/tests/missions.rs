//! The campaign. These samples are small: they catch a broken mission, and `sim` measures the rest.

use crate::rules::{Class, Prompt, Tactic};
use crate::scenario::{Builtin, CustomBattle, Tip, builtins};
use crate::tactics::{Captain, Pilot, sim};
use crate::tests::harness::{Game, setup};

fn missions() -> impl Iterator<Item = &'static Builtin> {
    builtins().iter().filter(|builtin| builtin.series == Some(crate::scenario::Series::Campaign))
}

#[test]
fn every_mission_fits_the_campaign_screen() {
    assert!(missions().count() >= 10);
    for Builtin { id: name, scenario, .. } in missions() {
        assert!((1..320).contains(&scenario.briefing.chars().count()), "{name}");
        assert!(scenario.galaxy.size <= 14 && scenario.par.is_some(), "{name}");
        assert!(scenario.tips.iter().all(|tip| tip.text.chars().count() < 170), "{name}");
    }
}

#[test]
fn the_ace_wins_every_mission_and_can_earn_three_stars() {
    for Builtin { id: name, .. } in missions() {
        let totals = sim::run(&setup(name, 1), Captain::Ace, 5, || {});
        assert!(totals.won >= 4 && totals.three_stars > 0, "{name}: {totals:?}");
    }
}

#[test]
fn recklessness_fails_after_the_first_two_missions() {
    for Builtin { id: name, .. } in missions().skip(2) {
        let totals = sim::run(&setup(name, 1), Captain::Reckless, 60, || {});
        assert!(totals.won <= 24 && totals.unfinished == 0, "{name}: {totals:?}");
    }
}

#[test]
fn the_tutorial_has_a_tip_at_every_prompt() {
    let tutorial = missions().next().unwrap();
    let (mut game, mut pilot, mut shown) =
        (Game::from_source(tutorial.id, 1), Pilot::new(Captain::Reckless, 1), Vec::new());
    while let Some(prompt) = game.scene.turn.awaiting {
        let view = game.view();
        let tip = &Tip::current(&tutorial.scenario.tips, &view).unwrap().text;
        if !shown.contains(&tip) && (prompt == Prompt::Move || tip.contains("orpedo")) {
            shown.push(tip);
        }
        game.order(pilot.order(&view));
    }
    assert_eq!(shown.len(), 7, "{shown:#?}");
}

#[test]
fn a_custom_battle_is_an_ordinary_scenario() {
    let class = |key| Class::named(key).unwrap();
    let enemies = vec![(class("klingon"), 0), (class("federation"), 3)];
    let battle = CustomBattle { size: 6, player: class("borg"), enemies, hunted: true };
    let view = Game::from_source(&battle.scenario().unwrap().source, 1).view();
    assert_eq!((view.bounds().size(), view.player().unwrap().class, view.ships().len()), (6, class("borg"), 4));
    assert!(view.enemies().all(|enemy| enemy.parts.tactic == Some(Tactic::Hunt)));

    let fault = |battle: CustomBattle| battle.scenario().unwrap_err().to_string();
    assert!(fault(CustomBattle { enemies: Vec::new(), ..battle.clone() }).contains("no enemy"));
    assert!(fault(CustomBattle { size: 2, enemies: vec![(class("borg"), 4)], ..battle }).contains("no room"));
}
