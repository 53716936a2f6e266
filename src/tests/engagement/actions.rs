//! Power, and each of the player's actions.

use super::{BYSTANDER, battle};
use crate::rules::engagement::ActionKind;
use crate::rules::engagement::EngagementRefusal::*;
use crate::rules::{Cause, Ending, Terrain};

const KLINGON: &str = "class = 'klingon', at = [3, 3], aim = 'n'";

#[test]
fn the_first_move_is_free_and_every_other_action_costs_one() {
    let mut game = battle("at = [3, 0]", &[KLINGON], "");
    assert_eq!(["phasers e", "move e", "move n", "shields"].map(|order| game.play(order).power()), [2, 2, 1, 0]);
    game.refuses("move s", NoPower { cost: 1, left: 0 });
    assert_eq!(game.play("end; move s").power(), 3);
}

#[test]
fn the_free_move_is_still_there_with_no_power_left() {
    let mut game = battle("at = [3, 1]", &["class = 'klingon', at = [3, 3], hull = 9"], "");
    assert_eq!(game.play("phasers e; push e; shields; move n").at(0), [2, 1]);
}

#[test]
fn each_system_works_once_a_turn_and_push_and_pull_are_one() {
    for (first, second, kind) in [
        ("phasers e", "phasers e", ActionKind::Phasers),
        ("torpedo e", "torpedo e", ActionKind::Torpedo),
        ("push e", "pull e", ActionKind::Pull),
        ("shields", "shields", ActionKind::Shields),
    ] {
        battle("at = [3, 1]", &[KLINGON], "").play(first).refuses(second, AlreadyUsed(kind));
    }
}

#[test]
fn an_action_with_nothing_to_work_on_is_refused() {
    let terrain = "star = [{ at = [1, 0] }]\nblack_hole = [{ at = [1, 1] }]";
    let mut game = battle("at = [0, 0], torpedoes = 0", &["class = 'klingon', at = [0, 4]"], terrain);
    game.refuses("phasers e", EmptyLine(3)).refuses("push e", EmptyLine(3)).refuses("torpedo e", NoTorpedoes);
    game.refuses("move n", Edge).refuses("move s", InTheWay).refuses("move se", BlackHole);
    game.refuses("push s", NotAShip)
        .refuses("board s", NothingToBoard { hull: 1, reach: 1 })
        .refuses("undo", NothingToUndo);
}

#[test]
fn phasers_do_two_alongside_and_one_further_off_shields_first() {
    for (col, left) in [(2, (0, 2)), (1, (0, 3)), (0, (0, 3))] {
        let mut game = battle(&format!("at = [3, {col}]"), &["class = 'klingon', at = [3, 3], shields = 1"], "");
        assert_eq!(game.play("phasers e").shields_and_hull(1), left);
    }
}

#[test]
fn a_torpedo_strips_every_shield_and_pushes_only_a_survivor() {
    let mut game = battle("at = [3, 0]", &["class = 'klingon', at = [3, 5], shields = 4"], "");
    assert_eq!((game.play("torpedo e").shields_and_hull(1), game.at(1)), ((0, 2), [3, 6]));

    let mut game =
        battle("at = [3, 0]", &["class = 'klingon', at = [3, 5], hull = 1", "class = 'klingon', at = [3, 6]"], "");
    assert_eq!((game.play("torpedo e").fate_of(1), game.hull(2)), (Some(Cause::Weapon), 3));
}

#[test]
fn a_collision_takes_one_from_both_past_shields() {
    let ships = ["class = 'klingon', at = [3, 3], shields = 2", "class = 'klingon', at = [3, 4], shields = 2"];
    let mut game = battle("at = [3, 1]", &ships, "");
    game.play("push e");
    assert_eq!((game.at(1), game.shields_and_hull(1), game.shields_and_hull(2)), ([3, 3], (2, 2), (2, 2)));
}

#[test]
fn a_push_at_each_kind_of_terrain() {
    for (kind, hull, resolve, left) in [
        ("colony", Some(2), 4, Some(Terrain::Colony)),
        ("star", Some(2), 5, Some(Terrain::Star)),
        ("asteroid", Some(2), 5, None),
        ("web", Some(2), 5, None),
        ("black_hole", None, 5, Some(Terrain::BlackHole)),
    ] {
        let mut game = battle("at = [3, 1]", &[KLINGON, BYSTANDER], &format!("{kind} = [{{ at = [3, 4] }}]"));
        game.play("push e");
        assert_eq!(
            (game.is_alive(1).then(|| game.hull(1)), game.resolve(), game.terrain([3, 4])),
            (hull, resolve, left),
            "{kind}"
        );
    }
}

#[test]
fn at_the_edge_a_push_does_nothing() {
    let mut game = battle("at = [3, 5]", &["class = 'klingon', at = [3, 7]"], "");
    assert_eq!((game.play("push e").at(1), game.hull(1), game.power()), ([3, 7], 3, 2));
}

#[test]
fn a_pull_brings_a_ship_nearer_unless_it_is_adjacent() {
    let mut game = battle("at = [3, 1]", &[KLINGON], "");
    assert_eq!(game.play("pull e").at(1), [3, 2]);
    game.play("end").refuses("pull e", TooCloseToPull);
}

#[test]
fn a_nova_hits_its_neighbours_and_sets_off_the_stars_beside_it() {
    let ships =
        ["class = 'klingon', at = [2, 4], hull = 9, shields = 1", "class = 'bird_of_prey', at = [5, 6]", BYSTANDER];
    let terrain = "star = [{ at = [3, 3] }, { at = [3, 4] }, { at = [4, 5] }, { at = [0, 0] }]\n\
                   colony = [{ at = [4, 3] }]\nasteroid = [{ at = [2, 2] }]";
    let mut game = battle("at = [3, 2]", &ships, terrain);
    game.play("torpedo e");
    assert_eq!((game.shields_and_hull(0), game.shields_and_hull(1)), ((0, 10), (0, 6)));
    assert_eq!((game.fate_of(2), game.resolve()), (Some(Cause::Nova), 3));
    assert_eq!(
        game.scene.terrain.iter().map(|feature| feature.kind).collect::<Vec<_>>(),
        [Terrain::Star, Terrain::Colony]
    );
}

#[test]
fn phasers_stop_at_a_star_and_lines_cross_a_black_hole() {
    let mut game = battle("at = [3, 1]", &[KLINGON], "star = [{ at = [3, 2] }]");
    assert_eq!((game.play("phasers e").hull(1), game.terrain([3, 2])), (3, Some(Terrain::Star)));
    assert_eq!(battle("at = [3, 1]", &[KLINGON], "black_hole = [{ at = [3, 2] }]").play("phasers e").hull(1), 2);
}

#[test]
fn shields_go_one_above_their_maximum_and_recover_toward_it() {
    let mut game = battle("at = [0, 0]", &[BYSTANDER], "");
    assert_eq!(["shields", "end"].map(|order| game.play(order).shields_and_hull(0).0), [3, 2]);
    let mut game = battle("at = [0, 0], shields = 0", &[BYSTANDER], "");
    assert_eq!([(); 3].map(|()| game.play("end").shields_and_hull(0).0), [1, 2, 2]);
}

#[test]
fn boarding_costs_two_and_needs_hull_one_and_no_shields() {
    let shielded = "class = 'klingon', at = [4, 2], hull = 1, shields = 1";
    let mut game = battle("at = [3, 2]", &[KLINGON, shielded], "");
    game.refuses("board e", NothingToBoard { hull: 1, reach: 1 })
        .refuses("board s", NothingToBoard { hull: 1, reach: 1 })
        .play("phasers e; board e");
    assert_eq!((game.fate_of(1), game.power()), (Some(Cause::Captured), 0));
    assert_eq!(game.record.result().deeds.map(|deeds| (deeds.captures, deeds.kills)), Some((1, 0)));
}

#[test]
fn undo_goes_back_through_this_turn_and_no_further() {
    let mut game = battle("at = [3, 1]", &[KLINGON, BYSTANDER], "black_hole = [{ at = [3, 4] }]");
    let start = game.scene.clone();
    assert!(!game.play("push e; move n").is_alive(1));
    assert_eq!(game.play("undo; undo").scene, start);
    game.play("move n; end").refuses("undo", NothingToUndo);
}

#[test]
fn your_own_nova_can_lose_the_battle_at_once() {
    let star = "star = [{ at = [3, 3] }]";
    let mut game = battle("at = [3, 2], hull = 1, shields = 0", &["class = 'klingon', at = [3, 4], hull = 1"], star);
    assert_eq!(game.play("torpedo e").ending(), Some(Ending::Destroyed));
}
