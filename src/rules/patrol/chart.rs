//! The long-range scan, and the chart that the computer keeps of it.

use bevy_ecs::prelude::*;

use super::{Chart, ChartEntry, PatrolEvent, ShipSystem, Survey, Voyage};
use crate::rules::{Bounds, EventBuffer, Quadrant, Scene, SceneQuery, Sector, Terrain};

impl Chart {
    pub fn entry(&self, quadrant: Quadrant) -> ChartEntry {
        index(quadrant).map(|index| self.0[index]).unwrap_or_default()
    }

    /// The computer's record under the live scan; with the computer down, the live scan alone.
    pub(in crate::rules) fn known_in(scene: &Scene) -> Option<Self> {
        let voyage = scene.voyage.as_ref()?;
        let has_computer = scene.works(ShipSystem::Computer);
        let recorded = voyage.surveys.iter().copied().filter(|_| has_computer);
        let mut entries = vec![ChartEntry::default(); Bounds::PATROL.area()];
        for (quadrant, survey) in recorded.chain(live_scan(scene)) {
            if let Some(index) = index(quadrant) {
                entries[index].survey = Some(survey);
            }
        }
        let bases = scene.terrain.iter().filter(|feature| feature.kind == Terrain::Starbase);
        for index in bases.filter_map(|base| index(base.quadrant?)) {
            entries[index].starbases += u32::from(has_computer || entries[index].survey.is_some());
        }
        Some(Self(entries))
    }
}

fn index(quadrant: Quadrant) -> Option<usize> {
    Bounds::PATROL.index(Sector::new(quadrant.row, quadrant.col))
}

/// The quadrants around the ship, or with no long-range sensors only her own.
fn live_scan(scene: &Scene) -> impl Iterator<Item = (Quadrant, Survey)> {
    let reach = u32::from(scene.works(ShipSystem::LongRangeSensors));
    let in_reach = move |quadrant: &Quadrant| scene.quadrant().is_some_and(|here| here.steps_to(*quadrant) <= reach);
    Quadrant::all().filter(in_reach).map(|quadrant| (quadrant, survey(scene, quadrant)))
}

pub(super) fn survey(scene: &Scene, quadrant: Quadrant) -> Survey {
    let klingons = scene.enemies().filter(|ship| ship.parts.quadrant == Some(quadrant));
    let stars =
        scene.terrain.iter().filter(|feature| feature.kind == Terrain::Star && feature.quadrant == Some(quadrant));
    Survey { klingons: klingons.count() as u32, stars: stars.count() as u32 }
}

impl Voyage {
    pub(super) fn record(&mut self, surveys: &[(Quadrant, Survey)]) {
        for &(quadrant, survey) in surveys {
            match self.surveys.binary_search_by_key(&quadrant, |(recorded, _)| *recorded) {
                Ok(index) => self.surveys[index].1 = survey,
                Err(index) => self.surveys.insert(index, (quadrant, survey)),
            }
        }
    }
}

impl Scene {
    /// What the sensors have found that the computer can record and has not.
    pub fn unrecorded_surveys(&self) -> Vec<(Quadrant, Survey)> {
        let Some(voyage) = self.voyage.as_ref().filter(|_| self.works(ShipSystem::Computer)) else { return Vec::new() };
        live_scan(self).filter(|found| !voyage.surveys.contains(found)).collect()
    }
}

pub(in crate::rules) fn scan(mut access: ParamSet<(SceneQuery, ResMut<Voyage>)>, mut events: ResMut<EventBuffer>) {
    let surveys = access.p0().scene().unrecorded_surveys();
    if !surveys.is_empty() {
        access.p1().record(&surveys);
        events.push(PatrolEvent::Charted { surveys });
    }
}
