//! Terrain, tactics, reinforcements and objectives.

use super::plan::Plan;
use crate::rules::{Ending, Refusal, Sector, Terrain};
use crate::words;

fn mission(settings: &str) -> Plan {
    Plan::skirmish().with(settings).player("federation", [5, 5])
}

#[test]
fn stars_and_starbases_block_the_player() {
    let mut game = mission("").enemy("starship", [0, 0]).terrain("star", [5, 6]).terrain("starbase", [5, 4]).start();
    assert_eq!(game.refusal("move e"), Refusal::Blocked(Sector::new(5, 6), Terrain::Star));
    assert_eq!(game.refusal("move w"), Refusal::Blocked(Sector::new(5, 4), Terrain::Starbase));
    assert_eq!(game.refusal("cheat slipstream 5 6"), Refusal::Blocked(Sector::new(5, 6), Terrain::Star));
}

#[test]
fn stars_pen_in_an_enemy_unless_it_has_transwarp() {
    for (class, escapes) in [("starship", false), ("borg", true)] {
        let plan = mission("").computer("wander", class, [0, 0]).terrain("star", [0, 1]);
        let mut game = plan.terrain("star", [1, 0]).with("to = [1, 1]").start();
        assert_eq!(game.trials(20, |game| game.at(1) != [0, 0]).contains(&true), escapes);
    }
}

#[test]
fn a_hunter_goes_round_a_wall_of_stars() {
    let plan = mission("").computer("hunt", "starship", [5, 1]).terrain("star", [0, 3]);
    let mut game = plan.with("to = [8, 3]").start();
    assert!((0..8).any(|_| !game.sit_out_turn().shots().is_empty()));
}

#[test]
fn a_nebula_hides_an_enemy_from_all_but_its_neighbours() {
    let mut game = mission("").enemy("starship", [5, 7]).terrain("nebula", [5, 7]).start();
    assert!(!game.is_seen(1));
    assert_eq!(game.refusal("cheat slipstream 5 7"), Refusal::SomethingInNebula);
    assert!(game.play("move e").is_seen(1));
}

#[test]
fn a_klingon_that_decloaks_in_a_distant_nebula_is_not_seen() {
    let mut game = mission("").enemy("klingon", [0, 0]).terrain("nebula", [0, 0]).start();
    assert!(!game.play("pass").is_seen(1));
    assert_eq!(game.log, []);
}

#[test]
fn hunters_head_for_where_the_player_was_last_seen_before_a_nebula() {
    let plan = Plan::skirmish().player("federation", [0, 5]).computer("hunt", "starship", [6, 5]);
    let mut game = plan.terrain("nebula", [9, 5]).start();
    assert_eq!(game.at(1)[0], 5);
    assert_eq!(game.play("cheat slipstream 9 5").sit_out_turn().at(1)[0], 4);
}

#[test]
fn shields_do_not_regenerate_in_a_nebula() {
    let mut game = mission("").with("shields = 0").enemy("starship", [0, 0]).terrain("nebula", [5, 5]).start();
    assert_eq!(game.sit_out_turn().shields_and_hull(0).0, 0);
    assert_eq!(game.play("move e; pass; pass").shields_and_hull(0).0, 600);
}

#[test]
fn a_starbase_repairs_200_hull_a_turn_for_the_players_side_alongside() {
    let plan = mission("").with("hull = 50").ally("hold", [4, 7]).with("hull = 50");
    let mut game = plan
        .enemy("starship", [5, 9])
        .with("hull = 50")
        .terrain("starbase", [5, 7])
        .terrain("starbase", [4, 9])
        .start();
    let mut hulls_after = |orders| {
        game.play(orders);
        [0, 1, 2].map(|id| game.shields_and_hull(id).1)
    };
    assert_eq!(hulls_after("pass; pass; pass"), [50, 250, 50]);
    assert_eq!(hulls_after("move e; pass; pass"), [250, 450, 50]);
    assert_eq!(hulls_after("pass; pass; pass"), [400, 600, 50]);
}

#[test]
fn a_reinforcement_arrives_on_its_turn_and_the_game_is_not_won_before() {
    let mut game = mission("").enemy("starship", [0, 0]).enemy("borg", [9, 9]).with("arrives = 3").start();
    assert_eq!(game.play("cheat cannon 0 0").sit_out_turn().ending(), None);
    assert!(!game.is_alive(2));
    assert_eq!(game.sit_out_turn().at(2), [9, 9]);
    game.assert_logged("Borg arrives at 9, 9");
    assert_eq!(game.play("cheat cannon 9 9").ending(), Some(Ending::EnemiesDestroyed));
}

#[test]
fn a_reinforcement_whose_sector_is_taken_arrives_beside_it() {
    let mut game = mission("").enemy("starship", [5, 5]).with("arrives = 2").start();
    assert_eq!(game.sit_out_turn().ship(1).at.distance_to(Sector::new(5, 5)), 1.0);
}

#[test]
fn a_reinforcement_waits_while_the_board_is_full() {
    let plan = Plan::skirmish().with("size = 2").player("federation", [0, 0]).enemy("starship", [0, 1]);
    let mut game = plan.enemy("borg", [1, 1]).with("arrives = 1").terrain("star", [1, 0]).with("to = [1, 1]").start();
    assert!(!game.is_alive(2));
    assert_eq!(game.play("cheat cannon 0 1").sit_out_turn().at(2), [0, 1]);
}

#[test]
fn the_last_turn_is_played_in_full_and_then_the_objective_decides() {
    for (objective, ending) in [
        ("destroy", Ending::OutOfTime),
        ("survive", Ending::Survived),
        ("reach", Ending::OutOfTime),
        ("defend", Ending::Defended),
    ] {
        let plan = mission(&format!("objective = '{objective}'\nturns = 2")).ally("hold", [9, 9]);
        let mut game = plan.enemy("starship", [0, 0]).terrain("beacon", [0, 9]).start();
        assert_eq!(game.sit_out_turn().play("pass; pass").ending(), None);
        assert_eq!(game.play("pass").ending(), Some(ending));
    }
}

#[test]
fn destroying_the_last_enemy_on_the_last_turn_wins() {
    let mut game = mission("turns = 1").with("damage = 400").enemy("starship", [5, 6]).start();
    assert_eq!(game.play("pass; torpedo 5 6; phasers 5 6").ending(), Some(Ending::EnemiesDestroyed));
}

#[test]
fn being_destroyed_on_the_last_turn_is_not_survival() {
    let mut game = mission("objective = 'survive'\nturns = 1").enemy("jemhadar", [5, 6]).with("damage = 400").start();
    assert_eq!(game.sit_out_turn().ending(), Some(Ending::Destroyed));
}

#[test]
fn only_ending_a_turn_on_the_beacon_wins_a_reach_mission() {
    let mut game = mission("objective = 'reach'").enemy("starship", [0, 0]).terrain("beacon", [5, 6]).start();
    assert_eq!(game.play("cheat cannon 0 0").sit_out_turn().ending(), None);
    assert_eq!(game.play("move e; pass").ending(), None);
    assert_eq!(game.play("pass").ending(), Some(Ending::Reached));
}

#[test]
fn a_convoy_makes_for_the_beacon_and_its_arrival_wins_a_defence() {
    let plan = mission("objective = 'defend'").ally("convoy", [9, 0]).enemy("starship", [0, 0]);
    let mut game = plan.terrain("beacon", [9, 3]).start();
    assert_eq!([(); 3].map(|()| game.sit_out_turn().ending()), [None, None, Some(Ending::Defended)]);
}

#[test]
fn losing_an_ally_loses_a_defence_but_no_other_mission() {
    for (objective, ending) in [("defend", Some(Ending::AllyLost)), ("destroy", None)] {
        let plan = mission(&format!("objective = '{objective}'")).ally("hold", [0, 0]).ally("hold", [9, 9]);
        let mut game = plan.enemy("jemhadar", [0, 1]).with("damage = 600").start();
        assert_eq!((game.sit_out_turn().is_alive(1), game.ending()), (false, ending));
    }
}

#[test]
fn a_raider_fires_on_an_ally_and_any_other_enemy_on_the_player() {
    for (tactic, target) in [("raid", 1), ("hunt", 0), ("hold", 0)] {
        let plan = Plan::skirmish().with("size = 2").player("federation", [0, 0]).ally("hold", [0, 1]);
        let mut game = plan.computer(tactic, "starship", [1, 1]).start();
        assert_eq!((game.sit_out_turn().harms_to(target).len(), game.shots().len()), (1, 1), "{tactic}");
    }
}

#[test]
fn a_raider_chases_an_ally_though_the_player_is_nearer() {
    let mut game = mission("").ally("hold", [0, 0]).computer("raid", "starship", [4, 4]).start();
    assert_eq!(game.at(2), [3, 3]);
    assert_eq!(game.sit_out_turn().at(2), [2, 2]);
}

#[test]
fn a_defence_with_no_turn_limit_says_how_to_win() {
    let plan = mission("objective = 'defend'").ally("convoy", [9, 0]).enemy("starship", [0, 0]);
    assert!(words::objective(&plan.start().view()).contains("Destroy every enemy"));
    assert!(words::objective(&plan.terrain("beacon", [9, 9]).start().view()).contains("beacon"));
}

#[test]
fn the_objective_names_both_ways_to_finish_a_defence() {
    let ships = ["class = 'federation'", "class = 'starship'", "class = 'transport', ally = true"];
    let source = crate::tests::harness::skirmish(&ships, "objective = 'defend'\nturns = 9\nbeacon = [{ at = [9, 9] }]");
    let objective = words::objective(&crate::tests::harness::Game::from_source(&source, 1).view());
    assert_eq!(objective, "Bring every ally to a beacon, or lose none until the end of turn 9.");
}

#[test]
fn a_briefing_keeps_its_paragraphs_however_its_lines_end() {
    let briefing = "briefing = '''\r\nOne\r\ntwo.\r\n \r\n\r\nThree.\r\n'''";
    let source = crate::tests::harness::skirmish(&["class = 'federation'", "class = 'starship'"], briefing);
    assert_eq!(crate::tests::harness::setup(&source, 1).scenario.briefing, "One two.\n\nThree.");
}

#[test]
fn the_tutorial_never_says_to_approach_a_ship_that_is_alongside() {
    let mut times_alongside = 0;
    for seed in 0..20 {
        let mut game = crate::tests::harness::Game::from_source("first-light", seed);
        while game.scene.turn.ending.is_none() {
            let (view, here) = (game.view(), game.scene.player().unwrap().at);
            if view.turn().awaiting == Some(crate::rules::Prompt::Move)
                && view.enemies().any(|enemy| enemy.at.is_adjacent_to(here))
            {
                let tip = &crate::scenario::Tip::current(&game.record.setup.scenario.tips, &view).unwrap().text;
                assert!(tip.contains("your position") || tip.contains("Step out of reach"), "{tip}");
                times_alongside += 1;
            }
            game.fly(crate::tactics::Captain::Reckless, 1);
        }
    }
    assert!(times_alongside > 0);
}

#[test]
fn the_log_names_an_ally_that_adapts() {
    let plan = mission("").computer("hold", "borg", [0, 0]).with("ally = true").enemy("starship", [0, 1]);
    plan.start().sit_out_turn().assert_logged("Borg adapts: the next hit from Starship does 75%");
}
