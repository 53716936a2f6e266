//! Starfleet intelligence, an option that shortens the search for Klingons.

use bevy_ecs::prelude::*;

use super::chart::survey;
use super::{CurrentCommand, Intelligence, PatrolEvent, PatrolOrder, ShipSystem, Voyage};
use crate::rules::{EventBuffer, Quadrant, Scene, SceneQuery, Side};

pub(super) fn is_on(voyage: Res<Voyage>) -> bool {
    voyage.intelligence.is_some()
}

/// It rolls no dice, so the same orders meet the same fortune with it or without.
pub(super) fn report(
    current: Res<CurrentCommand>,
    mut access: ParamSet<(SceneQuery, ResMut<Voyage>)>,
    mut events: ResMut<EventBuffer>,
) {
    let scene = access.p0().scene();
    let Some(before) = scene.voyage.as_ref().and_then(|voyage| voyage.intelligence) else { return };
    let is_quiet = scene.ships_here().all(|ship| ship.side != Side::Enemy);
    let has_warped = matches!(current.order, Some(PatrolOrder::Warp(_)));
    let count = if is_quiet { before.empty_warps + u32::from(has_warped) } else { 0 };
    // A damaged computer could not record it, so the report waits.
    let is_due = count >= Intelligence::EMPTY_WARPS_FOR_REPORT && scene.works(ShipSystem::Computer);
    let found = is_due.then(|| nearest_uncharted_klingons(&scene)).flatten();
    let empty_warps = if is_due { 0 } else { count.min(Intelligence::EMPTY_WARPS_FOR_REPORT) };
    if empty_warps != before.empty_warps || found.is_some() {
        let found = found.map(|quadrant| (quadrant, survey(&scene, quadrant)));
        access.p1().note_intelligence(empty_warps, found);
        events.push(PatrolEvent::Intelligence { empty_warps, found });
    }
}

fn nearest_uncharted_klingons(scene: &Scene) -> Option<Quadrant> {
    let voyage = scene.voyage.as_ref()?;
    let distance = |quadrant: &Quadrant| quadrant.distance_to(voyage.quadrant);
    let held = scene.enemies().filter_map(|ship| ship.parts.quadrant);
    held.filter(|quadrant| voyage.surveys.iter().all(|(charted, _)| charted != quadrant))
        .min_by(|a, b| distance(a).total_cmp(&distance(b)).then(a.cmp(b)))
}

impl Voyage {
    pub(super) fn note_intelligence(&mut self, empty_warps: u32, found: Option<(Quadrant, super::Survey)>) {
        self.intelligence = Some(Intelligence { empty_warps });
        self.record(found.as_slice());
    }
}
