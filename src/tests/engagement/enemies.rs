//! How each enemy aims and fires, and how arrivals come.

use super::{BYSTANDER, battle};
use crate::rules::engagement::Action;
use crate::rules::engagement::EngagementRefusal::{Held, Immovable, PassesCloak};
use crate::rules::{Cause, Direction, Feature, Terrain};
use crate::words::Weight;

#[test]
fn the_log_folds_away_an_enemys_own_move_but_not_a_push() {
    let mut game = battle("at = [3, 3]", &["class = 'klingon', at = [3, 4], aim = 'n', tactic = 'hunt'"], "");
    let mut weights_of_moves = |order| {
        let moves = game.play(order).log.iter().filter(|line| line.text.contains(" moves to "));
        moves.map(|line| line.weight).collect::<Vec<_>>()
    };
    assert_eq!(weights_of_moves("push e"), [Weight::Ordinary]);
    weights_of_moves("move sw");
    assert_eq!(weights_of_moves("end"), [Weight::Routine]);
}

#[test]
fn a_point_of_a_klingons_damage_strips_two_shields() {
    for (shields, left) in [(3, (1, 10)), (2, (0, 10)), (1, (0, 10)), (0, (0, 9))] {
        let mut game = battle(&format!("at = [3, 0], shields = {shields}"), &["class = 'klingon', at = [3, 3]"], "");
        let (shields, hull) = game.play("end").shields_and_hull(0);
        assert_eq!((shields - 1, hull), left);
    }
}

#[test]
fn they_fire_in_id_order_and_a_ship_destroyed_first_does_not() {
    let [cube, klingon] = ["class = 'borg', at = [2, 2], aim = 'e'", "class = 'klingon', at = [2, 4], aim = 's'"];
    let colony = "colony = [{ at = [4, 4] }]";
    assert_eq!(battle("at = [7, 0]", &[cube, klingon], colony).play("end").resolve(), 5);
    assert_eq!(battle("at = [7, 0]", &[klingon, cube], colony).play("end").resolve(), 4);
}

#[test]
fn a_set_aim_lasts_one_turn_unless_the_ship_holds() {
    for (tactic, keeps_it) in [("hold", true), ("wander", false)] {
        let mut game =
            battle("at = [6, 3]", &[&format!("class = 'klingon', at = [3, 3], aim = 'n', tactic = '{tactic}'")], "");
        let stance = |game: &super::Game| (game.at(1), game.ship(1).parts.aim.unwrap().direction);
        assert_eq!(stance(&game), ([3, 3], Direction::N));
        assert_eq!(stance(game.play("end")) == ([3, 3], Direction::N), keeps_it);
    }
}

#[test]
fn lines_pass_through_a_cloak_unless_they_start_beside_it() {
    let mut game =
        battle("at = [3, 0]", &["class = 'bird_of_prey', at = [3, 2]", "class = 'klingon', at = [3, 4]"], "");
    assert!(game.is_seen(1));
    game.refuses("phasers e", PassesCloak).play("torpedo e");
    assert_eq!((game.hull(1), game.hull(2)), (2, 2));
    assert_eq!(game.play("move e; phasers e").fate_of(1), Some(Cause::Weapon));
}

#[test]
fn a_lock_goes_past_shields_and_cover_within_three() {
    let mut game = battle("at = [3, 3]", &["class = 'jemhadar', at = [3, 0]"], "star = [{ at = [3, 1] }]");
    assert_eq!(game.play("move n; end").shields_and_hull(0), (2, 9));
    assert_eq!(game.play("move e; end").shields_and_hull(0), (2, 9));
    let mut game = battle("at = [3, 4]", &["class = 'jemhadar', at = [3, 0], tactic = 'wander'"], "");
    assert!(game.trials(10, |game| game.ship(1).at.is_adjacent_to(game.ship(0).at)).into_iter().all(|is| is));
}

#[test]
fn a_rammer_hits_what_is_behind_you_and_cannot_stop_for_a_black_hole() {
    let rammer = "class = 'rammer', at = [3, 0], aim = 'e'";
    let mut game = battle("at = [3, 3]", &[rammer], "colony = [{ at = [3, 6] }]");
    assert_eq!((game.play("end").shields_and_hull(0), game.at(1), game.hull(1)), ((1, 10), [3, 2], 1));
    assert_eq!((game.restart(1).play("move n; end").resolve(), game.at(1)), (4, [3, 5]));
    let mut game = battle("at = [3, 3]", &[rammer], "black_hole = [{ at = [3, 6] }]");
    assert_eq!(game.play("move n; end").fate_of(1), Some(Cause::BlackHole));
}

#[test]
fn plasma_goes_over_cover_and_lands_as_far_as_it_was_aimed() {
    let terrain = "colony = [{ at = [3, 5] }]\nstar = [{ at = [3, 3] }]\nasteroid = [{ at = [3, 6] }]";
    let mut game = battle("at = [3, 1]", &["class = 'romulan', at = [3, 2]"], terrain);
    assert_eq!(game.play("end").resolve(), 4);
    let mut game = battle(
        "at = [5, 2]",
        &["class = 'romulan', at = [3, 2], aim = 'e'", "class = 'klingon', at = [2, 5]"],
        terrain,
    );
    assert_eq!((game.play("push n; end").resolve(), game.hull(2)), (5, 1));
}

#[test]
fn web_fills_the_line_and_is_solid_until_hit() {
    let mut game = battle("at = [4, 2]", &["class = 'tholian', at = [3, 0], aim = 'e'"], "");
    game.play("end");
    assert_eq!([1, 2, 3, 4].map(|col| game.terrain([3, col]) == Some(Terrain::Web)), [true, true, true, false]);
    assert_eq!(game.play("phasers n; move n").at(0), [3, 2]);
}

#[test]
fn a_sphere_holds_you_until_it_is_three_away() {
    let mut game = battle("at = [3, 0]", &["class = 'sphere', at = [3, 2]"], "");
    assert_eq!(game.refuses("move n", Held).play("push e; move n").at(0), [2, 0]);
}

#[test]
fn a_sphere_holds_you_only_from_where_you_can_shoot_it() {
    let ships = ["class = 'sphere', at = [0, 0], tactic = 'wander'", "class = 'klingon', at = [0, 7], tactic = 'hunt'"];
    let mut game = battle("at = [3, 3]", &ships, "asteroid = [{ at = [2, 2] }]");
    game.trials(30, |game| {
        let (view, sphere) = (game.view(), game.ship(1).at);
        let position = view.position().unwrap();
        assert_eq!(position.holders().count(), 1);
        assert_eq!(position.target(Action::Push(Direction::nearest(position.player().at, sphere))), Ok(sphere));
    });
}

#[test]
fn no_enemy_aims_through_where_a_tholian_will_spin() {
    let ships =
        ["class = 'tholian', at = [2, 2], aim = 'e'", "class = 'klingon', at = [0, 4], tactic = 'wander', range = 1"];
    let mut game = battle("at = [7, 7]", &ships, "colony = [{ at = [3, 4] }]");
    assert!(game.trials(10, |game| game.ship(2).parts.aim).iter().all(Option::is_none));
}

#[test]
fn an_enemy_takes_the_shot_that_has_a_colony_behind_you() {
    let mut game =
        battle("at = [3, 3]", &["class = 'klingon', at = [2, 0], tactic = 'wander'"], "colony = [{ at = [3, 4] }]");
    assert_eq!(game.trials(10, |game| game.at(1)), [[3, 1]; 10]);
}

#[test]
fn a_cube_adapts_to_each_weapon_apart_and_never_to_a_collision() {
    let mut game =
        battle("at = [3, 2]", &["class = 'borg', at = [3, 3], hull = 9, aim = 'n'"], "star = [{ at = [3, 4] }]");
    assert_eq!(
        ["phasers e", "torpedo e", "end", "torpedo e", "push e"].map(|order| game.play(order).hull(1)),
        [7, 5, 5, 4, 3]
    );
}

#[test]
fn no_flagship_can_be_moved() {
    for class in ["dreadnought", "carrier", "diamond"] {
        let mut game =
            battle("at = [3, 0]", &[&format!("class = '{class}', at = [3, 3]")], "black_hole = [{ at = [3, 4] }]");
        game.refuses("push e", Immovable).refuses("pull e", Immovable).play("torpedo e");
        assert_eq!((game.at(1), game.hull(1)), ([3, 3], 5));
    }
}

#[test]
fn each_flagship_has_its_trick() {
    let fan = "colony = [{ at = [1, 5] }, { at = [3, 5] }, { at = [5, 5] }, { at = [1, 3] }]";
    assert_eq!(battle("at = [7, 0]", &["class = 'dreadnought', at = [3, 3], aim = 'e'"], fan).play("end").resolve(), 2);

    let row = "star = [{ at = [3, 4] }]\ncolony = [{ at = [3, 5] }, { at = [3, 7] }]";
    assert_eq!(battle("at = [7, 0]", &["class = 'diamond', at = [3, 3], aim = 'e'"], row).play("end").resolve(), 3);

    let fleet = ["class = 'carrier', at = [0, 0]", "class = 'klingon', at = [2, 2]", "class = 'klingon', at = [0, 3]"];
    let mut game = battle("at = [7, 0]", &fleet, "");
    game.play("end; end");
    assert_eq!([1, 2, 3].map(|id| game.shields_and_hull(id).0), [2, 1, 0]);
}

#[test]
fn anything_on_a_mark_takes_one_hull_and_delays_the_arrival_a_turn() {
    let mut game = battle("at = [3, 3]", &["class = 'klingon', at = [3, 3], arrives = 2, aim = 'n'", BYSTANDER], "");
    assert_eq!((game.play("end").shields_and_hull(0), game.is_alive(1)), ((2, 9), false));
    assert_eq!((game.play("move s; end").at(1), game.hull(0)), ([3, 3], 9));
}

#[test]
fn a_ship_keeps_the_harm_that_it_takes_as_it_arrives() {
    for (hull, left) in [(3, Some(1)), (2, None)] {
        let first = format!("class = 'klingon', at = [3, 3], arrives = 2, hull = {hull}, shields = 0");
        let mine = Feature { quadrant: None, at: [3, 4].into(), kind: Terrain::Mine };
        let mut game = battle("at = [7, 0]", &[&first, "class = 'klingon', at = [3, 4], arrives = 2", BYSTANDER], "")
            .staged(|scene| scene.terrain.push(mine));
        assert_eq!(game.play("end").is_alive(1).then(|| game.hull(1)), left);
        assert_eq!(game.scene.deeds().unwrap().kills, u32::from(left.is_none()));
    }
}

#[test]
fn a_mark_shows_only_the_turn_before() {
    let mut game = battle("at = [0, 0]", &["class = 'klingon', at = [3, 3], arrives = 3"], "");
    let marks = |game: &super::Game| game.view().position().unwrap().arriving().count();
    assert_eq!([marks(&game), marks(game.play("end")), marks(game.play("end"))], [0, 1, 0]);
}

#[test]
fn no_mark_shows_for_a_ship_that_the_battle_will_end_before() {
    let game = battle("at = [0, 0]", &["class = 'klingon', at = [3, 3], arrives = 2"], "turns = 1");
    assert_eq!(game.view().position().unwrap().arriving().count(), 0);
}

#[test]
fn only_a_convoy_stops_on_a_beacon() {
    let klingon = "class = 'klingon', at = [0, 4], tactic = 'wander', range = 1";
    let mut game = battle("at = [0, 0]", &[klingon], "beacon = [{ at = [0, 3] }]");
    assert!(!game.trials(10, |game| game.at(1)).contains(&[0, 3]));
}

#[test]
fn rivals_shoot_each_other_and_a_fleet_does_not() {
    for (faction, hull) in [(2, 2), (1, 3)] {
        let second = format!("class = 'klingon', at = [3, 5], faction = {faction}");
        let mut game = battle("at = [7, 0]", &["class = 'klingon', at = [3, 3], faction = 1", &second], "");
        assert_eq!(game.play("end").hull(1), hull);
    }
}
