//! A finished game looked back on: how each side's strength went, and how kind the dice were.

mod luck;

pub use luck::Luck;
use luck::Tally;

use crate::rules::{Event, Scene, Ship, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// At most four.
    pub series: Vec<Series>,
    /// None if no dice were rolled that could have gone either way.
    pub luck: Option<Luck>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub label: String,
    pub side: Side,
    /// The turn or stardate, and the percentage of full strength at its end.
    pub points: Vec<[f64; 2]>,
}

/// What a line of the chart measures on each ship of a side: what it has, and what it can have.
struct Gauge {
    label: &'static str,
    side: Side,
    read: fn(&Ship) -> [f64; 2],
}

const BATTLE: [Gauge; 4] = [
    Gauge { label: "Your hull", side: Side::Player, read: hull },
    Gauge { label: "Your shields", side: Side::Player, read: shields },
    Gauge { label: "Allied hull", side: Side::Ally, read: hull },
    Gauge { label: "Enemy hull", side: Side::Enemy, read: hull },
];

const PATROL: [Gauge; 3] = [
    Gauge { label: "Energy", side: Side::Player, read: energy },
    Gauge { label: "Torpedoes", side: Side::Player, read: torpedoes },
    Gauge { label: "Klingons left", side: Side::Enemy, read: |_| [1.0, 1.0] },
];

pub fn of<'a>(opening: &Scene, events: impl Iterator<Item = &'a Event>) -> Review {
    let gauges: &[Gauge] = if opening.voyage.is_some() { &PATROL } else { &BATTLE };
    let mut lines: Vec<_> = gauges.iter().map(|gauge| (gauge, gauge.total(opening)[1], Vec::new())).collect();
    lines.retain(|(_, full, _)| *full > 0.0);
    let mut plot = |scene: &Scene, turn: u32| {
        let time = scene.voyage.as_ref().map_or(turn.into(), |voyage| voyage.used.0);
        for (gauge, full, points) in &mut lines {
            let point = [time, (100.0 * gauge.total(scene)[0] / *full).min(100.0)];
            if points.last() != Some(&point) {
                points.push(point);
            }
        }
    };

    let (mut scene, mut tally) = (opening.clone(), Tally::default());
    plot(&scene, scene.turn.number.saturating_sub(1));
    for event in events {
        if let Event::Turn { .. } = event {
            plot(&scene, scene.turn.number);
        }
        tally.note(event, &scene);
        scene.apply(event);
    }
    plot(&scene, scene.turn.number);
    let series =
        lines.into_iter().map(|(gauge, _, points)| Series { label: gauge.label.into(), side: gauge.side, points });
    Review { series: series.collect(), luck: tally.luck() }
}

impl Gauge {
    /// Ships still to come count from the start, so that the enemy's line never jumps up.
    fn total(&self, scene: &Scene) -> [f64; 2] {
        let ships = scene.ships.iter().chain(scene.mission.reinforcements.iter().map(|wave| &wave.ship));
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
