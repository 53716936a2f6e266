//! The system that docs/ecs-lesson.md has its reader write.

use bevy_ecs::prelude::*;
use bevy_ecs::system::RunSystemOnce;

use crate::rules::{BorgAdaptation, Event, EventBuffer, GameWorld, Hull, ShipId};
use crate::tests::harness::{Game, skirmish};

fn mend_the_borg(mut ships: Query<(&ShipId, &mut Hull), With<BorgAdaptation>>, mut events: ResMut<EventBuffer>) {
    for (&ship, mut hull) in &mut ships {
        let gain = 100.min(hull.max - hull.now);
        hull.now += gain;
        events.push(Event::Regenerated { ship, shields: 0, hull: gain });
    }
}

#[test]
fn the_lessons_system_mends_whatever_has_the_component_and_nothing_else() {
    let ships = ["class = 'federation'", "class = 'borg'", "class = 'klingon', add = ['borg_adaptation']"];
    let mut game = Game::from_source(&skirmish(&ships, ""), 1).staged(|scene| {
        scene.ships.iter_mut().for_each(|ship| ship.parts.hull.as_mut().unwrap().now = 1);
    });
    game.world.run_system_once(mend_the_borg).unwrap();
    assert_eq!(game.world.scene().ships.iter().map(|ship| ship.parts.hull_now()).collect::<Vec<_>>(), [1, 101, 101]);

    let [source, page] =
        [include_str!("tests.rs"), include_str!("../../../docs/ecs-lesson.md")].map(|text| text.replace('\r', ""));
    assert!(page.contains(source.split("\n\n").find(|item| item.starts_with("fn mend_the_borg")).unwrap()));
}
