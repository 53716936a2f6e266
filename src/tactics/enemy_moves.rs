//! Where the computer's ships may go next, for the debug overlay. This alone reads the whole truth.

use std::rc::Rc;

use crate::rules::classic::hunt::{Hunter, Routes};
use crate::rules::classic::pursuit::{Choices, Mover, Pursuits};
use crate::rules::classic::sight::Cover;
use crate::rules::{Dice, Occupancy, Scene, Sector, Ship, ShipId, Side, Terrain};

/// Each computer ship's choices if the ships moved now. A hunter's depend on where those before it
/// go, so where they have a choice, one is supposed.
pub fn intentions(scene: &Scene) -> Vec<(ShipId, Vec<Sector>)> {
    let terrain = |is_wanted: fn(Terrain) -> bool| {
        scene.terrain_here().filter(move |feature| is_wanted(feature.kind)).map(|feature| feature.at)
    };
    let blocked_by = |ships: Vec<Sector>| Occupancy::new(scene.bounds(), terrain(Terrain::blocks).chain(ships));
    let movers: Vec<_> = scene.ships_here().map(|ship| mover(scene, ship)).collect();
    let mut pursuits = Pursuits::plan(
        &movers,
        || terrain(|kind| kind == Terrain::Beacon).collect(),
        |_, goals, anchored| Rc::new(Routes::round(&blocked_by(anchored)).to(goals, usize::MAX)),
    );

    let (mut board, mut dice) = (blocked_by(scene.ships_here().map(|ship| ship.at).collect()), Dice::new(0));
    let intention = |(ship, mover): (&Ship, &Mover)| {
        let in_range = scene.bounds().within(ship.at, mover.hunter.range);
        let sectors = match pursuits.choices(mover, |to| board.is_free(to)) {
            Choices::Stay => vec![ship.at],
            Choices::Anywhere => in_range.filter(|&to| to == ship.at || board.is_free(to)).collect(),
            Choices::Among(best) => {
                let to = dice.pick(&best).unwrap_or(ship.at);
                pursuits.record_move(mover, to);
                board.release(ship.at);
                board.take(to);
                best
            }
        };
        (ship.id, sectors)
    };
    scene.ships_here().zip(&movers).filter(|(ship, _)| ship.side != Side::Player).map(intention).collect()
}

fn mover(scene: &Scene, ship: &Ship) -> Mover {
    let cover =
        Cover { is_cloaked: ship.parts.is_cloaked(), is_obscured: scene.terrain_at(ship.at) == Some(Terrain::Nebula) };
    let ships = scene.ships_here().map(|other| (other.side, other.at));
    Mover {
        side: ship.side,
        tactic: ship.parts.tactic.unwrap_or_default(),
        hunter: Hunter::of(ship.at, &ship.parts),
        known_at: cover.known_place(ship.side, ship.at, ship.parts.last_seen, ships),
    }
}
