//! Starfleet intelligence, and the shortcuts to and from a starbase.

use super::enterprise;
use crate::rules::patrol::PatrolEvent;
use crate::rules::{Event, Order, Quadrant};
use crate::scenario::Setup;
use crate::tactics::{Captain, docking};
use crate::tests::harness::{Game, reread, setup};
use crate::tests::plan::At;

fn with_intelligence(source: &str, seed: u64) -> Game {
    let mut setup: Setup = setup(source, seed);
    setup.options.intelligence = true;
    Game::new(setup)
}

fn is_charted(game: &Game, quadrant: At) -> bool {
    game.view().chart.unwrap().entry(Quadrant::from(quadrant)).survey.is_some()
}

#[test]
fn two_empty_warps_chart_the_nearest_klingons_that_are_not_known() {
    let plan = enterprise().distant_klingon().klingon([1, 1], 300.0).with("quadrant = [1, 1]");
    let mut game = with_intelligence(&plan.0, 1);
    assert!(!is_charted(game.play("warp 4 3; repair 0.1"), [1, 1]));
    assert!(is_charted(game.play("warp 4 4"), [1, 1]) && !is_charted(&game, [8, 8]));
    game.assert_logged("1 Klingon in quadrant 1, 1");
    assert!(!is_charted(game.play("warp 1 1; warp 1 2"), [8, 8]), "meeting Klingons starts the count again");
    assert!(is_charted(game.play("warp 1 3"), [8, 8]));
    assert!(!is_charted(plan.start().play("warp 4 3; warp 4 4; warp 4 3"), [1, 1]), "it is off unless chosen");
}

#[test]
fn a_report_waits_for_the_computer() {
    let mut game = with_intelligence(&enterprise().damaged("computer").distant_klingon().0, 1);
    assert!(!is_charted(game.play("warp 4 3; warp 4 4"), [8, 8]));
    assert!(is_charted(game.play("repair 1"), [8, 8]));
}

#[test]
fn it_changes_no_other_event_and_is_kept_in_the_record() {
    let mut informed = with_intelligence("patrol", 5);
    let mut plain = Game::from_source("patrol", 5);
    let is_other = |event: &&Event| {
        !matches!(event, Event::Patrol(PatrolEvent::Intelligence { .. } | PatrolEvent::Charted { .. }))
    };
    informed.fly(Captain::Ace, 200);
    informed.record.steps.iter().filter_map(|step| step.order).for_each(|order| _ = plain.order(order));
    assert!(informed.record.events().filter(is_other).eq(plain.record.events().filter(is_other)));
    assert!(
        informed
            .record
            .events()
            .any(|event| matches!(event, Event::Patrol(PatrolEvent::Intelligence { found: Some(_), .. })))
    );

    let read = reread(&informed.record);
    assert!(read.setup.options.intelligence && read.verify().is_ok());
    assert_eq!(
        [read.table_title(), plain.record.table_title()],
        ["Patrol, captain, with intelligence", "Patrol, captain"]
    );
}

#[test]
fn docking_finds_its_way_round_stars_and_leaving_restores_the_shields() {
    let plan = enterprise().distant_klingon().terrain("star", [2, 4]).with("to = [8, 4]").terrain("starbase", [8, 7]);
    let mut game = plan.start();
    let orders = docking::approach(&game.view()).unwrap();
    assert!(orders.len() > 2);
    for order in orders {
        game.order(Order::Patrol(order));
    }
    assert!(game.ship(0).parts.docked.is_some());
    for order in docking::departure(&game.view(), 900.0).unwrap() {
        game.order(Order::Patrol(order));
    }
    assert_eq!((game.ship(0).parts.docked, game.ship(0).parts.energy_in_shields()), (None, 900.0));
    assert_eq!(docking::approach(&plan.terrain("star", [1, 4]).start().view()), None);
}
