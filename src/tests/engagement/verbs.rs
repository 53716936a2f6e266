//! What the tug, the escort, the tender and the corsair do that the cruiser does not.

use super::*;
use crate::rules::engagement::ActionKind;
use crate::rules::{Cause, Event};

fn flying(class: &str, player: &str, others: &[&str], rest: &str) -> Game {
    Game::from_source(&source(player, others, rest).replace("'federation'", &format!("'{class}'")), 1)
}

#[test]
fn a_tug_tows_a_ship_round_a_corner_and_throws_it_at_another() {
    let ships = ["class = 'klingon', at = [4, 4], aim = 'n'", "class = 'borg', at = [0, 2], aim = 'n'"];
    let mut game = flying("tug", "at = [4, 1]", &ships, "");
    game.refuses("phasers e", EngagementRefusal::Lacks(ActionKind::Phasers));
    game.refuses("throw n", EngagementRefusal::NothingInTow);
    assert_eq!(["tow e", "move ne", "throw n"].map(|typed| game.play(typed).at(1)), [[4, 2], [4, 1], [1, 2]]);
    assert_eq!((game.hull(1), game.hull(2), game.ship(0).parts.towing), (2, 3, None));
}

#[test]
fn a_thrown_asteroid_breaks_on_a_ship_that_cannot_be_moved_and_a_thrown_mine_goes_off() {
    let ships = ["class = 'dreadnought', at = [1, 1], aim = 'n'"];
    for (terrain, hull) in [("asteroid", 4), ("mine", 3)] {
        let mut game = flying("tug", "at = [4, 1]", &ships, &format!("{terrain} = [{{ at = [4, 4] }}]"));
        game.refuses("tow n", EngagementRefusal::Immovable).play("pull e; push n");
        assert_eq!((game.hull(1), game.scene.terrain.len()), (hull, 0), "{terrain}");
    }
}

#[test]
fn a_ship_that_is_towed_over_a_black_hole_is_lost_and_a_star_cannot_be_towed() {
    let terrain = "black_hole = [{ at = [4, 3] }]\nstar = [{ at = [2, 1] }]";
    let mut game = flying("tug", "at = [4, 1]", &["class = 'borg', at = [4, 4], aim = 'n'", FAR_OFF], terrain);
    game.refuses("tow n", EngagementRefusal::NotLoose).play("tow e");
    assert_eq!((game.fate_of(1), game.ship(0).parts.towing), (Some(Cause::BlackHole), None));
}

#[test]
fn a_twin_tractor_makes_a_tugs_second_throw_free() {
    let rocks = "asteroid = [{ at = [4, 3] }, { at = [2, 1] }]";
    let mut game = flying("tug", "at = [4, 1], add = ['twin_tractor']", &[FAR_OFF], rocks);
    assert_eq!(["tow e; throw s", "tow n; throw e"].map(|typed| game.play(typed).power()), [1, 1]);
}

#[test]
fn a_tow_is_let_go_when_the_turn_ends() {
    let mut game = flying("tug", "at = [4, 1]", &[FAR_OFF], "asteroid = [{ at = [4, 3] }]");
    game.play("tow e; end; move n").refuses("throw n", EngagementRefusal::NothingInTow);
    assert_eq!(game.terrain([4, 2]), Some(Terrain::Asteroid));
}

#[test]
fn an_escort_slips_only_straight_after_a_shot_and_so_strikes_from_its_cloak_twice() {
    let mut game = flying("escort", "at = [4, 1]", &["class = 'klingon', at = [4, 4], aim = 'n', hull = 9"], "");
    game.refuses("use slip 4 2", EngagementRefusal::NoShotBefore);
    assert_eq!(game.play("phasers e; use slip 4 2; phasers e").hull(1), 3);
    game.play("move w").refuses("use slip 4 2", EngagementRefusal::NoShotBefore);
}

#[test]
fn a_sentry_fires_first_along_its_lines_blocks_one_shot_and_lasts_one_turn() {
    let ships = ["class = 'klingon', at = [2, 5], aim = 'w'", "class = 'drone', at = [0, 1], aim = 'n', hull = 1"];
    let mut game = flying("tender", "at = [4, 3]", &ships, "colony = [{ at = [2, 2] }]");
    game.play("use sentries 2 3; use sentries 6 3; end");
    assert_eq!((game.hull(1), game.is_alive(2), game.resolve(), game.scene.terrain.len()), (2, false, 5, 1));
}

#[test]
fn a_corsair_hits_each_enemy_that_it_passes_and_is_mended_by_a_prize() {
    let ships = [
        "class = 'drone', at = [3, 2], aim = 'n'",
        "class = 'drone', at = [4, 3], aim = 'n'",
        "class = 'drone', at = [6, 3], aim = 's'",
    ];
    let mut game = flying("corsair", "at = [4, 1], hull = 5", &ships, "");
    game.play("use strafe 4 4");
    assert_eq!(([1, 2, 3].map(|id| game.hull(id)), game.power()), ([1, 1, 2], 2));
    assert!(game.play("board w").events.iter().any(|event| matches!(event, Event::Regenerated { hull: 1, .. })));
    assert_eq!(game.hull(0), 6);
}

#[test]
fn a_held_corsair_cannot_move_but_can_still_strafe() {
    let mut game = flying("corsair", "at = [4, 1]", &["class = 'sphere', at = [4, 2], tactic = 'hold'"], "");
    let hull = game.hull(1);
    game.refuses("move n", EngagementRefusal::Held).play("use strafe 4 4");
    assert_eq!((game.at(0), game.hull(1)), ([4, 4], hull - 1));
}
