//! Where the computer's ships may go next, for the debug overlay. This alone reads the whole truth.

use super::board;
use crate::rules::hunt::{Hunter, Manner, Pursuit};
use crate::rules::{Dice, Occupancy, Scene, Sector, Ship, ShipId, Side, Tactic, Terrain};

/// Each computer ship's choices if the ships moved now. A hunter's depend on where those before it
/// go, so where they have a choice, one is supposed.
pub fn intentions(scene: &Scene) -> Vec<(ShipId, Vec<Sector>)> {
    let anchored = scene.ships_here().filter(|ship| ship.parts.tactic == Some(Tactic::Hold)).map(|ship| ship.at);
    let walls = Occupancy::new(scene.bounds(), board::obstacles(scene).chain(anchored));
    let quarry = |side: Side| -> Vec<Sector> {
        scene.ships_here().filter(|ship| ship.side == side).filter_map(|ship| known_position(scene, ship)).collect()
    };
    let prey = Some(quarry(Side::Ally)).filter(|allies| !allies.is_empty()).unwrap_or_else(|| quarry(Side::Player));
    let [mut hunt, mut raid, mut convoy] = [quarry(Side::Player), prey, board::all(scene, Terrain::Beacon)]
        .map(|goals| Pursuit::new(goals, walls.clone()));

    let (mut board, mut dice) = (board::occupied(scene), Dice::new(0));
    let intention = |ship: &Ship| {
        let (at, range) = (ship.at, ship.parts.range());
        let pursuit = match ship.parts.tactic.unwrap_or_default() {
            Tactic::Hunt => hunt.as_mut(),
            Tactic::Raid => raid.as_mut(),
            Tactic::Convoy if convoy.is_some() => convoy.as_mut(),
            Tactic::Convoy | Tactic::Hold => return (ship.id, vec![at]),
            Tactic::Wander => None,
        };
        let Some(pursuit) = pursuit else {
            return (ship.id, scene.bounds().within(at, range).filter(|&to| to == at || board.is_free(to)).collect());
        };
        let hunter = Hunter { at, range, manner: Manner::of(ship.parts.cloak.is_some(), range) };
        let choices = pursuit.choices(hunter, &board);
        let to = pursuit.advance(hunter, &board, &mut dice);
        board.release(at);
        board.take(to);
        (ship.id, choices)
    };
    scene.ships_here().filter(|ship| ship.side != Side::Player).map(intention).collect()
}

fn known_position(scene: &Scene, ship: &Ship) -> Option<Sector> {
    let in_fog = scene.terrain_at(ship.at) == Some(Terrain::Nebula)
        && !scene.enemies().any(|enemy| enemy.at.is_adjacent_to(ship.at));
    if ship.parts.is_cloaked() || in_fog { ship.parts.last_seen.map(|seen| seen.at) } else { Some(ship.at) }
}
