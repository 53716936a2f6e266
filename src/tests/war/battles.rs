//! Going into a battle, and what comes out of it.

use super::*;
use crate::rules::engagement::{Aiming, Bulkheads};
use crate::rules::war::{Doctrine, Stage, flagships_share};
use crate::rules::{Content, Direction, Ending, Gain, Hull, Prompt, Rules, Side, Terrain, Weapon};

fn enemies(game: &Game) -> impl Iterator<Item = &crate::rules::Ship> {
    let awaited = game.scene.mission.reinforcements.iter().map(|wave| &wave.ship);
    game.scene.ships.iter().chain(awaited).filter(|ship| ship.side == Side::Enemy)
}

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
fn a_fleet_comes_in_waves_and_no_ship_comes_alone() {
    for waves in
        [&[3][..], &[2, 2], &[3, 2], &[3, 3], &[3, 2, 2], &[3, 3, 2], &[3; 3], &[3, 2, 3, 2], &[3, 3, 3, 2], &[3; 4]]
    {
        let ships = vec![Class::named("klingon").unwrap(); waves.iter().sum()];
        let mut game = with_fleets(&[Fleet { ships, ..fleet("klingon", [3, 3], "vega") }]);
        let scene = &game.play("warp 3 3").scene;
        let mut turns: Vec<_> = scene.mission.reinforcements.iter().map(|wave| wave.turn).collect();
        turns.extend(scene.ships.iter().filter(|ship| ship.side == Side::Enemy).map(|_| 1));
        turns.sort_unstable();
        let expected = waves.iter().zip(1..).flat_map(|(&ships, turn)| std::iter::repeat_n(turn, ships));
        assert_eq!(turns, Vec::from_iter(expected));
    }
}

#[test]
fn a_relief_gives_back_resolve_counts_a_defeat_and_offers_the_promised_module_among_three() {
    let besieger = Fleet { salvage: Some(module("swap")), ..fleet("klingon", [1, 1], "vega") };
    let mut game = with_fleets(&[besieger]).staged(|scene| war_of(scene).ledger.resolve = 5);
    game.play("wait; warp 2 2").fight();
    let report = game.war().ledger.battle.clone().unwrap().report.unwrap();
    assert_eq!(game.war().ledger.resolve, 5 - report.deeds.resolve_lost + 1 + u32::from(report.met_goal));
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
    let mut game = with_fleets(&[flagship([2, 4], 30)]);
    game.play("warp 2 4");
    while game.scene.engagement.is_some() {
        game.play("end");
    }
    let report = game.war().ledger.battle.clone().unwrap().report.unwrap();
    assert_eq!(
        (game.ending(), game.scene.turn.awaiting, game.war().ledger.resolve),
        (None, Some(Prompt::Course), 9 - report.deeds.resolve_lost)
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
    let mut game = with_fleets(&[flagship([2, 4], 1)]).staged(|scene| {
        war_of(scene)
            .fronts
            .iter_mut()
            .filter(|front| front.invader.key() != "klingon")
            .for_each(|front| front.stage = Stage::Withdrawn);
    });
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
    let cubes = Fleet { ships: vec![Class::named("borg").unwrap(); 3], ..fleet("borg", [3, 3], "vega") };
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
fn a_flagship_loses_only_so_much_in_a_turn_and_undo_gives_that_back() {
    let mut game = face_to_face(flagship([3, 3], 10), 1)
        .staged(|scene| ["antiproton", "warheads"].into_iter().for_each(|key| scene.ships[0].parts.fit(module(key))));
    let mut hull_after = |typed| game.play(typed).ship(1).parts.hull_now();
    let hulls = ["phasers e", "torpedo e", "undo; undo; torpedo e", "phasers e", "end; phasers e"].map(&mut hull_after);
    assert_eq!(hulls, [7, 7, 8, 7, 4]);
}

/// A power's flagship at (0, 1), sealed, with an escort of 2 hull at (1, 1). The player is below it.
fn sealed_flagship(invader: &str, aim: Option<Direction>) -> Game {
    let flagship_class = Invader::named(invader).unwrap().data().flagship.unwrap();
    let ships = vec![flagship_class, Class::named("lancer").unwrap(), Class::named("lancer").unwrap()];
    let fleet = Fleet { ships, flagship_hull: Some(10), ..fleet(invader, [3, 3], "earth") };
    face_to_face(fleet, 2).staged(|scene| {
        (scene.ships[0].at, scene.ships[2].at) = ([2, 1].into(), [1, 1].into());
        scene.ships[1].parts.bulkheads = Some(Bulkheads { lost: 3, ..Bulkheads::new(3) });
        let escort = &mut scene.ships[2].parts;
        (escort.hull, escort.shields) = (Some(Hull { now: 2, max: 2 }), None);
        escort.aim = aim.map(|direction| Aiming { direction, distance: 1 });
    })
}

#[test]
fn each_flagship_has_one_weak_point_that_passes_its_bulkheads() {
    let ways = [("end", Some(Direction::N)), ("push n", None), ("phasers n", None)];
    let hulls = ["klingon", "dominion", "borg"]
        .map(|invader| ways.map(|(typed, aim)| sealed_flagship(invader, aim).play(typed).ship(1).parts.hull_now()));
    assert_eq!(hulls, [[8, 10, 10], [10, 8, 10], [10, 10, 8]]);
}

#[test]
fn a_weak_point_uses_up_no_bulkheads_and_a_far_loss_is_not_felt() {
    let open = |scene: &mut Scene| scene.ships[1].parts.bulkheads = Some(Bulkheads::new(3));
    let mut near = sealed_flagship("borg", None).staged(open);
    let parts = &near.play("phasers n").ship(1).parts;
    assert_eq!((parts.hull_now(), parts.bulkheads.unwrap().left()), (8, 3));
    let mut far = sealed_flagship("borg", None).staged(|scene| scene.ships[2].at = [3, 1].into());
    assert_eq!((far.play("phasers s").ship(1).parts.hull_now(), far.scene.ships.len()), (10, 2));
}

#[test]
fn a_weak_point_is_found_once_a_turn() {
    let mut game = sealed_flagship("dominion", None).staged(|scene| {
        scene.ships[2].parts.hull = Some(Hull { now: 9, max: 9 });
        scene.ships[2].parts.attack = None;
    });
    let hulls = ["push n", "torpedo n", "undo; undo; torpedo n", "end; push n"];
    assert_eq!(hulls.map(|typed| game.play(typed).ship(1).parts.hull_now()), [8, 8, 8, 5]);
}

#[test]
fn a_prize_is_promised_only_if_its_pack_is_dealt_or_it_comes_in_every_war() {
    let game = with_fleets(&[]).staged(|scene| war_of(scene).ledger.packs = vec![crate::rules::Pack::Nova]);
    let prize = |key| game.war().prize_from(Class::named(key).unwrap(), &game.ship(0).parts).is_some();
    assert_eq!(["bird_of_prey", "tholian", "romulan"].map(prize), [true, false, true]);
}

#[test]
fn every_marked_ship_needs_more_than_one_turn_and_the_last_flagship_more() {
    let marked = |game: &Game| enemies(game).find(|ship| ship.parts.marked.is_some()).unwrap().parts.clone();
    for (invader, objective) in
        Invader::all().flat_map(|each| [(each, Objective::Capture), (each, Objective::Intercept)])
    {
        let ships = invader.data().ships[..3].to_vec();
        let parts =
            marked(with_fleets(&[Fleet { objective, ships, ..fleet("borg", [3, 3], "vega") }]).play("warp 3 3"));
        assert!(parts.hull_now() - parts.bulkheads.unwrap().limit > 1, "{invader:?}, {objective:?}");
    }
    let mut last = with_fleets(&[flagship([3, 3], 10)]).staged(|scene| {
        war_of(scene).ledger.level = crate::rules::war::Level::named("captain").unwrap();
        let others = war_of(scene).fronts.iter_mut().filter(|front| front.invader.key() != "klingon");
        others.for_each(|front| front.stage = Stage::Withdrawn);
    });
    assert_eq!(marked(last.play("warp 3 3")).bulkheads, Some(Bulkheads::new(3)));
}

#[test]
fn every_flagship_can_be_destroyed_in_five_turns_without_its_weak_point() {
    for (level, invader) in
        crate::rules::war::Level::all().flat_map(|level| Invader::all().map(move |each| (level, each)))
    {
        let (data, Some(class)) = (level.data(), invader.data().flagship) else { continue };
        let [hull, limit] = [data.difficulty.flagship_hull, data.difficulty.flagship_bulkheads[2]]
            .map(|full| flagships_share(class, full));
        assert!(hull <= 5 * limit, "{level:?}, {invader:?}");
    }
}

#[test]
fn the_last_enemy_flees_at_the_end_of_a_turn_but_two_fight_on() {
    let ending = |enemies| {
        let mut game = face_to_face(fleet("klingon", [3, 3], "vega"), enemies);
        game.play("end").war().ledger.battle.clone().unwrap().report.map(|report| report.ending)
    };
    assert_eq!([1, 2].map(ending), [Some(Ending::Routed), None]);
}

#[test]
fn a_doctrine_is_announced_and_goes_to_its_share_of_the_ships() {
    for doctrine in Doctrine::all() {
        let ships = vec![Class::named("lancer").unwrap(); 6];
        let mut game = with_fleets(&[Fleet { ships, doctrine: Some(doctrine), ..fleet("dominion", [3, 3], "vega") }]);
        let status = crate::words::war::Prospect::of(&game.map(), [3, 3].into()).status;
        assert!(status.iter().any(|line| line.text.starts_with(&doctrine.data().name)), "{doctrine:?}");
        let carried: Vec<_> =
            enemies(game.play("warp 3 3")).filter_map(|ship| Doctrine::of(ship, Content::built_in())).collect();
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
fn a_flagship_that_adapts_has_less_hull_and_no_flagships_escorts_are_anchored() {
    for seed in 0..20 {
        let mut game = Game::new(at_level("admiral", seed)).staged(|scene| {
            scene.turn.number = 2;
            war_of(scene).fleets.clear();
            war_of(scene).fronts.iter_mut().for_each(|front| front.defeats = 3);
        });
        let flagships = game.play("wait").war().fleets.iter().filter(|fleet| fleet.is_flagship());
        let mut found: Vec<_> = flagships
            .map(|fleet| (fleet.invader.key(), fleet.flagship_hull.unwrap(), fleet.doctrine.unwrap().key() == "anchor"))
            .collect();
        found.sort_unstable();
        assert_eq!(found, [("borg", 15, false), ("dominion", 20, false), ("klingon", 20, false)]);
    }
}

#[test]
fn a_shearing_tractor_harms_a_flagship_without_moving_it_and_lets_a_frail_ship_collide_first() {
    let with_shear = |game: Game| game.staged(|scene| scene.ships[0].parts.fit(module("shear")));
    let mut game = with_shear(face_to_face(flagship([3, 3], 10), 1));
    let ship = game.play("push e").ship(1);
    assert_eq!((ship.at, ship.parts.shields_now(), ship.parts.hull_now()), ([0, 1].into(), 0, 10));
    let mut game = with_shear(face_to_face(fleet("klingon", [3, 3], "vega"), 2))
        .staged(|scene| scene.ships[1].parts.hull = Some(Hull { now: 1, max: 3 }));
    assert_eq!(game.play("push e").ship(2).parts.hull_now(), 2);
}

#[test]
fn only_the_marked_ship_cannot_adapt_to_the_whole_of_a_hit() {
    for (objective, loss) in [(Objective::Capture, 1), (Objective::Survive, 0)] {
        let ships = vec![Class::named("borg").unwrap(); 2];
        let mut game = face_to_face(Fleet { objective, ships, ..fleet("borg", [3, 3], "vega") }, 2)
            .staged(|scene| scene.ships[1].parts.borg_adaptation.as_mut().unwrap().weapons.phasers = 5);
        let before = game.ship(1).parts.hull_now();
        assert_eq!(before - game.play("phasers e").ship(1).parts.hull_now(), loss);
    }
}
