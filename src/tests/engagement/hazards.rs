//! The four hazards, against both sides.

use super::*;
use crate::rules::Cause;

#[test]
fn asteroids_drift_in_file_and_break_on_what_they_hit() {
    let rest =
        "hazard = { drift = 'e' }\nasteroid = [{ at = [0, 0] }, { at = [0, 1] }, { at = [5, 7] }, { at = [3, 4] }]";
    let mut game = battle("at = [6, 0]", &["class = 'klingon', at = [3, 5], aim = 'n'"], rest);
    let rocks: Vec<_> = game.play("end").scene.terrain.iter().map(|feature| (feature.at.row, feature.at.col)).collect();
    assert_eq!((rocks, game.hull(1)), (vec![(0, 1), (0, 2)], 1));
}

#[test]
fn a_flare_burns_its_row_before_the_enemy_fires_and_then_moves_on() {
    let mut game =
        battle("at = [3, 3]", &["class = 'drone', at = [2, 3], aim = 's'", BYSTANDER], "hazard = { flare = [1, 3] }");
    game.play("push n; end");
    assert_eq!((game.fate_of(1), game.harms_to(0).len()), (Some(Cause::Flare), 0));
    assert_eq!(game.play("end").harms_to(0).len(), 1);
}

#[test]
fn nothing_fires_inside_an_ion_storm() {
    let mut game = battle(
        "at = [3, 3]",
        &["class = 'drone', at = [3, 4], aim = 'w'"],
        "hazard = { ion_storm = [[3, 6], [3, 2]] }",
    );
    assert_eq!(game.play("push e; end").harms_to(0).len(), 0);
    game.refuses("phasers e", EngagementRefusal::InStorm).play("move e; phasers e");
}

#[test]
fn a_wormhole_leads_to_the_other_unless_that_is_taken() {
    let others = ["class = 'klingon', at = [3, 4], aim = 'n'"];
    let mut game = battle("at = [3, 3]", &others, "wormhole = [{ at = [3, 5] }, { at = [6, 0] }]");
    assert_eq!((game.play("push e").at(1), game.play("move e; move e").at(0)), ([6, 0], [3, 5]));
}

#[test]
fn an_enemy_keeps_out_of_a_hazard_when_it_can() {
    let source =
        source("at = [3, 3]", &["class = 'klingon', at = [3, 5], tactic = 'hunt'"], "hazard = { flare = [3] }");
    assert!(Game::from_source(&source, 0).trials(20, |game| game.at(1)[0]).iter().all(|&row| row != 3));
}

#[test]
fn a_hazard_off_the_board_is_refused() {
    let error =
        crate::scenario::Scenario::parse("test", &source("at = [3, 3]", &[], "hazard = { flare = [8] }")).unwrap_err();
    assert!(error.to_string().contains("in `hazard`, sector [8, 0] is off the map"), "{error}");
}
