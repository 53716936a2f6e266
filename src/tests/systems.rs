//! A battle and a War's map are entities, and each of their systems says truly what it writes.

use bevy_ecs::prelude::*;

use super::harness::Game;
use crate::rules::{FittedTo, Fitting, GameWorld, Hull, Item, Rules, ShipId, SystemAccess, bare_world};

fn writers(rules: Rules, component: &str) -> Vec<String> {
    let systems = SystemAccess::all_of(rules, &mut bare_world()).into_iter();
    systems.filter(|system| system.writes.iter().any(|name| name == component)).map(|system| system.name).collect()
}

#[test]
fn the_systems_of_a_battle_differ_in_what_they_write() {
    let effects = ["arrive", "obey", "fire", "run_items"];
    assert_eq!(writers(Rules::Engagement, "Hull"), effects);
    assert_eq!(writers(Rules::Engagement, "Sector"), ["arrive", "move_and_aim", "obey", "fire", "run_items"]);
    assert_eq!(writers(Rules::Engagement, "Shields"), ["arrive", "obey", "fire", "regenerate_shields", "run_items"]);
    assert_eq!(writers(Rules::Engagement, "Towing"), ["obey", "recover"]);
    assert_eq!(writers(Rules::Engagement, "Dice"), ["move_and_aim"]);
}

#[test]
fn the_systems_of_the_map_differ_in_what_they_write() {
    assert_eq!(writers(Rules::War, "Supernova"), ["announce_supernova"]);
    assert_eq!(writers(Rules::War, "Front"), ["settle_battle", "gather_for_last_stand", "launch_fleets"]);
    assert_eq!(writers(Rules::War, "Fitting"), ["choose_rewards", "choose_rewards", "dock"]);
    assert!(!writers(Rules::War, "Hull").contains(&"move_fleets".into()));
}

fn items_on(world: &mut World) -> Vec<(&'static str, u32)> {
    let mut fitted = world.query::<(&Fitting, &FittedTo)>();
    let mut items: Vec<_> = fitted
        .iter(world)
        .map(|(fitting, ship)| (fitting.item.key(), world.get::<ShipId>(ship.0).unwrap().0))
        .collect();
    items.sort_unstable();
    items
}

#[test]
fn an_item_is_an_entity_that_goes_and_comes_back_with_its_ship() {
    let source = "rules = 'engagement'\nship = [{ class = 'federation', player = true, at = [3, 3], add = ['cloak', 'twin_tractor'] }, \
        { class = 'sphere', at = [3, 4], hull = 1, tactic = 'hold' }, { class = 'klingon', at = [0, 0] }]";
    let (mut game, all) = (Game::from_source(source, 1), [("cloak", 0), ("holding_beam", 1), ("twin_tractor", 0)]);
    assert_eq!(items_on(&mut game.world), all);
    assert_eq!(items_on(&mut game.play("phasers e").world), [all[0], all[2]]);
    assert_eq!(items_on(&mut game.play("undo").world), all);

    let mut ships = game.world.query_filtered::<Entity, With<Hull>>();
    let before: Vec<_> = ships.iter(&game.world).collect();
    let remove = |scene: &mut crate::rules::Scene| scene.ships[0].parts.remove(Item::named("cloak").unwrap());
    game.record.edit(&mut game.world, remove).unwrap();
    assert_eq!(items_on(&mut game.world), all[1..]);
    assert!(before.iter().all(|&ship| game.world.get::<Hull>(ship).is_some()), "ships keep their entities");
    game.world.unload();
    assert_eq!(items_on(&mut game.world), []);
}
