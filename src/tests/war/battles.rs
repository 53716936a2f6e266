//! Going into a battle, and what comes out of it.

use super::*;
use crate::rules::war::Doctrine;
use crate::rules::{Content, Ending, Hull, Rules, Terrain, Weapon};

#[test]
fn a_battle_has_the_ships_and_objective_that_were_shown_and_the_ship_as_it_is() {
    for seed in 0..12 {
        let mut game = Game::new(at_level("admiral", seed)).staged(|scene| {
            scene.ships[0].at = scene.war.as_ref().unwrap().fleets[0].at;
            scene.ships[0].parts.hull = Some(Hull { now: 4, max: 10 });
            scene.ships[0].parts.fit(module("mines"));
            war_of(scene).ledger.resolve = 7;
        });
        let plan = game.map().battle_at(game.ship(0).at).unwrap();
        game.play("wait");
        let [mut shown, mut met]: [Vec<_>; 2] =
            [plan.ships().collect(), enemies(&game).map(|ship| ship.class).collect()];
        met.retain(|&class| class != Content::built_in().war.station);
        shown.sort();
        met.sort();
        assert_eq!(
            (met, game.scene.mission.objective, game.scene.galaxy.rules),
            (shown, plan.objective, Rules::Engagement)
        );
        assert_eq!(
            (game.ship(0).parts.hull_now(), game.modules(), game.scene.engagement.as_ref().unwrap().resolve),
            (4, vec!["mines"], 7)
        );
    }
}

#[test]
fn a_relief_gives_back_resolve_counts_a_defeat_and_offers_the_promised_module_among_three() {
    let besieger = Fleet { salvage: Some(module("swap")), ..fleet("klingon", [1, 1], "vega") };
    let mut game = with_fleets(&[besieger]).staged(|scene| war_of(scene).ledger.resolve = 5);
    game.play("wait; warp 2 2").fight();
    let report = game.war().ledger.battle.clone().unwrap().report.unwrap();
    assert_eq!(game.war().ledger.resolve, 5 - report.deeds.resolve_lost + 2 + u32::from(report.met_goal));
    assert_eq!(
        (game.control("vega"), game.war().front(Invader::named("klingon").unwrap()).unwrap().defeats),
        (Control::Free, 1)
    );
    let offer = game.war().ledger.offers.last().unwrap();
    assert_eq!(
        (offer.choices.len(), offer.choices[0], game.scene.turn.awaiting),
        (3, Gain::Module(module("swap")), Some(Prompt::Reward))
    );
}

#[test]
fn a_failed_objective_costs_resolve_and_the_war_goes_on_with_the_fleet_still_there() {
    let mut game = with_fleets(&[flagship([2, 4], 30)]).staged(|scene| {
        scene.ships[0].parts.hull = Some(Hull { now: 60, max: 60 });
        let ledger = &mut war_of(scene).ledger;
        (ledger.resolve, ledger.full_resolve) = (60, 60);
    });
    game.play("warp 2 4");
    while game.scene.engagement.is_some() {
        game.play("end");
    }
    let report = game.war().ledger.battle.clone().unwrap().report.unwrap();
    assert_eq!(
        (game.ending(), game.scene.turn.awaiting, game.war().ledger.resolve),
        (None, Some(Prompt::Course), 59 - report.deeds.resolve_lost)
    );
    assert_eq!(game.war().fleets[0].flagship_hull, report.marked_hull);
}

#[test]
fn a_power_withdraws_with_its_flagship_and_the_others_grow() {
    let mut game =
        with_fleets(&[flagship([2, 4], 1), fleet("klingon", [0, 0], "vega"), fleet("borg", [0, 7], "altair")]);
    let war = game.play("warp 2 4").fight().war();
    let left: Vec<_> = war.fleets.iter().map(|fleet| (fleet.invader.key(), fleet.ships.len())).collect();
    assert_eq!((left, war.withdrawn()), (vec![("borg", 4)], 1));
}

#[test]
fn the_last_flagship_wins_the_war() {
    let mut game = with_fleets(&[flagship([2, 4], 1)]).staged(leave_only_the_klingons);
    let foretold = [[2, 4], [2, 3]].map(|at| crate::words::war::Prospect::of(&game.map(), at.into()).wins_war);
    assert_eq!(foretold, [true, false]);
    assert_eq!(game.play("warp 2 4").fight().ending(), Some(Ending::InvadersWithdrew));
}

#[test]
fn rivals_in_one_quadrant_are_rivals_on_the_board() {
    let mut game = with_fleets(&[fleet("klingon", [3, 3], "vega"), fleet("dominion", [3, 3], "altair")]);
    let sides: std::collections::BTreeSet<_> =
        enemies(game.play("warp 3 3")).map(|ship| (ship.class.key(), ship.parts.faction.unwrap().0)).collect();
    assert_eq!(Vec::from_iter(sides), [("klingon", 1), ("lancer", 2)]);
}

#[test]
fn later_cubes_begin_adapted_to_the_weapon_most_used_on_them() {
    let cubes = Fleet { ships: vec![class("borg"); 3], ..fleet("borg", [3, 3], "vega") };
    let mut game = with_fleets(&[cubes]).staged(|scene| {
        [Weapon::Torpedo, Weapon::Phasers, Weapon::Torpedo]
            .into_iter()
            .for_each(|weapon| war_of(scene).ledger.history.deeds.learnt.count(weapon));
    });
    let learnt: Vec<_> =
        enemies(game.play("warp 3 3")).map(|ship| ship.parts.borg_adaptation.as_ref().unwrap().weapons).collect();
    assert_eq!(learnt.iter().map(|hits| (hits.phasers, hits.torpedo)).collect::<Vec<_>>(), [(0, 1); 3]);
}

#[test]
fn a_boarded_ship_gives_up_its_signature() {
    let mut game = with_fleets(&[fleet("klingon", [3, 3], "vega")]);
    game.play("warp 3 3");
    let mut game = game.staged(|scene| {
        (scene.terrain, scene.mission.reinforcements) = Default::default();
        scene.ships.truncate(2);
        (scene.ships[0].at, scene.ships[1].at) = ([0, 0].into(), [0, 1].into());
        scene.ships[1].parts.hull = Some(Hull { now: 1, max: 3 });
    });
    game.play("board e; take 1");
    assert_eq!((game.modules(), game.map().rewards().len()), (vec!["first_strike"], 3));
}

/// The player at (0, 0) and the fleet's first ships in a row to the east, on an empty board, with no aims.
fn face_to_face(fleet: Fleet, enemies: usize) -> Game {
    let mut game = with_fleets(&[fleet]);
    game.play("warp 3 3");
    game.staged(|scene| {
        (scene.terrain, scene.mission.reinforcements) = Default::default();
        scene.ships.truncate(1 + enemies);
        for (ship, col) in scene.ships.iter_mut().zip(0..) {
            (ship.at, ship.parts.aim) = ([0, col].into(), None);
            ship.parts.tactic = ship.parts.tactic.and(Some(crate::rules::Tactic::Hold));
        }
    })
}

#[test]
fn a_prize_is_promised_only_if_its_pack_is_dealt_or_it_comes_in_every_war() {
    let game = with_fleets(&[]).staged(|scene| war_of(scene).ledger.packs = vec![crate::rules::Pack::Nova]);
    let prize = |key| game.war().prize_from(class(key), &game.ship(0).parts).is_some();
    assert_eq!(["bird_of_prey", "tholian", "romulan"].map(prize), [true, false, true]);
}

#[test]
fn a_doctrine_is_announced_and_goes_to_its_share_of_the_ships() {
    for doctrine in Doctrine::all() {
        let ships = vec![class("lancer"); 6];
        let mut game = with_fleets(&[Fleet { ships, doctrine: Some(doctrine), ..fleet("dominion", [3, 3], "vega") }]);
        let status = crate::words::war::Prospect::of(&game.map(), [3, 3].into()).status;
        assert!(status.iter().any(|line| line.text.starts_with(&doctrine.data().name)), "{doctrine:?}");
        let carried: Vec<_> =
            enemies(game.play("warp 3 3")).flat_map(|ship| Doctrine::carried_by(ship, Content::built_in())).collect();
        assert_eq!(carried, vec![doctrine; 6 / doctrine.data().every]);
    }
}

#[test]
fn a_siege_is_fought_in_its_worlds_own_region_and_a_battle_in_open_space_is_not() {
    assert!(
        Site::all().all(|site| site.data().region.is_some() == (site.kind() != crate::rules::war::SiteKind::Starbase))
    );
    let holes = |game: &Game| game.scene.terrain.iter().filter(|feature| feature.kind == Terrain::BlackHole).count();
    let siege = holes(with_fleets(&[fleet("klingon", [1, 7], "altair")]).play("wait; warp 2 6"));
    assert_eq!((siege, holes(with_fleets(&[fleet("klingon", [3, 3], "altair")]).play("warp 3 3"))), (3, 1));
}

#[test]
fn a_fleet_comes_in_waves_up_to_a_hold_outs_last_turn() {
    for waves in [[3, 1, 1, 1], [3, 2, 2, 2], [4, 2, 2, 2], [6, 4, 3, 3]] {
        let ships = vec![class("klingon"); waves.iter().sum()];
        let mut game = with_fleets(&[Fleet { ships, ..fleet("klingon", [3, 3], "vega") }]);
        let scene = &game.play("warp 3 3").scene;
        let due = |turn| scene.mission.reinforcements.iter().filter(|wave| wave.turn == turn).count();
        assert_eq!([scene.enemies().count(), due(2), due(3), due(4)], waves);
    }
}

#[test]
fn the_last_enemy_fights_on_until_the_hold_out_is_over() {
    let mut game = face_to_face(fleet("klingon", [3, 3], "vega"), 1);
    assert_eq!(game.play("end; end; end").scene.turn.number, 4);
    assert_eq!(game.play("end").war().ledger.battle.clone().unwrap().report.unwrap().ending, Ending::Survived);
}

#[test]
fn a_seventh_enemy_waits_on_its_mark_until_there_is_room() {
    let ships = vec![class("tholian"); 16];
    let mut game = with_fleets(&[Fleet { ships, ..fleet("klingon", [3, 3], "vega") }]);
    let scene = &game.play("warp 3 3; end").scene;
    assert_eq!((scene.enemies().count(), scene.mission.reinforcements.len()), (6, 10));
    assert!(game.view().position().unwrap().arriving().count() >= 4);
    let mut game = game.staged(|scene| scene.ships.truncate(5));
    assert_eq!(game.play("end").scene.enemies().count(), 6);
}

#[test]
fn a_wars_prize_is_not_won_until_its_fleet_has_fired() {
    let mut game =
        face_to_face(Fleet { objective: Objective::Capture, ..fleet("klingon", [3, 3], "vega") }, 2).staged(|scene| {
            (scene.ships[1].parts.hull, scene.ships[2].at) = (Some(Hull { now: 1, max: 3 }), [2, 0].into());
            scene.ships[2].parts.aim =
                Some(crate::rules::engagement::Aiming { direction: crate::rules::Direction::N, distance: 3 });
            scene.ships[0].parts.shields.as_mut().unwrap().now = 0;
        });
    let prize = |game: &Game| game.scene.engagement.as_ref().unwrap().marked_prize;
    assert_eq!([prize(game.play("board e")), prize(game.play("undo"))], [Some(0), None]);
    let report = game.play("board e; end").war().ledger.battle.clone().unwrap().report.unwrap();
    assert_eq!((report.ending, report.deeds.hull_lost), (Ending::Captured, 1));
}

#[test]
fn every_objective_and_hazard_is_dealt_whole_with_a_first_turn_that_the_ace_gets_through() {
    use crate::rules::engagement::planning::search::best_plan;
    let tuning = &Content::built_in().war;
    for (&objective, &hazard) in tuning.objectives.iter().zip(tuning.hazards.iter().cycle()) {
        let ships = vec![class("klingon"); 7];
        let mut game =
            with_fleets(&[Fleet { objective, hazard: Some(hazard), ships, ..fleet("klingon", [3, 3], "vega") }]);
        let view = game.play("warp 3 3").view();
        let (now, count) =
            (view.position().unwrap(), |kind| view.terrain().iter().filter(|feature| feature.kind == kind).count());
        let expected = match objective {
            Objective::Escort => [2, 2, 0],
            Objective::Rescue => [3, 0, 0],
            Objective::Blockade => [0, 3, 0],
            Objective::Demolish => [0, 0, 2],
            Objective::Intercept => [0, 1, 1],
            Objective::Capture => [0, 0, 1],
            _ => [0; 3],
        };
        assert_eq!([now.allies().count(), count(Terrain::Beacon), now.marked_left().count()], expected, "{objective}");
        assert!(
            view.mission().hazard.as_ref().map_or(count(Terrain::Wormhole) == 2, |dealt| dealt.kind() == hazard),
            "{hazard:?}"
        );
        assert!(now.after_all(&best_plan(&now, |_, _| true).actions).is_clean_since(&now), "{objective}");
    }
}

#[test]
fn an_optional_goal_pays_even_when_the_resolve_is_full() {
    let mut game = face_to_face(fleet("klingon", [3, 3], "vega"), 1)
        .staged(|scene| scene.engagement.as_mut().unwrap().bonus = Some(crate::rules::Bonus::NoColonyHit));
    let ledger = &game.play("end; end; end; end").war().ledger;
    assert_eq!((ledger.resolve, ledger.full_resolve), (11, 11));
}

#[test]
fn no_battle_sets_an_optional_goal_that_its_board_cannot_meet() {
    let mut without_a_goal = 0;
    for seed in 0..10 {
        let mut game = Game::new(at_level("cadet", seed));
        while game.ending().is_none() {
            let was_on_map = game.scene.engagement.is_none();
            let scene = &game.fly(Captain::Greedy, 1).scene;
            let Some(battle) = scene.engagement.as_ref().filter(|battle| was_on_map && !battle.is_last_stand) else {
                continue;
            };
            let needed = battle.bonus.and_then(|bonus| bonus.needs());
            assert!(needed.is_none_or(|terrain| scene.has_terrain(terrain)), "seed {seed}: no {needed:?}");
            without_a_goal += usize::from(battle.bonus.is_none());
        }
    }
    assert!(without_a_goal > 0, "no board lacked what its goal needed");
}
