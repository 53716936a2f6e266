//! Enemies that hunt, each in character.

use crate::rules::{Cheat, GameWorld, Order, Sector};
use crate::tactics::{forecast, intentions};
use crate::tests::harness::{Game, skirmish};

/// The player stays put and cannot be harmed. The hunters have made their first move.
fn hunt(player: [i32; 2], hunters: &[(&str, [i32; 2])], rest: &str, seed: u64) -> Game {
    let hunters = hunters.iter().map(|(class, at)| match class.strip_prefix("anchored ") {
        Some(class) => format!("class = '{class}', at = {at:?}, tactic = 'hold'"),
        None => format!("class = '{class}', at = {at:?}, tactic = 'hunt'"),
    });
    let ships: Vec<_> = [format!("class = 'federation', at = {player:?}")].into_iter().chain(hunters).collect();
    let mut game = Game::from_source(&skirmish(&ships.iter().map(String::as_str).collect::<Vec<_>>(), rest), seed);
    game.order(Order::Cheat(Cheat::Invulnerable));
    game
}

/// Where the first hunter is after each of so many moves.
fn path(game: &mut Game, moves: usize) -> Vec<Sector> {
    let step = |_| {
        let at = game.ship(1).at;
        game.sit_out_turn();
        at
    };
    (0..moves).map(step).collect()
}

#[test]
fn the_jemhadar_charge_in_a_straight_line() {
    let path = path(&mut hunt([5, 1], &[("jemhadar", [5, 8])], "", 1), 6);
    assert_eq!(path, [7, 6, 5, 4, 3, 2].map(|col| Sector::new(5, col)));
}

#[test]
fn a_klingon_swings_wide_under_cloak_and_loses_no_time() {
    let mut game = hunt([5, 1], &[("klingon", [5, 8])], "", 1);
    let path = path(&mut game, 6);
    assert!(path.iter().any(|at| at.row.abs_diff(5) >= 3), "{path:?}");
    assert!(path[5].is_adjacent_to(Sector::new(5, 1)) && game.view().enemies().next().is_none());
}

#[test]
fn a_klingon_takes_the_side_that_a_charger_leaves_open() {
    for seed in 0..5 {
        let mut game = hunt([5, 5], &[("jemhadar", [5, 8]), ("klingon", [4, 9])], "", seed);
        path(&mut game, 6);
        assert_eq!(game.ship(1).at.steps_to(game.ship(2).at), 2);
    }
}

#[test]
fn the_borg_jump_over_the_player_to_stand_between_it_and_open_space() {
    assert_eq!(hunt([5, 1], &[("borg", [5, 0])], "", 1).ship(1).at, Sector::new(5, 2));
}

#[test]
fn hunters_go_round_stars_and_anchored_ships() {
    let wall = "star = [{ at = [1, 5], to = [4, 5] }, { at = [6, 5], to = [9, 5] }]";
    for class in ["jemhadar", "klingon", "borg"] {
        let mut game = hunt([5, 2], &[(class, [5, 8]), ("anchored starship", [5, 5])], wall, 1);
        assert!(path(&mut game, 9)[8].is_adjacent_to(Sector::new(5, 2)), "{class}");
    }
}

#[test]
fn a_cube_jumps_a_wall_that_has_no_way_round() {
    let mut game = hunt([5, 0], &[("borg", [5, 9])], "star = [{ at = [0, 3], to = [9, 3] }]", 1);
    assert!(path(&mut game, 4)[3].is_adjacent_to(Sector::new(5, 0)));
}

#[test]
fn a_pack_from_one_side_spreads_out_until_there_is_no_way_out() {
    for seed in 0..5 {
        let pack = [2, 3, 4, 5, 6, 7].map(|row| ("jemhadar", [row, 9]));
        let mut game = hunt([5, 4], &pack, "", seed);
        path(&mut game, 10);
        assert!((1..=6).all(|id| game.ship(id).at.is_adjacent_to(Sector::new(5, 4))));
        assert!(forecast::moves(&game.view()).iter().all(|risk| !risk.odds.is_empty()));
    }
}

#[test]
fn hunters_make_for_where_the_player_vanished() {
    let mut game = hunt([5, 3], &[("jemhadar", [5, 9])], "nebula = [{ at = [0, 0], to = [9, 2] }]", 1);
    for to in [[5, 2], [4, 1], [3, 0]] {
        game.order(Order::Move(to.into()));
        game.sit_out_turn();
    }
    assert_eq!(path(&mut game, 5)[4], Sector::new(5, 3));
}

#[test]
fn a_ship_goes_to_one_of_its_intended_sectors() {
    for (class, tactic) in
        [("klingon", "hunt"), ("borg", "hunt"), ("borg", "wander"), ("starship", "hold"), ("starship", "raid")]
    {
        let ships = ["class = 'federation', hull = 9000", &format!("class = '{class}', tactic = '{tactic}'")];
        let mut game = Game::from_source(&skirmish(&ships, "star = [{ count = 15 }]"), 2);
        for _ in 0..6 {
            let intended = intentions(&game.world.scene()).unwrap().remove(0).1;
            game.sit_out_turn();
            assert!(intended.contains(&game.ship(1).at), "{class} on {tactic}");
        }
    }
}
