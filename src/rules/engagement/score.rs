//! What an Engagement is worth on a score table.

use crate::rules::{Ending, Outcome, Scene, Terrain, View};

const KILL: u32 = 50;
const CAPTURE: u32 = 150;
const VICTORY: u32 = 500;
const RESOLVE: u32 = 100;
const HULL: u32 = 30;
const BONUS: u32 = 300;
/// An early win must not score less than drawing the battle out for its last kills.
const SPARE_TURN: u32 = 100;

impl View {
    /// Each thing that has earned points in an Engagement, with its points.
    pub fn score_items(&self) -> Vec<(String, u32)> {
        score_items(&self.scene)
    }
}

pub(super) fn score_items(scene: &Scene) -> Vec<(String, u32)> {
    let Some(engagement) = &scene.engagement else { return Vec::new() };
    let each = |what: &str, count: u32, points: u32| (format!("{what}: {count}"), count.saturating_mul(points));
    let deeds = engagement.deeds;
    let mut items = vec![each("Enemies destroyed", deeds.kills, KILL), each("Ships captured", deeds.captures, CAPTURE)];
    if scene.turn.ending.map(Ending::outcome) == Some(Outcome::Won) {
        let spare_turns = scene.mission.last_turn.map_or(0, |last| last.saturating_sub(scene.turn.number));
        items.extend([
            each("Resolve kept", if scene.has_terrain(Terrain::Colony) { engagement.resolve } else { 0 }, RESOLVE),
            each("Hull kept", scene.player().map_or(0, |ship| ship.parts.hull_now()), HULL),
            each("Turns to spare", spare_turns, SPARE_TURN),
            ("Optional goal".into(), BONUS * u32::from(engagement.bonus.is_some_and(|bonus| bonus.is_met(deeds)))),
            ("Victory".into(), VICTORY),
        ]);
    }
    items.retain(|(_, points)| *points > 0);
    items
}
