//! The standard line-up and the table of classes.

use std::collections::BTreeSet;

use super::cruiser;
use crate::rules::{BeamKind, Bounds, Class, Sector, Side};
use crate::tests::harness::builtin;

#[test]
fn the_player_starts_in_the_corner_against_one_of_each_enemy() {
    let scene = builtin("skirmish").opening().scene;
    assert_eq!(scene.bounds(), Bounds { first: 0, last: 9 });
    let line_up: Vec<_> = scene.ships.iter().map(|ship| (ship.id.0, ship.class.key())).collect();
    assert_eq!(line_up, [(0, "federation"), (1, "klingon"), (2, "jemhadar"), (3, "borg")]);
    assert_eq!((scene.ships[0].side, scene.ships[0].at), (Side::Player, Sector::new(0, 0)));
}

#[test]
fn enemies_can_start_on_every_sector_but_the_players() {
    let mut setup = builtin("skirmish");
    let mut used = BTreeSet::new();
    for seed in 0..500 {
        setup.seed = seed;
        let starts: BTreeSet<_> = setup.opening().scene.enemies().map(|ship| ship.at).collect();
        assert_eq!(starts.len(), 3);
        used.extend(starts);
    }
    assert_eq!(used.len(), 99);
    assert!(!used.contains(&Sector::new(0, 0)));
}

#[test]
fn each_class_has_its_letter_hull_shields_range_and_weapons() {
    use BeamKind::*;
    for (class, letter, layers, range, beam, torpedo) in [
        ("starship", 'C', (4000, 400), 1, Phasers, false),
        ("federation", 'F', (6000, 400), 1, Phasers, true),
        ("klingon", 'K', (4000, 400), 1, Disruptors, false),
        ("jemhadar", 'J', (4000, 400), 1, Antiproton, false),
        ("borg", 'B', (8000, 800), 3, Phasers, false),
    ] {
        let game = cruiser().enemy(class, [0, 0]).start();
        let (ship, parts) = (game.ship(1), &game.ship(1).parts);
        assert_eq!((ship.class.letter(ship.side), game.shields_and_hull(1), parts.range()), (letter, layers, range));
        assert_eq!((parts.beam.unwrap().kind, parts.quantum_torpedo.is_some()), (beam, torpedo), "{class}");
    }
    assert_eq!(Class::named("starship").unwrap().letter(Side::Player), 'H');
}
