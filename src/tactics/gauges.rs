//! What the end screen's chart measures.

use crate::rules::{Scene, Ship, Side};

/// What a line of the chart measures on each ship of a side: what it has, and what it can have.
#[derive(Clone, Copy)]
pub(super) struct Gauge {
    pub label: &'static str,
    pub side: Side,
    read: fn(&Ship) -> [f64; 2],
}

pub(super) const BATTLE: [Gauge; 4] = [
    Gauge { label: "Your hull", side: Side::Player, read: hull },
    Gauge { label: "Your shields", side: Side::Player, read: shields },
    Gauge { label: "Allied hull", side: Side::Ally, read: hull },
    Gauge { label: "Enemy hull", side: Side::Enemy, read: hull },
];

pub(super) const PATROL: [Gauge; 3] = [
    Gauge { label: "Energy", side: Side::Player, read: energy },
    Gauge { label: "Torpedoes", side: Side::Player, read: torpedoes },
    Gauge { label: "Klingons left", side: Side::Enemy, read: |_| [1.0, 1.0] },
];

impl Gauge {
    /// Ships still to come count from the start, so that the enemy's line never jumps up.
    pub fn total(&self, scene: &Scene) -> [f64; 2] {
        let ships = scene.all_ships();
        let readings = ships.filter(|ship| ship.side == self.side).map(self.read);
        readings.fold([0.0; 2], |[now, full], [more, more_full]| [now + more, full + more_full])
    }
}

fn hull(ship: &Ship) -> [f64; 2] {
    ship.parts.hull.map_or([0; 2], |hull| [hull.now, hull.max]).map(f64::from)
}

fn shields(ship: &Ship) -> [f64; 2] {
    ship.parts.shields.map_or([0; 2], |shields| [shields.now, shields.max]).map(f64::from)
}

fn energy(ship: &Ship) -> [f64; 2] {
    ship.parts.energy.map_or([0.0; 2], |energy| [energy.now, energy.max])
}

fn torpedoes(ship: &Ship) -> [f64; 2] {
    ship.parts.photon_torpedoes.map_or([0; 2], |torpedoes| [torpedoes.now, torpedoes.max]).map(f64::from)
}
