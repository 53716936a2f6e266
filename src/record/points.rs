//! What a game is worth on a score table.

use super::Record;
use crate::rules::patrol::Score;
use crate::rules::{Outcome, Scene};

const KILL: f64 = 100.0;
const VICTORY: f64 = 500.0;
const WHOLE_HULL: f64 = 300.0;
const FIRST_TURN_WIN: f64 = 200.0;
/// The bonus for speed has halved after this many more turns, and never quite runs out.
const HALVING_TURNS: f64 = 10.0;

impl Record {
    /// Patrol's own score; elsewhere kills, and for a win also the hull left and the speed.
    pub fn points(&self) -> f64 {
        let scene = self.scene();
        if let Some(score) = Score::of(scene) {
            return score.total();
        }
        let enemies = |scene: &Scene| scene.enemies().count() + scene.mission.reinforcements.len();
        let kills = KILL * enemies(&self.opening).saturating_sub(enemies(scene)) as f64;
        if self.outcome() != Some(Outcome::Won) {
            return kills;
        }
        let hull = scene.player().and_then(|player| player.parts.hull);
        let hull_left = hull.map_or(0.0, |hull| f64::from(hull.now) / f64::from(hull.max));
        let speed = HALVING_TURNS / (HALVING_TURNS + f64::from(scene.turn.number) - 1.0);
        (kills + VICTORY + WHOLE_HULL * hull_left + FIRST_TURN_WIN * speed).round()
    }
}
