//! Taking what the inspector did to the world into the game's history, or undoing it.

use std::collections::BTreeSet;

use bevy_ecs::world::World;

use super::Record;
use crate::rules::Checked;
use crate::rules::war::WarEvent;
use crate::rules::{Event, GameWorld, Impossible, Prompt, Scene, ShipId, Snapshot};

/// In one game. Each can take as long to replay as a hundred other events.
const MOST_EDITS: usize = 10_000;

impl Record {
    /// Records whatever has been done to the world's pieces since the last step, which may be nothing.
    /// If any of it is impossible, all of it is undone.
    pub fn adopt_edits(&mut self, world: &mut World) -> Result<Vec<Event>, Impossible> {
        let judged = world.edited_snapshot().and_then(|edited| self.judge(edited));
        let Some(scene) = judged.inspect_err(|_| world.restore(&self.present))? else { return Ok(Vec::new()) };
        let events = differences(self.scene(), &scene);
        if let Some(voyage) = scene.voyage {
            world.insert_resource(voyage);
        }
        self.exclusions.edited = true;
        self.push(None, events.clone(), world);
        Ok(events)
    }

    /// Why this change to the position would be refused, if it would.
    pub fn check_edit(&self, change: impl FnOnce(&mut Scene)) -> Checked {
        self.judge(self.changed(change)).map(drop)
    }

    /// Makes and records a change, unless it is impossible. Then the world is not touched.
    pub fn edit(&mut self, world: &mut World, change: impl FnOnce(&mut Scene)) -> Result<Vec<Event>, Impossible> {
        let edited = self.changed(change);
        self.judge(edited.clone())?;
        world.restore(&edited);
        self.adopt_edits(world)
    }

    fn changed(&self, change: impl FnOnce(&mut Scene)) -> Snapshot {
        let mut edited = self.present.clone();
        change(&mut edited.scene);
        edited
    }

    /// An id that no ship in this game has ever had, for one that the inspector adds.
    pub fn unused_ship_id(&self) -> ShipId {
        // A War's battle has ships that its opening does not.
        let awaited = self.opening.all_ships().chain(self.scene().all_ships());
        let edited = self.events().filter_map(|event| match event {
            Event::Edited { now, .. } => now.as_deref(),
            _ => None,
        });
        ShipId(self.opening.ships.iter().chain(awaited).chain(edited).map(|ship| ship.id.0 + 1).max().unwrap_or(0))
    }

    /// The position to go on from, if anything has changed.
    fn judge(&self, edited: Snapshot) -> Result<Option<Scene>, Impossible> {
        if edited == self.present {
            return Ok(None);
        }
        let (before, mut scene) = (self.scene(), edited.scene);
        Impossible::unless(!self.is_mid_turn(), "nothing can be edited in the middle of a turn")?;
        Impossible::unless(before.turn.ending.is_none(), "nothing can be edited once the game is over")?;
        let elsewhere = |scene: &Scene| {
            scene.terrain.iter().copied().filter(|feature| feature.quadrant != before.quadrant()).collect::<Vec<_>>()
        };
        Impossible::unless(elsewhere(&scene) == elsewhere(before), "only the terrain on the board can be edited")?;
        // The ships are left out of this comparison, since one that holds a NaN equals nothing.
        let resources = |scene: &Scene| {
            let ledger = scene.war.as_ref().map(|war| war.ledger.clone());
            (ledger, Scene { ships: Vec::new(), terrain: Vec::new(), war: None, ..scene.clone() })
        };
        let only_pieces_differ = edited.dice == self.present.dice && resources(&scene) == resources(before);
        Impossible::unless(only_pieces_differ, "only ships and terrain can be edited, not the rules' resources")?;
        let is_map_waiting = scene.engagement.is_some() || before.turn.awaiting != Some(Prompt::Course);
        Impossible::unless(
            !is_map_waiting || scene.war == before.war,
            "the map can be edited only while you choose a course",
        )?;
        scene.recount_klingons();
        scene.validate()?;
        self.check_room_for_edits(differences(before, &scene).len())?;
        Ok(Some(scene))
    }

    pub(super) fn check_room_for_edits(&self, more: usize) -> Checked {
        let edits: usize =
            self.steps.iter().skip(1).filter(|step| step.order.is_none()).map(|step| step.events.len()).sum();
        Impossible::unless_within("the number of edits", edits + more, 0..=MOST_EDITS)
    }
}

/// Removals come first, so that the number of ships never passes the limit on the way.
fn differences(before: &Scene, after: &Scene) -> Vec<Event> {
    let removed = before.ships.iter().filter(|ship| after.ship(ship.id).is_none());
    let changed = after.ships.iter().filter(|&ship| before.ship(ship.id) != Some(ship));
    let sectors: BTreeSet<_> = before.terrain_here().chain(after.terrain_here()).map(|feature| feature.at).collect();
    let relaid = sectors.into_iter().filter(|&at| before.terrain_at(at) != after.terrain_at(at));
    let map = after.war.as_ref().filter(|_| after.war != before.war);
    removed
        .map(|ship| Event::Edited { ship: ship.id, now: None })
        .chain(changed.map(|ship| Event::Edited { ship: ship.id, now: Some(Box::new(ship.clone())) }))
        .chain(relaid.map(|at| Event::TerrainEdited { quadrant: after.quadrant(), at, now: after.terrain_at(at) }))
        .chain(map.map(|war| WarEvent::MapEdited { pieces: war.pieces().into() }.into()))
        .collect()
}
