//! Deals a scenario's opening position from a seed.

use super::{Setup, rule_set};
use crate::rules::{Dice, Mission, Scene, Side, Snapshot, Switches, Turn};

impl Setup {
    /// The game before its first phase has run.
    pub fn opening(&self) -> Snapshot {
        let scenario = &self.scenario;
        let mut dice = Dice::new(self.seed);
        let mut scene = Scene {
            content: scenario.content,
            galaxy: scenario.galaxy,
            turn: Turn::first(scenario.rules()),
            switches: Switches::default(),
            mission: Mission {
                objective: scenario.objective,
                last_turn: scenario.last_turn,
                allies: scenario.ships.iter().filter(|ship| ship.side == Side::Ally).count(),
                reinforcements: Vec::new(),
                hazard: scenario.hazard.clone(),
            },
            voyage: None,
            engagement: None,
            war: None,
            versus: None,
            ships: Vec::new(),
            terrain: Vec::new(),
        };
        (rule_set::of(scenario.rules()).populate)(self, &mut scene, &mut dice);
        Snapshot { scene, dice }
    }

    /// What sets a game with this opening apart from the scenario's others on the score tables.
    pub fn difficulty(&self, opening: &Scene) -> Option<String> {
        (rule_set::of(self.scenario.rules()).difficulty)(self, opening)
    }
}
