//! Generated battles.

use std::collections::BTreeSet;

use crate::rules::{Class, Content, Rules, Side, Terrain, Weapon, patrol};
use crate::scenario::{LEVELS, Setup};
use crate::tactics::engagement::{Preview, Victim};
use crate::tests::harness::{Game, setup_at_level};

pub(super) fn at_level(level: &str, seed: u64) -> Setup {
    setup_at_level("engagement", level, seed)
}

#[test]
fn both_games_with_levels_have_the_same_ones() {
    assert!(Content::built_in().engagement.levels.iter().map(|level| &level.name).eq(LEVELS));
    assert!(patrol::TUNING.levels.iter().map(|level| &level.name).eq(LEVELS));
}

#[test]
fn every_deal_is_valid_and_between_them_they_use_every_class_and_objective() {
    let (mut classes, mut objectives, mut has_rivals) = (BTreeSet::new(), BTreeSet::new(), false);
    for (level, seed) in LEVELS.into_iter().flat_map(|level| (0..60).map(move |seed| (level, seed))) {
        let scene = at_level(level, seed).opening().scene;
        assert_eq!(scene.validate(), Ok(()), "{level} {seed}");
        let ships = scene.ships.iter().chain(scene.mission.reinforcements.iter().map(|wave| &wave.ship));
        classes.extend(ships.map(|ship| ship.class.key()));
        objectives.insert(scene.mission.objective.to_string());
        has_rivals |= scene.enemies().any(|ship| ship.parts.faction.is_some());
    }
    let of_the_war = ["drone", "lancer", "fireship", "pulsar", "turret", "stinger", "station", "escape_pod"];
    let is_dealt = |class: &Class| {
        class.key() == "federation"
            || !(of_the_war.contains(&class.key()) || class.data().elite || class.parts(Rules::Engagement).has_power())
    };
    assert_eq!(classes, Class::of_game(Rules::Engagement).filter(is_dealt).map(Class::key).collect());
    assert_eq!(Vec::from_iter(objectives), ["capture", "escort", "intercept", "survive"]);
    assert!(has_rivals);
}

#[test]
fn no_enemy_aims_through_its_own_fleet() {
    let mut game = Game::new(at_level("admiral", 0));
    let shots = game.trials(60, |game| {
        let view = game.view();
        let preview = Preview::of(&view, &[]).unwrap();
        let shots = &preview.shots;
        // A rammer moves as it fires, and a wreck opens a line, so after either a shot is no longer as it was aimed.
        let is_disturbed = shots.iter().any(|shot| shot.weapon == Weapon::Ram) || preview.lost_ships().count() > 0;
        let has_cleared =
            preview.victims().any(|victim| matches!(victim, Victim::Terrain { kind, .. } if kind != Terrain::Colony));
        let aimed = shots
            .iter()
            .take(if is_disturbed || has_cleared { 1 } else { shots.len() })
            .flat_map(|shot| shot.victims.iter().map(|victim| (shot.ship, *victim)));
        for (shooter, victim) in aimed {
            let Victim::Ship { id, .. } = victim else { continue };
            let [shooter, victim] = [shooter, id].map(|id| view.ship(id).unwrap());
            assert!(victim.side != Side::Enemy || victim.parts.faction != shooter.parts.faction);
        }
        shots.len()
    });
    assert!(shots.iter().sum::<usize>() > 150);
}
