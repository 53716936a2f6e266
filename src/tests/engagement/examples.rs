//! The examples in docs/engagement.md.

use super::battle;
use crate::rules::Terrain;

#[test]
fn a_pushed_klingon_misses_the_colony_and_hits_the_cube() {
    let ships = ["class = 'klingon', at = [3, 4], aim = 'n'", "class = 'borg', at = [0, 5], hull = 4, aim = 'n'"];
    let mut game = battle("at = [5, 2]", &ships, "colony = [{ at = [1, 4] }]");
    assert_eq!(game.play("push ne").at(1), [2, 5]);
    game.play("end");
    assert_eq!((game.resolve(), game.hull(2)), (5, 3));
}

#[test]
fn a_torpedo_does_one_and_the_collision_one_more() {
    let mut game = battle("at = [4, 0]", &["class = 'klingon', at = [4, 6]"], "star = [{ at = [4, 7] }]");
    game.play("torpedo e");
    assert_eq!((game.hull(1), game.at(1), game.terrain([4, 7])), (1, [4, 6], Some(Terrain::Star)));
    assert_eq!(game.ship(0).parts.torpedoes_left(), 2);
}

#[test]
fn three_phaser_hits_leave_a_cube_3_2_and_2() {
    let mut game = battle("at = [4, 4]", &["class = 'borg', at = [4, 5], aim = 'n'"], "");
    assert_eq!([(); 3].map(|()| game.play("phasers e; end").hull(1)), [3, 2, 2]);
}
