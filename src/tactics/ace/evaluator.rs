//! What a position in the model is worth. One unit is about one easy kill.

use super::fire::Spent;
use super::model::{MOST_SHIPS, Model, PLAYER, Position, ShipState};
use crate::rules::classic::hunt::Routes;
use crate::rules::{Objective, Side, Tactic, View};

/// What the game itself is worth at first. It falls as turns pass, so that no stand-off lasts.
const STAKE: f64 = 40.0;
const TURNS_TO_HALVE_STAKE: f64 = 80.0;
const KILL: f64 = 1.2;
const TURN_OF_FIRE: f64 = 0.5;
const WHOLE_HULL: f64 = 4.0;
const WHOLE_SHIELDS: f64 = 2.0;
const MOVE_TO_BEACON: f64 = 0.3;
const MOVE_OFF_THE_TRAIL: f64 = 0.3;
const VICTORY: f64 = 3.0;

pub struct Evaluator {
    objective: Objective,
    last_turn: Option<u32>,
    /// Whether destroying the model's enemies leaves none at all.
    sees_all_enemies: bool,
    stake: f64,
    /// What each enemy is worth for each turn of fire that it still needs.
    bounties: [f64; MOST_SHIPS],
    /// The way to each enemy that will not come by itself.
    approaches: Vec<Option<Routes>>,
    opening: Position,
    baseline: f64,
}

/// A position's worth, and whether the game ends there.
#[derive(Clone, Copy)]
pub struct Evaluation {
    pub value: f64,
    pub is_final: bool,
}

impl Evaluator {
    pub fn new(view: &View, model: &Model, opening: &Position) -> Self {
        let enemies = view.enemies_remaining();
        let lateness = f64::from(view.turn().number) / TURNS_TO_HALVE_STAKE;
        let has_obstacles = view.terrain().iter().any(|feature| feature.kind.blocks());
        let approaches = model.profiles.iter().zip(&opening.states).map(|(profile, state)| {
            let is_needed = has_obstacles && profile.side == Side::Enemy && !profile.tactic.chases();
            is_needed.then(|| model.map.ground.clone().to(&[state.at], usize::MAX))
        });
        let mut evaluator = Self {
            objective: view.mission().objective,
            last_turn: view.mission().last_turn,
            sees_all_enemies: model.on_side(Side::Enemy, opening).count() == enemies,
            stake: (STAKE / (1.0 + lateness * lateness)).max(2.0 * WHOLE_HULL),
            bounties: [0.0; MOST_SHIPS],
            approaches: approaches.collect(),
            opening: *opening,
            baseline: 0.0,
        };
        for foe in model.on_side(Side::Enemy, opening) {
            let work = evaluator.work(model, foe, &opening.states[foe]);
            let worth = KILL + TURN_OF_FIRE * work;
            let bounty = match (evaluator.objective, model.profiles[foe].tactic.chases()) {
                (Objective::Destroy, _) => worth + 1.25 * evaluator.toll(model, foe) * (1.0 + lateness),
                (Objective::Defend, true) => worth,
                (_, true) => worth / 2.0,
                (_, false) => worth / 10.0,
            };
            evaluator.bounties[foe] = bounty / work;
        }
        evaluator.baseline = evaluator.standing(model, opening);
        evaluator
    }

    pub fn evaluate(&self, model: &Model, position: &Position) -> Evaluation {
        let player = &position.states[PLAYER];
        let mut survival = player.presence;
        let mut allies = (0..model.profiles.len()).filter(|&ship| model.profiles[ship].side == Side::Ally);
        if self.objective == Objective::Defend {
            survival *= allies.clone().map(|ally| position.states[ally].presence).product::<f64>();
        }
        let to_beacon = |ship: usize| model.map.to_beacon.as_ref()?.moves_from(position.states[ship].at);
        let turns_left = self.last_turn.map(|last| f64::from(last) - f64::from(position.turn));
        let time_is_up = turns_left.is_some_and(|left| left <= 0.0);
        let is_cleared = self.sees_all_enemies && model.on_side(Side::Enemy, position).next().is_none();
        let is_won = match self.objective {
            Objective::Reach => to_beacon(PLAYER) == Some(0),
            Objective::Survive => is_cleared || time_is_up,
            Objective::Defend => is_cleared || time_is_up || allies.all(|ally| to_beacon(ally) == Some(0)),
            _ => is_cleared,
        };
        let gain = self.standing(model, position) - self.baseline;
        let worth = (self.stake + gain).max(1.0 / (2.0 + gain.abs()));
        if is_won {
            return Evaluation { value: survival * (worth + VICTORY), is_final: true };
        }
        let in_time = turns_left.map_or(1.0, |left| match self.objective {
            Objective::Reach => chance_in_time(left - turns_to(to_beacon(PLAYER), model) + 1.0),
            Objective::Destroy => {
                let work = |foe| self.work(model, foe, &position.states[foe]) + position.states[foe].presence;
                let moves = self.nearest_foe(model, position).unwrap_or(0);
                chance_in_time(
                    (left - f64::from(moves) - model.on_side(Side::Enemy, position).map(work).sum::<f64>()) / 2.0,
                )
            }
            _ => 1.0,
        });
        Evaluation { value: survival * in_time * worth, is_final: time_is_up }
    }

    /// Everything but the risk of losing outright.
    fn standing(&self, model: &Model, position: &Position) -> f64 {
        let (mut standing, at) = (0.0, position.states[PLAYER].at);
        for (ship, (profile, state)) in model.profiles.iter().zip(&position.states).enumerate() {
            if profile.side == Side::Enemy {
                standing -= self.bounties[ship] * self.work(model, ship, state);
                continue;
            }
            let drained = if profile.full_shields > 0.0 { 1.0 - state.shields / profile.full_shields } else { 0.0 };
            let holed = 1.0 - state.hull / profile.full_hull;
            standing -= WHOLE_SHIELDS * drained * (0.2 + drained) + hull_worth(profile.repair) * holed;
            if let (PLAYER, Some(routes)) = (ship, &model.map.to_starbase) {
                standing -= WHOLE_HULL * holed * remoteness(routes.moves_from(at).unwrap_or(u32::MAX));
            }
        }
        let middle = f64::from(model.map.bounds.first + model.map.bounds.last) / 2.0;
        let off_centre = |place: i32| ((f64::from(place) - middle) / f64::from(model.map.bounds.size())).powi(2);
        let escort = model.on_side(Side::Ally, position).map(|ally| position.states[ally].at.steps_to(at)).min();
        let errand = match self.objective {
            Objective::Reach => {
                MOVE_TO_BEACON
                    * model.map.to_beacon.as_ref().and_then(|routes| routes.moves_from(at)).map_or(1e4, f64::from)
            }
            Objective::Destroy => self.nearest_foe(model, position).map_or(0.0, remoteness),
            Objective::Defend => escort.map_or(0.0, remoteness) * 2.0,
            _ => {
                let lead = position.trails[PLAYER].map_or(0, |trail| trail.steps_to(at)).min(4);
                off_centre(at.row) + off_centre(at.col) - MOVE_OFF_THE_TRAIL * f64::from(lead)
            }
        };
        // The edge is where a ship gets cornered, so it loses any tie.
        standing - errand - 0.002 * (off_centre(at.row) + off_centre(at.col))
    }

    fn nearest_foe(&self, model: &Model, position: &Position) -> Option<u32> {
        let at = position.states[PLAYER].at;
        let moves = |foe: usize| {
            let by_route = self.approaches[foe].as_ref().and_then(|routes| routes.moves_from(at));
            by_route.unwrap_or_else(|| position.states[foe].at.steps_to(at))
        };
        model.on_side(Side::Enemy, position).map(moves).min()
    }

    /// About how many turns of fire an enemy still needs.
    fn work(&self, model: &Model, foe: usize, state: &ShipState) -> f64 {
        let shot = model.shot_at(foe, &self.opening.states[foe]);
        state.presence * (0.6 + shot.needed_for(state.hull, state.shields) / shot.mean.max(1.0))
    }

    /// What fighting one enemy alone would cost even a rested ship. An enemy that has to be
    /// destroyed is worth more than this, or the ace would put off an unavoidable risk for ever.
    fn toll(&self, model: &Model, foe: usize) -> f64 {
        let (profile, own) = (&model.profiles[PLAYER], self.opening.states[PLAYER]);
        let can_repair = profile.repair > 0.0 || model.map.to_starbase.is_some();
        let mut duel = Position { states: Default::default(), ..self.opening };
        duel.states[PLAYER] = own;
        duel.states[foe] = ShipState { at: own.at.offset(0, 1), ..self.opening.states[foe] };
        let mut wear = 0.0;
        for _ in 0..12 {
            let player = &mut duel.states[PLAYER];
            if profile.regeneration > 0.0 {
                player.shields = profile.full_shields;
            }
            if can_repair {
                player.hull = profile.full_hull;
            }
            let before = *player;
            model.exchange(&mut duel, None, Spent::default());
            let after = &duel.states[PLAYER];
            if profile.repair == 0.0 {
                wear += WHOLE_HULL * (before.hull - after.hull) / profile.full_hull;
            }
            if profile.regeneration == 0.0 {
                wear += 2.0 * WHOLE_SHIELDS * (before.shields - after.shields) / profile.full_shields.max(1.0);
            }
            if !duel.states[foe].is_there() {
                break;
            }
        }
        // A hunter brings the fight by itself, so there is less need to pay the ace to seek it.
        let reluctance = if model.profiles[foe].tactic == Tactic::Hunt { 0.8 } else { 1.0 };
        reluctance * (self.stake * (1.0 / duel.states[PLAYER].presence.max(0.2) - 1.0) + wear)
    }
}

/// A hull that mends itself is cheap to spend.
fn hull_worth(repair: f64) -> f64 {
    if repair > 0.0 { WHOLE_HULL / 4.0 } else { WHOLE_HULL }
}

/// From 0 toward 1, so that no kill loses more by leaving the next enemy far off than it gains.
fn remoteness(moves: u32) -> f64 {
    f64::from(moves) / (f64::from(moves) + 8.0)
}

fn turns_to(moves: Option<u32>, model: &Model) -> f64 {
    moves.map_or(0.0, |moves| moves.div_ceil(model.profiles[PLAYER].range.max(1)).into())
}

/// A guess that rises with the turns to spare, and never quite reaches 0, so that haste always pays.
fn chance_in_time(to_spare: f64) -> f64 {
    if to_spare > 0.0 { 1.0 - 0.5 / (1.0 + to_spare).powi(2) } else { 0.5 / (1.0 - 2.0 * to_spare) }
}
