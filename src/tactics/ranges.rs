//! Where a ship can move and what it can fire at, for the inspector's overlay.

use crate::rules::engagement::{ActionKind, Position};
use crate::rules::{Direction, Scene, Sector, SectorSet, Shape, Ship, Side};

#[derive(Default)]
pub struct Ranges {
    pub moves: Vec<Sector>,
    /// From where it is, if nothing is in the way.
    pub shots: Vec<Sector>,
}

pub(super) fn in_battle(scene: &Scene, ship: &Ship) -> Ranges {
    let within = |range| scene.bounds().within(ship.at, range).filter(|&at| at != ship.at);
    let is_free = |&at: &Sector| scene.ship_at(at).is_none() && !scene.terrain_at(at).is_some_and(|kind| kind.blocks());
    let is_armed = ship.parts.beam.is_some() || ship.parts.quantum_torpedo.is_some();
    Ranges { moves: within(ship.parts.range()).filter(is_free).collect(), shots: within(u32::from(is_armed)).collect() }
}

pub(super) fn in_engagement(scene: &Scene, ship: &Ship) -> Ranges {
    let Some(position) = Position::of(scene) else { return Ranges::default() };
    let lines =
        |reach| Direction::ALL.map(|way| position.line(ship.at, way, reach)).into_iter().flat_map(SectorSet::iter);
    if ship.side == Side::Player {
        let travels = position.actions().filter(|action| action.kind().is_travel());
        let moves = travels.filter_map(|action| position.target(action).ok()).collect();
        return Ranges { moves, shots: lines(position.reach_of(ActionKind::Phasers)).collect() };
    }
    let Some(unit) = position.units().iter().find(|unit| unit.ship.id == ship.id) else { return Ranges::default() };
    let shots = unit.parts().attack.map_or_else(Vec::new, |attack| match attack.shape() {
        Shape::Area | Shape::Jump => scene.bounds().within(ship.at, attack.reach).filter(|&at| at != ship.at).collect(),
        Shape::Lob => lines(attack.reach)
            .filter(|at| unit.aims(Direction::N).iter().any(|aim| aim.distance == at.steps_to(ship.at)))
            .collect(),
        _ => lines(attack.reach).collect(),
    });
    Ranges { moves: position.reach(unit).iter().filter(|&at| at != ship.at).collect(), shots }
}
