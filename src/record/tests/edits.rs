//! The inspector's edits.

use bevy_ecs::prelude::*;

use super::text_of;
use crate::record::{Record, Verified};
use crate::rules::patrol::{Energy, Voyage};
use crate::rules::{
    Cloak, Dice, Event, GameWorld, Hull, Order, QuantumTorpedo, Sector, Ship, ShipId, Side, Terrain, Turn,
};
use crate::tests::harness::*;

fn entities(world: &mut World) -> Vec<(ShipId, Entity)> {
    let mut ships: Vec<_> = world.query::<(&ShipId, Entity)>().iter(world).map(|(id, entity)| (*id, entity)).collect();
    ships.sort();
    ships
}

fn ship(world: &mut World, id: u32) -> EntityWorldMut<'_> {
    let (_, entity) = entities(world).into_iter().find(|(other, _)| other.0 == id).unwrap();
    world.entity_mut(entity)
}

fn assert_survives_saving(game: Game) {
    let saved = Record::parse(&text_of(&game.record)).unwrap();
    assert!(saved.exclusions.edited);
    assert_eq!(&saved.scene_after(saved.steps.len()), saved.scene());
    assert_eq!(saved.verify(), Ok(Verified::Whole));
    assert_eq!(Game::resumed(saved).played(20).record.verify(), Ok(Verified::Whole));
    assert_eq!(game.played(20).record.verify(), Ok(Verified::Whole));
}

#[test]
fn an_edit_of_the_map_is_recorded_and_one_of_the_ledger_is_refused() {
    let (mut record, mut world) =
        (crate::tests::harness::Game::from_source("war", 1).record, crate::rules::bare_world());
    record.resume(&mut world);
    record.edit(&mut world, |scene| scene.war.as_mut().unwrap().fleets[0].ships.truncate(1)).unwrap();
    assert!(record.edit(&mut world, |scene| scene.war.as_mut().unwrap().fleets[0].ships.clear()).is_err());
    assert!(record.edit(&mut world, |scene| scene.war.as_mut().unwrap().ledger.probes += 1).is_err());

    let file = tempfile::NamedTempFile::new().unwrap();
    record.write(file.path()).unwrap();
    let read = crate::record::Record::read(file.path()).unwrap();
    assert_eq!(read.scene_after(read.steps.len()).war.unwrap().fleets[0].ships.len(), 1);
}

#[test]
fn an_untouched_world_adds_nothing() {
    let mut game = Game::of(small("patrol"), 1).played(3);
    assert_eq!(game.record.adopt_edits(&mut game.world), Ok(Vec::new()));
    assert!(game.record.exclusions.is_clean());
    assert_eq!(game.record.steps.len(), 4);
}

#[test]
fn a_cloak_given_to_the_borg_works_and_is_kept() {
    let mut game = Game::of(small("skirmish"), 1);
    ship(&mut game.world, 2).insert(Cloak::default());
    ship(&mut game.world, 1).despawn();
    let events = game.record.adopt_edits(&mut game.world).unwrap();
    assert!(matches!(
        events[..],
        [Event::Edited { ship: ShipId(1), now: None }, Event::Edited { ship: ShipId(2), now: Some(_) }]
    ));
    game.order(Order::Pass);
    assert!(game.record.last_events().contains(&Event::Decloaked { ship: ShipId(2) }));
    assert_survives_saving(game);
}

#[test]
fn the_klingon_count_follows_spawns_and_removals() {
    let mut game = Game::of(small("patrol"), 1);
    let model = game.record.scene().ships[1].clone();
    let mut count_after = |edit: &dyn Fn(&mut Game)| {
        edit(&mut game);
        game.record.adopt_edits(&mut game.world).unwrap();
        game.record.scene().voyage.as_ref().unwrap().tally.klingons_left
    };
    let spawn = |game: &mut Game, at: [i32; 2]| {
        game.world.spawn_ship(&Ship { id: game.record.unused_ship_id(), at: at.into(), ..model.clone() })
    };
    assert_eq!(count_after(&|game| spawn(game, [8, 8])), 4);
    assert_eq!(count_after(&|game| ship(&mut game.world, 4).despawn()), 3);
    assert_eq!(count_after(&|game| spawn(game, [8, 7])), 4);
    assert_eq!(game.record.scene().ships.last().unwrap().id, ShipId(5));
    assert_survives_saving(game);
}

#[test]
fn impossible_edits_are_undone_and_ships_keep_their_entities() {
    fn terrain(world: &mut World) -> EntityWorldMut<'_> {
        let entity = world.query_filtered::<Entity, With<Terrain>>().iter(world).next().unwrap();
        world.entity_mut(entity)
    }
    fn spawn_twin(world: &mut World) {
        let twin = Ship { at: Sector::new(5, 0), ..world.scene().ships[1].clone() };
        world.spawn_ship(&twin);
    }
    let cases: [(&str, fn(&mut World), &str); _] = [
        ("skirmish", |world| _ = ship(world, 1).insert(Sector::new(0, 0)), "two things"),
        ("skirmish", |world| _ = ship(world, 1).insert(Hull { now: 0, max: 400 }), "its hull is 0"),
        ("skirmish", |world| _ = ship(world, 1).remove::<Hull>(), "needs Hull"),
        ("skirmish", |world| _ = ship(world, 1).remove::<Side>(), "a ship needs"),
        ("skirmish", |world| _ = ship(world, 1).insert(Terrain::Star), "cannot also be Terrain"),
        ("skirmish", |world| _ = world.spawn(Side::Player), "a ship needs"),
        ("skirmish", spawn_twin, "an id of its own"),
        ("skirmish", |world| _ = terrain(world).insert(Terrain::Colony), "no place in skirmish"),
        ("skirmish", |world| world.resource_mut::<Turn>().number = 9, "resources"),
        ("skirmish", |world| world.insert_resource(Dice::new(0)), "resources"),
        ("skirmish", |world| _ = world.remove_resource::<Turn>(), "resources"),
        ("duel", |world| _ = ship(world, 1).insert(Cloak::default()), "cannot have Cloak in duel"),
        ("patrol", |world| _ = ship(world, 1).insert(Energy { now: f64::NAN, max: 300.0 }), "energy is NaN"),
        ("patrol", |world| _ = world.remove_resource::<Voyage>(), "resources"),
    ];
    for (name, edit, reason) in cases {
        let mut game = Game::of(small(name), 1);
        let before = entities(&mut game.world);
        edit(&mut game.world);
        let refusal = game.record.adopt_edits(&mut game.world).expect_err(reason);
        assert!(refusal.0.contains(reason), "{refusal}");
        assert_eq!(entities(&mut game.world), before, "{reason}");
        assert_eq!(game.world.edited_snapshot().as_ref(), Ok(&game.record.present));
        assert_eq!(text_of(&game.played(10).record), text_of(&Game::of(small(name), 1).played(10).record));
    }
}

#[test]
fn the_player_and_the_weapon_being_asked_about_cannot_be_removed() {
    let mut game = Game::of(small("skirmish"), 1);
    game.order(Order::Pass);
    ship(&mut game.world, 0).remove::<QuantumTorpedo>();
    assert!(game.record.adopt_edits(&mut game.world).unwrap_err().0.contains("torpedo"));
    ship(&mut game.world, 0).despawn();
    assert!(game.record.adopt_edits(&mut game.world).unwrap_err().0.contains("the player's"));
    assert_eq!(game.world.snapshot(), game.record.present);
}

#[test]
fn an_edit_in_mid_turn_is_undone_and_the_order_goes_on() {
    let warp = Order::Patrol(crate::rules::patrol::PatrolOrder::Warp([4, 5].into()));
    let (mut game, mut undisturbed) = (Game::of(small("patrol"), 1), Game::of(small("patrol"), 1));
    undisturbed.order(warp);
    game.record.accept(warp, &mut game.world).unwrap();
    while game.record.is_mid_turn() {
        ship(&mut game.world, 1).despawn();
        assert!(game.record.adopt_edits(&mut game.world).unwrap_err().0.contains("middle of a turn"));
        game.record.advance(&mut game.world);
    }
    assert_eq!(text_of(&game.record), text_of(&undisturbed.record));
}

#[test]
fn terrain_is_laid_and_cleared_as_part_of_the_game() {
    for name in ["skirmish", "patrol", "engagement"] {
        let mut game = Game::of(small(name), 1);
        let scene = game.record.scene();
        let free =
            scene.bounds().sectors().find(|&at| scene.ship_at(at).is_none() && scene.terrain_at(at).is_none()).unwrap();
        let old = scene.terrain_here().next().unwrap().at;
        let change = |scene: &mut crate::rules::Scene| {
            scene.set_terrain(scene.quadrant(), free, Some(Terrain::Star));
            scene.set_terrain(scene.quadrant(), old, None);
        };
        assert_eq!(game.record.edit(&mut game.world, change).unwrap().len(), 2);
        assert_eq!([free, old].map(|at| game.world.scene().terrain_at(at)), [Some(Terrain::Star), None]);
        assert_survives_saving(Game::resumed(game.record));
    }
}

#[test]
fn a_refused_removal_leaves_every_ship_its_entity() {
    let mut game = Game::of(small("skirmish"), 1);
    let before = entities(&mut game.world);
    let refusal = game.record.edit(&mut game.world, |scene| drop(scene.ships.remove(0))).unwrap_err();
    assert!(refusal.0.contains("the player's"));
    game.record.edit(&mut game.world, |scene| drop(scene.ships.pop())).unwrap();
    assert_eq!(entities(&mut game.world), before[..before.len() - 1]);
}
