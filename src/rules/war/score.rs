//! What a War is worth on a score table.

use crate::rules::{Ending, Scene, View};

const BATTLE: u32 = 50;
const CAPTURE: u32 = 25;
const FLAGSHIP: u32 = 700;
const VICTORY: u32 = 2000;
/// A world is worth more than the ten stardates that it could cost.
const WORLD: u32 = 1200;

const RESOLVE: u32 = 100;
/// For each stardate short of the last. It is worth more than a battle, so that drawing a War out does not pay.
const SPARE_STARDATE: u32 = 100;
const LAST_STARDATE: u32 = 40;

impl View {
    /// Each thing that has earned points in a War, with its points.
    pub fn war_score_items(&self) -> Vec<(String, u32)> {
        score_items(&self.scene)
    }
}

pub(super) fn score_items(scene: &Scene) -> Vec<(String, u32)> {
    let Some(war) = &scene.war else { return Vec::new() };
    let each = |what: &str, count: u32, points: u32| (format!("{what}: {count}"), count.saturating_mul(points));
    let mut items = vec![
        each("Battles won", war.ledger.history.victories, BATTLE),
        each("Ships captured", scene.deeds().unwrap_or_default().captures, CAPTURE),
        each("Flagships destroyed", war.withdrawn() as u32, FLAGSHIP),
    ];
    if scene.turn.ending == Some(Ending::InvadersWithdrew) {
        let kept = war.worlds().filter(|place| !place.has_fallen).count();

        items.extend([
            each("Worlds that never fell", kept as u32, WORLD),
            each("Resolve kept", war.ledger.resolve, RESOLVE),
            each(
                &format!("Stardates short of {LAST_STARDATE}"),
                LAST_STARDATE.saturating_sub(scene.game_turn()),
                SPARE_STARDATE,
            ),
            ("Victory".into(), VICTORY),
        ]);
    }
    items.retain(|(_, points)| *points > 0);
    items
}
