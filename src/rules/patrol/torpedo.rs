//! Photon torpedoes: courses, tracks, and what they run into.

use std::f64::consts::{FRAC_PI_4, TAU};

use bevy_ecs::prelude::*;

use super::ship::{Enterprise, GalaxyQuery};
use super::{Course, CurrentCommand, Flight, FlightEnd, Incident, Obstacle, PatrolEvent, PatrolOrder, Point, Voyage};
use crate::rules::{Bounds, Cause, Dice, Event, EventBuffer, Harm, Sector, Terrain, Weapon};

pub const DODGE_CHANCE: f64 = 0.1;
const ABSORB_CHANCE: f64 = 0.5;
const MAX_STEPS: u32 = 4000;

impl Course {
    pub fn between(from: Sector, to: Sector) -> Self {
        let angle = libm::atan2(f64::from(from.row - to.row), f64::from(to.col - from.col));
        Self(1.0 + if angle < 0.0 { angle + TAU } else { angle } / FRAC_PI_4)
    }

    fn angle(self) -> f64 {
        (self.0 - 1.0) * FRAC_PI_4
    }

    /// Rows down and columns right after going this far, to the nearest whole ones.
    pub(super) fn whole_offset(self, distance: f64) -> (i32, i32) {
        let [rows, cols] = heading(self.angle());
        (libm::round(rows * distance) as i32, libm::round(cols * distance) as i32)
    }
}

fn heading(angle: f64) -> Point {
    [-libm::sin(angle), libm::cos(angle)]
}

struct Torpedo {
    position: Point,
    heading: Point,
    steps: u32,
}

impl Torpedo {
    fn launch(from: Sector, course: Course) -> Self {
        Self {
            position: [f64::from(from.row) + 0.5, f64::from(from.col) + 0.5],
            heading: heading(course.angle()),
            steps: 0,
        }
    }

    fn sector(&self) -> Sector {
        Sector::new(libm::floor(self.position[0]) as i32, libm::floor(self.position[1]) as i32)
    }

    /// Flies on until it enters another sector of the quadrant.
    fn enter_next(&mut self) -> Result<Sector, FlightEnd> {
        let left = self.sector();
        while self.sector() == left {
            if self.steps == MAX_STEPS {
                return Err(FlightEnd::Spent);
            }
            self.steps += 1;
            self.position = [self.position[0] + self.heading[0], self.position[1] + self.heading[1]];
        }
        Some(self.sector()).filter(|&at| Bounds::PATROL.contains(at)).ok_or(FlightEnd::Missed)
    }
}

/// The sectors that a torpedo would enter if nothing were in its way.
pub fn clear_track(from: Sector, course: Course) -> impl Iterator<Item = Sector> {
    let mut torpedo = Torpedo::launch(from, course);
    std::iter::from_fn(move || torpedo.enter_next().ok()).fuse()
}

pub(in crate::rules) fn fly(
    from: Sector,
    course: Course,
    obstacle_at: impl Fn(Sector) -> Option<Obstacle>,
    dice: &mut Dice,
) -> Flight {
    let mut torpedo = Torpedo::launch(from, course);
    let (mut track, mut path, mut incidents) = (Vec::new(), vec![torpedo.position], Vec::new());
    let end = loop {
        let at = match torpedo.enter_next() {
            Ok(at) => at,
            Err(end) => break end,
        };
        track.push(at);
        match obstacle_at(at) {
            Some(Obstacle::Klingon) if dice.chance(DODGE_CHANCE) => incidents.push((at, Incident::Dodged)),
            Some(Obstacle::Klingon) => break FlightEnd::Klingon,
            Some(Obstacle::Star) if dice.chance(ABSORB_CHANCE) => break FlightEnd::Absorbed,
            Some(Obstacle::Star) => {
                torpedo.heading = heading(dice.fraction() * TAU);
                path.push(torpedo.position);
                incidents.push((at, Incident::Deflected));
            }
            Some(Obstacle::Starbase) => break FlightEnd::Starbase,
            None if at == from => incidents.push((at, Incident::CameBack)),
            None => {}
        }
    };
    path.push(torpedo.position);
    let count = |kind| incidents.iter().filter(|(_, incident)| *incident == kind).count() as u32;
    Flight {
        course,
        track,
        dodges: count(Incident::Dodged),
        deflections: count(Incident::Deflected),
        end,
        path,
        incidents,
    }
}

pub(super) fn fire(
    mut commands: Commands,
    current: Res<CurrentCommand>,
    mut ship: Single<Enterprise>,
    mut galaxy: GalaxyQuery,
    mut voyage: ResMut<Voyage>,
    mut dice: ResMut<Dice>,
    mut events: ResMut<EventBuffer>,
) {
    let Some(PatrolOrder::Torpedo(course)) = current.order else { return };
    let quadrant = *ship.quadrant;
    let obstacles = galaxy.obstacles_in(quadrant);
    let flight = fly(*ship.at, course, |at| Obstacle::among(&obstacles, at), &mut dice);
    let (end, last) = (flight.end, flight.track.last().copied());
    ship.torpedoes.now -= 1;
    events.push(PatrolEvent::Torpedo(Box::new(flight)));

    match (end, last) {
        (FlightEnd::Klingon, Some(at)) => {
            for klingon in galaxy.klingons_in(quadrant).iter().filter(|klingon| *klingon.at == at) {
                let harm = Harm::Energy { amount: klingon.energy.now };
                events.push(Event::Hit {
                    attacker: Some(*ship.id),
                    target: *klingon.id,
                    at,
                    weapon: Weapon::Torpedo,
                    harm,
                });
                klingon.remove(Cause::Weapon, &mut commands, &mut voyage, &mut events);
            }
        }
        (FlightEnd::Starbase, Some(at)) => {
            let bases = galaxy.terrain.iter().filter(|(_, kind, ..)| **kind == Terrain::Starbase);
            let (lost, left): (Vec<_>, Vec<_>) =
                bases.partition(|(_, _, other, sector)| (**other, **sector) == (quadrant, at));
            lost.iter().for_each(|(base, ..)| commands.entity(*base).despawn());
            voyage.tally.count_starbase();
            events.push(PatrolEvent::StarbaseDestroyed { quadrant, at, left: left.len() as u32 });
            if !left.iter().any(|(_, _, other, sector)| **other == quadrant && sector.is_adjacent_to(*ship.at)) {
                ship.undock(&mut commands, &mut events);
            }
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    // No seed deflects a torpedo this often, so it starts near its limit.
    #[test]
    fn a_torpedo_is_spent_at_its_four_thousandth_step() {
        let mut torpedo = Torpedo { steps: 3997, ..Torpedo::launch(Sector::new(4, 1), Course(1.0)) };
        let flight = [(); 4].map(|()| torpedo.enter_next());
        assert_eq!(flight[..3], [2, 3, 4].map(|col| Ok(Sector::new(4, col))));
        assert_eq!(flight[3], Err(FlightEnd::Spent));
    }
}
