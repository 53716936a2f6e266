//! Deals a scenario's opening position from a seed.

use super::{Setup, ShipPlan, galaxy};
use crate::rules::{
    Dice, Feature, Hull, Mission, Occupancy, Reinforcement, Rules, Scene, Sector, Ship, ShipId, Side, Snapshot,
    Switches, Turn,
};

impl Setup {
    /// The game before its first phase has run.
    pub fn opening(&self) -> Snapshot {
        let scenario = &self.scenario;
        let mut dice = Dice::new(self.seed);
        let mut scene = Scene {
            galaxy: scenario.galaxy,
            turn: Turn::first(scenario.rules()),
            switches: Switches::default(),
            mission: Mission {
                objective: scenario.objective,
                last_turn: scenario.last_turn,
                allies: scenario.ships.iter().filter(|ship| ship.side == Side::Ally).count(),
                reinforcements: Vec::new(),
            },
            voyage: None,
            ships: Vec::new(),
            terrain: Vec::new(),
        };
        match scenario.rules() {
            Rules::Patrol => galaxy::populate(self, &mut scene, &mut dice),
            Rules::Skirmish | Rules::Duel => self.populate_board(&mut scene, &mut dice),
        }
        Snapshot { scene, dice }
    }

    fn populate_board(&self, scene: &mut Scene, dice: &mut Dice) {
        let (ships, terrain, bounds) = (&self.scenario.ships, &self.scenario.terrain, scene.bounds());
        let present = ships.iter().filter(|plan| plan.arrives.is_none()).map(|plan| plan.place);
        let mut board =
            Occupancy::new(bounds, present.chain(terrain.iter().map(|plan| plan.place)).filter_map(|place| place.at));
        let mut settle = |at: Option<Sector>, dice: &mut Dice| {
            let at = at.or_else(|| dice.free_sector(&board)).expect("validation made sure that there is room");
            board.take(at);
            at
        };
        scene.terrain = terrain
            .iter()
            .map(|plan| Feature { quadrant: None, at: settle(plan.place.at, dice), kind: plan.kind })
            .collect();
        scene.terrain.sort_unstable();

        for (plan, id) in ships.iter().zip(0..) {
            match plan.arrives {
                None => scene.ships.push(self.launch(plan, id, settle(plan.place.at, dice))),
                Some(turn) => {
                    let anywhere = || {
                        Sector::new(dice.between(bounds.first, bounds.last), dice.between(bounds.first, bounds.last))
                    };
                    let ship = self.launch(plan, id, plan.place.at.unwrap_or_else(anywhere));
                    scene.mission.reinforcements.push(Reinforcement { turn, ship });
                }
            }
        }
    }

    pub(super) fn launch(&self, plan: &ShipPlan, id: u32, at: Sector) -> Ship {
        let mut parts = plan.parts.clone();
        if let (Side::Enemy, Rules::Duel, Some(hull)) = (plan.side, self.scenario.rules(), self.options.enemy_hull) {
            parts.hull = Some(Hull { now: hull, max: hull });
        }
        Ship { id: ShipId(id), class: plan.class, side: plan.side, at, parts }
    }
}
