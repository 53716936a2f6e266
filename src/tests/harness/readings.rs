//! Ways to ask a game where things stand, and what came of the last order.

use super::Game;
use crate::rules::patrol::{Flight, PatrolEvent, Score, ShipSystem, Voyage};
use crate::rules::{Cause, Ending, Event, Harm, Parts, Prompt, Ship, ShipId, View, Weapon};
use crate::tests::plan::At;
use crate::words::Tone;

impl Game {
    pub fn view(&self) -> View {
        View::of(self.scene.clone())
    }

    pub fn prompt(&self) -> Option<Prompt> {
        self.scene.turn.awaiting
    }

    pub fn ending(&self) -> Option<Ending> {
        self.scene.turn.ending
    }

    pub fn is_alive(&self, id: u32) -> bool {
        self.scene.ship(ShipId(id)).is_some()
    }

    pub fn is_seen(&self, id: u32) -> bool {
        self.view().ship(ShipId(id)).is_some()
    }

    #[track_caller]
    pub fn ship(&self, id: u32) -> &Ship {
        self.scene.ship(ShipId(id)).expect("the ship is alive")
    }

    #[track_caller]
    pub fn at(&self, id: u32) -> At {
        self.ship(id).at.into()
    }

    #[track_caller]
    pub fn shields_and_hull(&self, id: u32) -> (u32, u32) {
        let parts = &self.ship(id).parts;
        (parts.shields_now(), parts.hull_now())
    }

    /// Who hit with what, in order. A mine has no attacker, and is left out.
    pub fn shots(&self) -> Vec<(u32, Weapon)> {
        let shot = |event: &Event| match *event {
            Event::Hit { attacker: Some(attacker), weapon, .. } => Some((attacker.0, weapon)),
            _ => None,
        };
        self.events.iter().filter_map(shot).collect()
    }

    pub fn harms_to(&self, id: u32) -> Vec<(Weapon, Harm)> {
        let harm = |event: &Event| match *event {
            Event::Hit { target, weapon, harm, .. } if target.0 == id => Some((weapon, harm)),
            _ => None,
        };
        self.events.iter().filter_map(harm).collect()
    }

    pub fn rolls_at(&self, id: u32) -> Vec<u32> {
        let roll = |(_, harm)| if let Harm::Layers { rolled, .. } = harm { rolled } else { None };
        self.harms_to(id).into_iter().filter_map(roll).collect()
    }

    pub fn fate_of(&self, id: u32) -> Option<Cause> {
        self.events.iter().find_map(|event| match *event {
            Event::Destroyed { ship, cause, .. } if ship.0 == id => Some(cause),
            _ => None,
        })
    }

    pub fn debug_lines(&self) -> Vec<&str> {
        self.log.iter().filter(|line| line.tone == Tone::Debug).map(|line| line.text.as_str()).collect()
    }

    #[track_caller]
    pub fn assert_logged(&self, words: &str) {
        assert!(self.log.iter().any(|line| line.text.contains(words)), "no {words:?} in {:#?}", self.log);
    }
}

/// Readings for Patrol.
impl Game {
    #[track_caller]
    pub fn enterprise(&self) -> &Parts {
        &self.ship(0).parts
    }

    #[track_caller]
    pub fn energy(&self, id: u32) -> f64 {
        self.ship(id).parts.total_energy()
    }

    pub fn voyage(&self) -> &Voyage {
        self.scene.voyage.as_ref().unwrap()
    }

    pub fn time_used(&self) -> f64 {
        self.voyage().used.0
    }

    pub fn score(&self) -> f64 {
        Score::of(&self.scene).unwrap().total()
    }

    pub fn repair_time(&self, system: ShipSystem) -> Option<f64> {
        self.enterprise().damaged_systems.as_ref()?.time_to_repair(system).map(|time| time.0)
    }

    /// The size of the first hit on a ship by this weapon.
    pub fn hit_on(&self, id: u32, by: Weapon) -> Option<f64> {
        self.harms_to(id).into_iter().find_map(|harm| match harm {
            (weapon, Harm::Energy { amount }) if weapon == by => Some(amount),
            _ => None,
        })
    }

    /// How many shots the Klingons took, hit or miss.
    pub fn shots_taken(&self) -> usize {
        let misses = self.events.iter().filter(|event| matches!(event, Event::Missed { .. })).count();
        misses + self.shots().iter().filter(|(attacker, _)| *attacker != 0).count()
    }

    #[track_caller]
    pub fn flight(&self) -> &Flight {
        let flight = self.events.iter().find_map(|event| {
            if let Event::Patrol(PatrolEvent::Torpedo(flight)) = event { Some(flight) } else { None }
        });
        flight.expect("a torpedo was fired")
    }
}
