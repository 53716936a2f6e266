//! What stops a battle under the classic rules being won, even with the best of luck.

use super::routes::{Routes, lasting_obstacles};
use crate::rules::{Objective, Scene, Ship, Tactic, Terrain};
use crate::tactics::forecast::lethality::Shot;
use crate::tactics::sim::MOST_TURNS;
use crate::words::{count, ship_name};

/// `can_convoy` is whether the allies could all get to any beacons that there are.
pub(super) fn obstacle(scene: &Scene, can_convoy: bool) -> Option<String> {
    let (player, last_turn) = (scene.player()?, scene.mission.last_turn);
    let mut from_start = Routes::new(lasting_obstacles(scene), vec![player.at]);
    let moves = from_start.everywhere(player.parts.range());
    let too_slow = |task: String, turns: u32| {
        last_turn
            .filter(|&last| turns > last)
            .map(|last| format!("{task} takes at least {}, and the last turn is {last}", count(turns as usize, "turn")))
    };
    match scene.mission.objective {
        Objective::Survive => return None,
        Objective::Defend if last_turn.is_some() || can_convoy && scene.has_terrain(Terrain::Beacon) => return None,
        Objective::Reach => {
            let beacons = scene.terrain.iter().filter(|feature| feature.kind == Terrain::Beacon);
            let nearest = beacons.filter_map(|beacon| moves.get(&beacon.at)).min();
            return nearest.map_or(Some("you have no route to a beacon".into()), |&turns| {
                too_slow("reaching a beacon".into(), turns)
            });
        }
        _ => {}
    }

    let obstacles = lasting_obstacles(scene);
    let in_range =
        scene.bounds().sectors().filter(|at| at.neighbours().any(|next| moves.contains_key(&next))).collect();
    let (mut to_player, mut all_shots) = (Routes::new(obstacles.clone(), in_range), 0);
    let awaited = scene.mission.reinforcements.iter().filter(|wave| last_turn.is_none_or(|last| wave.turn <= last));
    for (enemy, arrives) in scene.enemies().map(|ship| (ship, 1)).chain(awaited.map(|wave| (&wave.ship, wave.turn))) {
        let (name, at) = (ship_name(enemy.class, &enemy.parts), obstacles.nearest_free(enemy.at)?);
        let first_shot = match enemy.parts.tactic {
            Some(Tactic::Hold) => {
                at.neighbours().filter_map(|next| moves.get(&next)).min().map(|&turns| turns.max(arrives))
            }
            _ => to_player.moves(at, enemy.parts.range()).map(|_| arrives),
        };
        let Some(first_shot) = first_shot else { return Some(format!("you have no route to {name}")) };
        let Some(shots) = fewest_shots(player, enemy, scene.has_terrain(Terrain::Nebula)) else {
            return Some(format!("your weapons cannot destroy {name}, even with the best roll for {MOST_TURNS} turns"));
        };
        all_shots += shots;
        if let Some(cause) = too_slow(format!("destroying {name}"), first_shot + shots - 1) {
            return Some(cause);
        }
    }
    too_slow("destroying every enemy".into(), all_shots)
}

/// With the highest roll each time, against all that it regains. In a nebula it might regain no shields.
fn fewest_shots(player: &Ship, enemy: &Ship, has_nebula: bool) -> Option<u32> {
    let (mut parts, mut left) = (enemy.parts.clone(), enemy.parts.layers());
    (1..=MOST_TURNS).find(|_| {
        left = Shot::between(player.id, &player.parts, &parts).leaves(left, |roll| roll.max);
        let is_destroyed = left.hull == 0;
        parts.borg_adaptation.iter_mut().for_each(|adaptation| adaptation.count_hit(player.id));
        if let Some((repair, hull)) = parts.auto_repair.zip(parts.hull) {
            left.hull = hull.max.min(left.hull + repair.hull);
        }
        if let Some((rate, shields)) = parts.shield_regeneration.zip(parts.shields).filter(|_| !has_nebula) {
            left.shields = shields.max.min(left.shields + rate.per_turn(shields));
        }
        is_destroyed
    })
}
