//! Travelling, waiting and keeping up fire: how far each goes, and what stops it.

use crate::rules::{Event, Order, Prompt, Sector, ShipId, Side};
use crate::scenario::Series;
use crate::tactics::Captain;
use crate::tactics::standing_order::{Halt, StandingOrder, Task};
use crate::tests::harness::Game;
use crate::tests::plan::Plan;

/// Returns why it stopped, and all that happened.
fn follow(game: &mut Game, task: Task) -> (Halt, Vec<Event>) {
    let (mut standing, mut events) = (StandingOrder::new(task, &game.view()), Vec::new());
    loop {
        match standing.next(&game.view(), &game.events) {
            Ok(order) if game.submit(order).is_ok() => events.extend(game.events.clone()),
            Ok(order) => {
                assert!(matches!(order, Order::Move(_)) && game.view().check(order).is_ok(), "{order:?}");
                return (Halt::Blocked, events);
            }
            Err(halt) => return (halt, events),
        }
    }
}

fn halt_and_turn(game: &mut Game, task: Task) -> (Halt, u32) {
    (follow(game, task).0, game.scene.turn.number)
}

fn cruiser() -> Plan {
    Plan::skirmish().player("federation", [5, 0])
}

fn travel(row: i32, col: i32) -> Task {
    Task::Travel(Sector::new(row, col))
}

#[test]
fn travel_goes_round_a_wall_to_its_sector_or_to_beside_a_taken_one() {
    let plan = cruiser().enemy("starship", [0, 9]).terrain("star", [3, 2]).with("to = [9, 2]");
    let mut game = plan.start();
    assert_eq!((halt_and_turn(&mut game, travel(5, 4)), game.at(0)), ((Halt::Done, 7), [5, 4]));
    assert_eq!((follow(&mut game, travel(9, 2)).0, game.at(0)), (Halt::Done, [8, 3]));
    let mut walled = plan.terrain("star", [0, 2]).with("to = [2, 2]").start();
    assert_eq!((follow(&mut walled, travel(5, 4)).0, walled.at(0)[1]), (Halt::Blocked, 1));
}

#[test]
fn travel_stops_short_of_guns_and_at_a_new_contact() {
    let corridor =
        |plan: Plan| plan.terrain("star", [4, 0]).with("to = [4, 3]").terrain("star", [6, 0]).with("to = [6, 9]");
    let mut game = corridor(cruiser().enemy("starship", [4, 4])).start();
    assert_eq!((follow(&mut game, travel(5, 9)).0, game.at(0)), (Halt::Exposed, [5, 2]));
    let mut game = cruiser().enemy("starship", [0, 0]).enemy("borg", [0, 9]).with("arrives = 3").start();
    assert_eq!(halt_and_turn(&mut game, travel(5, 9)), (Halt::Contact, 3));
}

#[test]
fn an_approach_stops_one_move_short_and_from_there_closes_in_and_fires_once() {
    let mut game = cruiser().enemy("starship", [5, 6]).with("hull = 5000\ndamage = 10").start();
    assert_eq!((follow(&mut game, Task::Approach(ShipId(1))).0, game.at(0)), (Halt::InReach, [5, 4]));
    let (halt, events) = follow(&mut game, Task::Approach(ShipId(1)));
    let shots = events.iter().filter(|event| matches!(event, Event::Hit { attacker: Some(ShipId(0)), .. }));
    assert_eq!((halt, game.at(0), shots.count()), (Halt::Done, [5, 5], 2));
}

#[test]
fn travel_never_leaves_the_route_that_was_shown_and_firing_at_nobody_spends_no_turn() {
    let mut halts = Vec::new();
    for seed in 0..30 {
        let mut game = Game::from_source(&cruiser().computer("wander", "starship", [4, 5]).with("damage = 1").0, seed);
        let shown = crate::tactics::route::to_sector(&game.view(), Sector::new(5, 9));
        let (halt, events) = follow(&mut game, travel(5, 9));
        let flown = events
            .iter()
            .filter_map(|event| if let Event::Moved { ship: ShipId(0), to, .. } = event { Some(*to) } else { None });
        assert!(shown.starts_with(&flown.collect::<Vec<_>>()), "seed {seed}");
        halts.push(halt);
    }
    assert!(halts.contains(&Halt::Diverted));
    assert_eq!(
        halt_and_turn(&mut cruiser().enemy("starship", [0, 9]).start(), Task::KeepFiring(None)),
        (Halt::NoTarget, 1)
    );
}

#[test]
fn no_task_takes_a_chance_of_being_destroyed() {
    for task in [Task::Approach(ShipId(1)), Task::KeepFiring(Some(ShipId(1)))] {
        let mut game = cruiser().enemy("jemhadar", [5, 2]).start();
        assert!(matches!(halt_and_turn(&mut game, task), (Halt::Deadly { .. }, 1)));
    }
}

#[test]
fn waiting_ends_with_recovery_an_enemy_in_reach_the_last_turn_or_ten_quiet_ones() {
    let far = |plan: Plan| plan.enemy("starship", [0, 9]);
    for (plan, expected) in [
        (far(cruiser().with("shields = 4000")), (Halt::Recovered, 5)),
        (cruiser().computer("hunt", "starship", [5, 9]), (Halt::InReach, 7)),
        (far(Plan::skirmish().with("turns = 4").player("federation", [5, 0])), (Halt::LastTurn, 4)),
        (far(cruiser()), (Halt::Quiet, 11)),
        (cruiser().ally("hold", [0, 0]).computer("raid", "starship", [0, 6]), (Halt::AllyThreatened, 4)),
        (cruiser().ally("hold", [0, 0]).enemy("starship", [0, 1]), (Halt::AllyHit, 2)),
    ] {
        assert_eq!(halt_and_turn(&mut plan.start(), Task::Wait), expected);
    }
}

#[test]
fn firing_goes_on_through_hits_on_the_shields_until_the_kill_or_the_hull_is_next() {
    let against = |stats: &str| cruiser().with("damage = 100").enemy("starship", [5, 1]).with(stats).start();
    let task = Task::KeepFiring(Some(ShipId(1)));
    let mut game = against("hull = 500\ndamage = 700");
    assert_eq!((halt_and_turn(&mut game, task), game.is_alive(1)), ((Halt::Done, 5), false));
    let mut game = against("hull = 9000\ndamage = 1400");
    assert_eq!((follow(&mut game, task).0, game.shields_and_hull(0).1), (Halt::HullExposed, 400));
}

#[test]
fn firing_with_no_target_takes_on_the_first_cloaked_ship_to_come_and_stops_at_a_second() {
    let plan = cruiser().with("damage = 100").computer("hunt", "klingon", [5, 3]).with("damage = 100");
    let mut game = plan.start();
    assert_eq!(follow(game.sit_out_turn(), Task::KeepFiring(None)).0, Halt::Done);
    assert!(!game.is_alive(1));
    let mut game = plan.computer("hunt", "klingon", [5, 5]).with("damage = 100").start();
    assert_eq!(follow(game.sit_out_turn(), Task::KeepFiring(None)).0, Halt::Alongside);
    assert_eq!(game.scene.turn.awaiting, Some(Prompt::Torpedo), "the choice of target is the player's");
}

#[test]
fn from_any_move_in_any_mission_a_task_ends_and_travel_and_waiting_cost_nothing_after_their_first_turn() {
    let mut turns_played = 0;
    for (mission, seed) in Series::Campaign.battles().map(|mission| mission.id).chain(["skirmish", "duel"]).zip(1..) {
        for orders in [0, 3, 9, 21] {
            for task in [Task::Wait, travel(3, 3), Task::KeepFiring(None), Task::Approach(ShipId(1))] {
                let mut game = Game::from_source(mission, seed);
                if game.fly(Captain::Reckless, orders).scene.turn.awaiting != Some(Prompt::Move) {
                    continue;
                }
                let (_, events) = follow(&mut game, task);
                turns_played += events.iter().filter(|event| matches!(event, Event::Turn { .. })).count();
                assert!(game.scene.ships.iter().any(|ship| ship.side == Side::Player), "{mission}: {task:?}");
                let mut later = events.iter().skip_while(|event| !matches!(event, Event::Turn { .. }));
                let is_hit = later.any(|event| matches!(event, Event::Hit { target: ShipId(0), .. }));
                assert!(!is_hit || matches!(task, Task::KeepFiring(_)), "{mission}: {task:?}");
            }
        }
    }
    assert!(turns_played > 100, "{turns_played}");
}
