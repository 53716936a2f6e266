//! The three machines, each as a War deals it.

use super::*;
use crate::rules::engagement::{ActionKind, Aiming, EngagementRefusal};
use crate::rules::{Direction, Hull, Refusal, Sector, Tactic};

fn flagship_class(power: &str) -> Class {
    Invader::named(power).unwrap().data().flagship.unwrap()
}

/// On an empty board: the flagship at (3, 3), the player at (6, 3), and these of the flagship's ships, in id order.
fn facing(power: &str, others: &[[i32; 2]]) -> Game {
    let ships = vec![flagship_class(power), class("klingon"), class("klingon")];
    let mut game = with_fleets(&[Fleet { ships, flagship_hull: Some(20), ..fleet(power, [3, 3], "earth") }]);
    game.play("warp 3 3");
    game.staged(|scene| {
        scene.terrain.clear();
        scene.mission.reinforcements.retain(|wave| wave.ship.parts.items.jam_damage.is_some());
        scene.ships.truncate(2 + others.len());
        for (ship, at) in scene.ships.iter_mut().zip([[6, 3], [3, 3]].iter().chain(others)) {
            (ship.at, ship.parts.aim, ship.parts.tactic) = ((*at).into(), None, Some(Tactic::Hold));
        }
        scene.ships[1].parts.hull = Some(Hull { now: 20, max: 20 });
    })
}

fn hull(game: &mut Game, orders: &str) -> u32 {
    game.play(orders).ship(1).parts.hull_now()
}

fn aim(ship: &mut Ship, direction: Direction) {
    ship.parts.aim = Some(Aiming { direction, distance: 4 });
}

#[test]
fn no_flagship_has_a_cap_and_each_is_seen_to_arrive() {
    for power in ["klingon", "dominion", "borg"] {
        let ships = vec![flagship_class(power)];
        let mut game = with_fleets(&[Fleet { ships, flagship_hull: Some(9), ..fleet(power, [3, 3], "earth") }]);
        game.play("warp 3 3").assert_logged("arrives");
        assert!(enemies(&game).all(|ship| ship.parts.bulkheads.is_none() && ship.parts.weak_point.is_none()));
        assert_eq!((game.ship(1).parts.flagship.is_some(), game.ship(1).parts.hull_now()), (true, 9));
    }
}

#[test]
fn the_dreadnought_yields_only_to_its_turrets_until_the_last_is_gone() {
    assert_eq!(hull(&mut facing("klingon", &[[0, 0]]), "phasers n; torpedo n"), 20);
    assert_eq!(hull(&mut facing("klingon", &[[4, 3]]), "push n"), 19);
    assert_eq!(
        hull(&mut facing("klingon", &[[3, 1]]).staged(|scene| aim(&mut scene.ships[2], Direction::E)), "end"),
        17
    );
    let mut game = facing("klingon", &[[6, 4]]).staged(|scene| scene.ships[2].parts.hull.as_mut().unwrap().now = 2);
    assert_eq!([hull(&mut game, "phasers e"), hull(&mut game, "torpedo n")], [19, 18]);
}

#[test]
fn the_dreadnought_sends_out_a_turret_on_every_turn() {
    let mut game = with_fleets(&[flagship([3, 3], 20)]);
    let waves = &game.play("warp 3 3").scene.mission.reinforcements;
    let turns: Vec<_> = waves.iter().filter(|wave| wave.ship.class.key() == "turret").map(|wave| wave.turn).collect();
    assert_eq!(turns, [2, 3, 4, 5, 6, 7]);
}

#[test]
fn the_carrier_launches_on_every_turn_and_a_jammed_bay_hurts_it() {
    let mut open = facing("dominion", &[]);
    assert_eq!((hull(&mut open, "end"), open.scene.enemies().count()), (20, 3));
    let bays = |scene: &Scene, turn| -> Vec<Sector> {
        scene.mission.reinforcements.iter().filter(|wave| wave.turn == turn).map(|wave| wave.ship.at).collect()
    };
    let mut jammed = facing("dominion", &[]).staged(|scene| scene.ships[0].at = bays(scene, 2)[0]);
    assert!(bays(&jammed.scene, 3).iter().all(|at| !bays(&jammed.scene, 2).contains(at)));
    assert_eq!((hull(&mut jammed, "end"), jammed.scene.enemies().count(), jammed.ship(0).parts.hull_now()), (16, 2, 9));
}

#[test]
fn the_diamond_takes_the_system_that_was_used_most_and_fires_it() {
    let mut game = facing("borg", &[[6, 5]]);
    game.play("phasers e; torpedo e");
    let preview = crate::tactics::engagement::Preview::of(&game.view(), &[]).unwrap();
    assert_eq!(preview.stilled().collect::<Vec<_>>(), [ActionKind::Torpedo]);
    assert_eq!(
        game.play("end").refusal("torpedo n"),
        Refusal::Engagement(EngagementRefusal::Stilled(ActionKind::Torpedo))
    );
    assert_eq!(game.ship(1).parts.attack.unwrap().kind.key(), "torpedo");
    game.play("move e; end");
    assert!(game.view().position().unwrap().check_kind(ActionKind::Torpedo).is_ok());
}

#[test]
fn the_diamond_overloads_when_it_shoots_its_own_fleet() {
    let mut game = facing("borg", &[[3, 5]]).staged(|scene| aim(&mut scene.ships[1], Direction::E));
    assert_eq!(hull(&mut game, "end"), 14);
}

fn with_hull(game: Game, now: u32) -> Game {
    game.staged(|scene| scene.ships[1].parts.hull.as_mut().unwrap().now = now)
}

#[test]
fn a_flagship_is_cornered_once_by_the_turn_that_leaves_it_two_thirds_of_its_hull() {
    let is_cornered = |game: &mut Game| game.ship(1).parts.flagship.unwrap().is_cornered;
    for power in ["klingon", "dominion", "borg"] {
        assert!(!is_cornered(with_hull(facing(power, &[]), 14).play("end")));
        let mut game = with_hull(facing(power, &[]), 13);
        assert!(!is_cornered(game.play("move s")));
        game.play("end").assert_logged("is cornered");
        assert!(is_cornered(&mut game));
        assert!(game.play("end").log.iter().all(|line| !line.text.contains("is cornered")));
    }
}

#[test]
fn the_cornered_dreadnought_rams_and_each_crash_overloads_it() {
    let mut game = with_hull(facing("klingon", &[[0, 1]]), 10);
    game.play("end");
    assert_eq!(game.ship(1).parts.attack.unwrap().kind.key(), "ram");
    let mut game = game.staged(|scene| scene.set_terrain(None, [7, 3].into(), Some(crate::rules::Terrain::Asteroid)));
    assert_eq!((hull(&mut game, "move e; end"), game.ship(1).at), (7, [6, 3].into()));
}

#[test]
fn the_cornered_carrier_locks_on() {
    let mut game = with_hull(facing("dominion", &[]), 10);
    assert_eq!(game.ship(1).parts.attack, None);
    assert!(game.play("end").ship(1).parts.attack.unwrap().shape().locks_on());
}

#[test]
fn the_cornered_diamond_takes_every_system_that_was_used_for_one_turn() {
    let mut game = with_hull(facing("borg", &[[6, 5]]), 10);
    game.play("torpedo e; shields; end");
    for kind in [ActionKind::Torpedo, ActionKind::Shields] {
        assert_eq!(game.view().position().unwrap().check_kind(kind), Err(EngagementRefusal::Stilled(kind)));
    }
    assert!(game.play("end").view().position().unwrap().check_kind(ActionKind::Torpedo).is_ok());
}
