//! What a position in the sketch is worth. One unit is about one easy kill.

use super::fire::Spent;
use super::sketch::{MOST_SHIPS, PLAYER, Piece, Position, Sketch};
use crate::rules::hunt::Routes;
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

pub struct Judge {
    objective: Objective,
    last_turn: Option<u32>,
    /// Whether destroying the sketch's enemies leaves none at all.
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
pub struct Verdict {
    pub value: f64,
    pub is_final: bool,
}

impl Judge {
    pub fn new(view: &View, sketch: &Sketch, opening: &Position) -> Self {
        let enemies = view.enemies().count() + view.contacts.len() + view.mission().reinforcements.len();
        let lateness = f64::from(view.turn().number) / TURNS_TO_HALVE_STAKE;
        let has_obstacles = view.terrain().iter().any(|feature| feature.kind.blocks());
        let approaches = sketch.roles.iter().zip(&opening.pieces).map(|(role, piece)| {
            let is_needed = has_obstacles && role.side == Side::Enemy && !role.tactic.chases();
            is_needed.then(|| sketch.map.ground.clone().to(&[piece.at], usize::MAX))
        });
        let mut judge = Self {
            objective: view.mission().objective,
            last_turn: view.mission().last_turn,
            sees_all_enemies: sketch.on_side(Side::Enemy, opening).count() == enemies,
            stake: (STAKE / (1.0 + lateness * lateness)).max(2.0 * WHOLE_HULL),
            bounties: [0.0; MOST_SHIPS],
            approaches: approaches.collect(),
            opening: *opening,
            baseline: 0.0,
        };
        for foe in sketch.on_side(Side::Enemy, opening) {
            let work = judge.work(sketch, foe, &opening.pieces[foe]);
            let worth = KILL + TURN_OF_FIRE * work;
            let bounty = match (judge.objective, sketch.roles[foe].tactic.chases()) {
                (Objective::Destroy, _) => worth + 1.25 * judge.toll(sketch, foe) * (1.0 + lateness),
                (Objective::Defend, true) => worth,
                (Objective::Reach | Objective::Survive, true) => worth / 2.0,
                (_, false) => worth / 10.0,
            };
            judge.bounties[foe] = bounty / work;
        }
        judge.baseline = judge.standing(sketch, opening);
        judge
    }

    pub fn verdict(&self, sketch: &Sketch, position: &Position) -> Verdict {
        let player = &position.pieces[PLAYER];
        let mut survival = player.presence;
        let mut allies = (0..sketch.roles.len()).filter(|&ship| sketch.roles[ship].side == Side::Ally);
        if self.objective == Objective::Defend {
            survival *= allies.clone().map(|ally| position.pieces[ally].presence).product::<f64>();
        }
        let to_beacon = |ship: usize| sketch.map.to_beacon.as_ref()?.moves_from(position.pieces[ship].at);
        let turns_left = self.last_turn.map(|last| f64::from(last) - f64::from(position.turn));
        let time_is_up = turns_left.is_some_and(|left| left <= 0.0);
        let is_cleared = self.sees_all_enemies && sketch.on_side(Side::Enemy, position).next().is_none();
        let is_won = match self.objective {
            Objective::Reach => to_beacon(PLAYER) == Some(0),
            Objective::Destroy => is_cleared,
            Objective::Survive => is_cleared || time_is_up,
            Objective::Defend => is_cleared || time_is_up || allies.all(|ally| to_beacon(ally) == Some(0)),
        };
        let gain = self.standing(sketch, position) - self.baseline;
        let worth = (self.stake + gain).max(1.0 / (2.0 + gain.abs()));
        if is_won {
            return Verdict { value: survival * (worth + VICTORY), is_final: true };
        }
        let in_time = turns_left.map_or(1.0, |left| match self.objective {
            Objective::Reach => chance_in_time(left - turns_to(to_beacon(PLAYER), sketch) + 1.0),
            Objective::Destroy => {
                let work = |foe| self.work(sketch, foe, &position.pieces[foe]) + position.pieces[foe].presence;
                let moves = self.nearest_foe(sketch, position).unwrap_or(0);
                chance_in_time(
                    (left - f64::from(moves) - sketch.on_side(Side::Enemy, position).map(work).sum::<f64>()) / 2.0,
                )
            }
            Objective::Survive | Objective::Defend => 1.0,
        });
        Verdict { value: survival * in_time * worth, is_final: time_is_up }
    }

    /// Everything but the risk of losing outright.
    fn standing(&self, sketch: &Sketch, position: &Position) -> f64 {
        let (mut standing, at) = (0.0, position.pieces[PLAYER].at);
        for (ship, (role, piece)) in sketch.roles.iter().zip(&position.pieces).enumerate() {
            if role.side == Side::Enemy {
                standing -= self.bounties[ship] * self.work(sketch, ship, piece);
                continue;
            }
            let drained = if role.full_shields > 0.0 { 1.0 - piece.shields / role.full_shields } else { 0.0 };
            let holed = 1.0 - piece.hull / role.full_hull;
            standing -= WHOLE_SHIELDS * drained * (0.2 + drained) + hull_worth(role.repair) * holed;
            if let (PLAYER, Some(routes)) = (ship, &sketch.map.to_starbase) {
                standing -= WHOLE_HULL * holed * remoteness(routes.moves_from(at).unwrap_or(u32::MAX));
            }
        }
        let middle = f64::from(sketch.map.bounds.first + sketch.map.bounds.last) / 2.0;
        let off_centre = |place: i32| ((f64::from(place) - middle) / f64::from(sketch.map.bounds.size())).powi(2);
        let escort = sketch.on_side(Side::Ally, position).map(|ally| position.pieces[ally].at.steps_to(at)).min();
        let errand = match self.objective {
            Objective::Reach => {
                MOVE_TO_BEACON
                    * sketch.map.to_beacon.as_ref().and_then(|routes| routes.moves_from(at)).map_or(1e4, f64::from)
            }
            Objective::Destroy => self.nearest_foe(sketch, position).map_or(0.0, remoteness),
            Objective::Defend => escort.map_or(0.0, remoteness) * 2.0,
            Objective::Survive => {
                let lead = position.trails[PLAYER].map_or(0, |trail| trail.steps_to(at)).min(4);
                off_centre(at.row) + off_centre(at.col) - MOVE_OFF_THE_TRAIL * f64::from(lead)
            }
        };
        // The edge is where a ship gets cornered, so it loses any tie.
        standing - errand - 0.002 * (off_centre(at.row) + off_centre(at.col))
    }

    fn nearest_foe(&self, sketch: &Sketch, position: &Position) -> Option<u32> {
        let at = position.pieces[PLAYER].at;
        let moves = |foe: usize| {
            let by_route = self.approaches[foe].as_ref().and_then(|routes| routes.moves_from(at));
            by_route.unwrap_or_else(|| position.pieces[foe].at.steps_to(at))
        };
        sketch.on_side(Side::Enemy, position).map(moves).min()
    }

    /// About how many turns of fire an enemy still needs.
    fn work(&self, sketch: &Sketch, foe: usize, piece: &Piece) -> f64 {
        let shot = sketch.shot_at(foe, &self.opening.pieces[foe]);
        piece.presence * (0.6 + shot.needed_for(piece.hull, piece.shields) / shot.mean.max(1.0))
    }

    /// What fighting one enemy alone would cost even a rested ship. An enemy that has to be
    /// destroyed is worth more than this, or the ace would put off an unavoidable risk for ever.
    fn toll(&self, sketch: &Sketch, foe: usize) -> f64 {
        let (role, own) = (&sketch.roles[PLAYER], self.opening.pieces[PLAYER]);
        let can_repair = role.repair > 0.0 || sketch.map.to_starbase.is_some();
        let mut duel = Position { pieces: Default::default(), ..self.opening };
        duel.pieces[PLAYER] = own;
        duel.pieces[foe] = Piece { at: own.at.offset(0, 1), ..self.opening.pieces[foe] };
        let mut wear = 0.0;
        for _ in 0..12 {
            let player = &mut duel.pieces[PLAYER];
            if role.regeneration > 0.0 {
                player.shields = role.full_shields;
            }
            if can_repair {
                player.hull = role.full_hull;
            }
            let before = *player;
            sketch.exchange(&mut duel, None, Spent::default());
            let after = &duel.pieces[PLAYER];
            if role.repair == 0.0 {
                wear += WHOLE_HULL * (before.hull - after.hull) / role.full_hull;
            }
            if role.regeneration == 0.0 {
                wear += 2.0 * WHOLE_SHIELDS * (before.shields - after.shields) / role.full_shields.max(1.0);
            }
            if !duel.pieces[foe].is_there() {
                break;
            }
        }
        // A hunter brings the fight by itself, so there is less need to pay the ace to seek it.
        let reluctance = if sketch.roles[foe].tactic == Tactic::Hunt { 0.8 } else { 1.0 };
        reluctance * (self.stake * (1.0 / duel.pieces[PLAYER].presence.max(0.2) - 1.0) + wear)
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

fn turns_to(moves: Option<u32>, sketch: &Sketch) -> f64 {
    moves.map_or(0.0, |moves| moves.div_ceil(sketch.roles[PLAYER].range.max(1)).into())
}

/// A guess that rises with the turns to spare, and never quite reaches 0, so that haste always pays.
fn chance_in_time(to_spare: f64) -> f64 {
    if to_spare > 0.0 { 1.0 - 0.5 / (1.0 + to_spare).powi(2) } else { 0.5 / (1.0 - 2.0 * to_spare) }
}
