//! Travel, and what the fleets do meanwhile.

use super::*;
use crate::rules::war::{FleetLoss, SiteKind, Stage, Supernova, WarEvent, WarRefusal};
use crate::rules::{Ending, Event, Refusal};
use crate::words::war::Prospect;

#[test]
fn every_map_has_earth_eight_worlds_three_bases_and_a_fleet_from_each_of_three_edges() {
    let earths = Game::new(at_level("captain", 0)).trials(40, |game| {
        let war = game.war();
        let count = |kind| war.places.iter().filter(|place| place.site.kind() == kind).count();
        assert_eq!([SiteKind::Earth, SiteKind::World, SiteKind::Starbase].map(count), [1, 8, 3]);
        assert_eq!((war.fleets.len(), war.ledger.resolve, war.ledger.probes), (3, 22, 2));
        assert!([[0, 1], [1, 2], [0, 2]].iter().all(|&[a, b]| war.fronts[a].edge != war.fronts[b].edge));
        war.place_at(game.ship(0).at).unwrap().site
    });
    assert_eq!(earths, [site("earth"); 40]);
}

#[test]
fn a_warp_is_two_quadrants_at_most_and_takes_a_stardate_in_which_a_fleet_moves_one() {
    let mut game = with_fleets(&[fleet("klingon", [2, 5], "vega")]);
    assert_eq!(game.refusal("warp 7 4"), Refusal::War(WarRefusal::TooFar(2)));
    assert_eq!(game.refusal("warp 4 4"), Refusal::War(WarRefusal::AlreadyThere));
    game.play("warp 6 6");
    assert_eq!((game.at(0), game.scene.turn.number, game.war().fleets[0].at), ([6, 6], 2, [2, 4].into()));
}

#[test]
fn a_world_falls_after_three_stardates_of_siege_for_two_resolve_and_then_builds_fleets() {
    let mut game = with_fleets(&[fleet("klingon", [1, 1], "vega")]);
    game.play("wait; wait; wait");
    assert_eq!((game.control("vega"), game.war().ledger.resolve), (Control::Besieged { falls: 4 }, 10));
    let warnings: Vec<_> =
        Prospect::of(&game.map(), [4, 4].into()).meanwhile.into_iter().map(|line| line.text).collect();
    assert_eq!(warnings, ["Vega falls: resolve −2."]);
    game.play("wait");
    assert!(matches!(game.control("vega"), Control::Occupied { since: 4, .. }));
    assert_eq!(game.war().ledger.resolve, 8);
    let is_built =
        |event: &Event| matches!(event, Event::War(WarEvent::FleetLaunched { fleet }) if fleet.at == [2, 2].into());
    assert!(
        (0..game.war().ledger.level.difficulty().build_every).any(|_| game.play("wait").events.iter().any(is_built))
    );
}

#[test]
fn a_starbase_that_falls_is_gone_and_the_fall_of_earth_ends_the_war() {
    let mut game = with_fleets(&[fleet("romulan", [7, 4], "anchor"), flagship([4, 6], 9)]);
    game.play("warp 2 2; wait; wait; wait");
    assert_eq!((game.control("anchor"), game.ending()), (Control::Destroyed, None));
    assert_eq!(game.play("wait").ending(), Some(Ending::EarthFell));
}

#[test]
fn rivals_that_meet_wear_each_other_down() {
    let larger = Fleet { ships: vec![class("drone"); 5], ..fleet("borg", [1, 3], "vega") };
    let mut game = with_fleets(&[fleet("klingon", [1, 1], "vega"), larger]);
    let left: Vec<_> =
        game.play("wait").war().fleets.iter().map(|fleet| (fleet.invader.key(), fleet.ships.len())).collect();
    assert_eq!(left, [("borg", 4)]);
}

#[test]
fn a_decoy_takes_no_time_lifts_a_siege_and_can_draw_a_fleet_into_a_supernova() {
    let star = Supernova { at: [1, 2].into(), stardate: 2 };
    let mut game =
        with_fleets(&[fleet("klingon", [1, 1], "vega")]).staged(|scene| war_of(scene).supernovas = vec![star]);
    assert_eq!(game.play("wait").refusal("decoy 7 7"), Refusal::War(WarRefusal::NothingToLure(2)));
    game.play("decoy 1 2");
    assert_eq!((game.control("vega"), game.scene.turn.number, game.war().ledger.probes), (Control::Free, 2, 1));
    game.play("warp 3 3");
    assert!(
        game.events
            .contains(&WarEvent::FleetLost { fleet: FleetId(1), at: star.at, cause: FleetLoss::Supernova }.into())
    );
    assert_eq!(game.war().fleets, []);
    assert_eq!(game.refusal("warp 1 2"), Refusal::War(WarRefusal::Burnt));
}

#[test]
fn the_ship_cannot_stay_where_a_star_is_exploding() {
    let mut game =
        with_fleets(&[]).staged(|scene| war_of(scene).supernovas = vec![Supernova { at: [3, 3].into(), stardate: 2 }]);
    assert_eq!(game.play("warp 3 3").refusal("wait"), Refusal::War(WarRefusal::AboutToErupt));
}

#[test]
fn three_defeats_bring_out_a_flagship_that_makes_for_earth() {
    let mut game = with_fleets(&[]).staged(|scene| war_of(scene).fronts[0].defeats = 3);
    let war = game.play("wait").war();
    let flagships: Vec<_> = war.fleets.iter().map(|fleet| (fleet.is_flagship(), fleet.invader, fleet.target)).collect();
    assert_eq!(
        (flagships, war.fronts[0].stage),
        (vec![(true, war.fronts[0].invader, site("earth"))], Stage::FlagshipOut)
    );
}

#[test]
fn a_course_that_abandons_a_world_says_so() {
    let mut game = with_fleets(&[fleet("klingon", [1, 1], "vega")]);
    let position = game.play("wait; wait").map();
    let warnings = |at: [i32; 2]| {
        Prospect::of(&position, at.into()).meanwhile.into_iter().map(|line| line.text).collect::<Vec<_>>()
    };
    assert_eq!(
        (warnings([5, 5]), warnings([4, 3])),
        (vec!["Vega will fall before you can reach it.".to_owned()], vec![])
    );
    let too_far_already = game.staged(|scene| scene.ships[0].at = [7, 7].into()).map();
    assert!(Prospect::of(&too_far_already, [7, 6].into()).meanwhile.is_empty());
}

#[test]
fn the_war_of_the_day_changes_at_midnight_utc() {
    let seed = |time: &str| crate::scenario::seed_of_the_day(time.parse().unwrap());
    assert_eq!(["2027-01-31T23:59:59Z", "2027-01-31T19:00:00-05:00"].map(seed), [20270131, 20270201]);
}
