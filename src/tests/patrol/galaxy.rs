//! The galaxy that each level generates.

use crate::rules::{Quadrant, Scene, Terrain};
use crate::tests::harness::{Game, builtin};
use crate::words;

fn galaxies(level: Option<&str>) -> impl Iterator<Item = Scene> {
    let mut setup = builtin("patrol");
    setup.options.level = level.map(Into::into);
    (0..15).map(move |seed| {
        setup.seed = seed;
        setup.opening().scene
    })
}

fn klingons_in(scene: &Scene, quadrant: Quadrant) -> usize {
    scene.enemies().filter(|ship| ship.parts.quadrant == Some(quadrant)).count()
}

#[test]
fn each_level_has_its_klingons_their_energy_its_stardates_and_its_starbases() {
    for (level, klingons, energy, stardates, bases) in [
        (Some("cadet"), 10, 200.0, 25.0, 4),
        (Some("captain"), 20, 300.0, 28.0, 3),
        (None, 20, 300.0, 28.0, 3),
        (Some("admiral"), 32, 400.0, 26.0, 2),
    ] {
        for scene in galaxies(level) {
            assert_eq!(
                scene.enemies().map(|ship| ship.parts.total_energy()).collect::<Vec<_>>(),
                vec![energy; klingons]
            );
            assert_eq!(scene.voyage.as_ref().unwrap().time_left().0, stardates);
            assert_eq!(scene.terrain.iter().filter(|feature| feature.kind == Terrain::Starbase).count(), bases);
        }
    }
}

#[test]
fn she_starts_fully_stocked_in_a_quadrant_with_no_klingon() {
    for scene in galaxies(Some("admiral")) {
        let parts = &scene.ships[0].parts;
        assert_eq!((parts.total_energy(), parts.energy_in_shields(), parts.torpedoes_left()), (4000.0, 400.0, 10));
        assert_eq!(klingons_in(&scene, parts.quadrant.unwrap()), 0);
    }
}

#[test]
fn every_quadrant_has_1_to_8_stars_and_klingons_come_mostly_in_groups_of_1_to_4() {
    let mut groups = Vec::new();
    for scene in galaxies(Some("admiral")) {
        for quadrant in Quadrant::all() {
            let here = scene.terrain.iter().filter(|feature| feature.quadrant == Some(quadrant));
            assert!((1..=8).contains(&here.filter(|feature| feature.kind == Terrain::Star).count()));
            groups.extend(Some(klingons_in(&scene, quadrant)).filter(|&size| size > 0));
        }
    }
    assert!(groups.iter().all(|&size| size <= 8));
    assert!(groups.iter().filter(|&&size| size <= 4).count() * 10 > groups.len() * 8);
}

#[test]
fn a_quadrant_keeps_its_layout_between_visits() {
    let mut game = Game::new(builtin("patrol"));
    let (home, layout) = (game.scene.quadrant().unwrap(), game.view().terrain().to_vec());
    let away = Quadrant::all().find(|&other| other != home && klingons_in(&game.scene, other) == 0).unwrap();
    assert_ne!(game.play(&format!("warp {away}")).view().terrain(), layout);
    assert_eq!(game.play(&format!("warp {home}")).view().terrain(), layout);
}

#[test]
fn the_briefing_gives_the_count_and_the_deadline() {
    let game = Game::new(builtin("patrol"));
    assert!(words::briefing(&game.record.setup.scenario, &game.view()).ends_with("20 Klingons within 28 stardates."));
}
