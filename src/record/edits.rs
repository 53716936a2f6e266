//! Taking what the inspector did to the world into the game's history, or undoing it.

use bevy::ecs::world::World;

use super::Record;
use crate::rules::{Event, GameWorld, Impossible, Scene, ShipId, Snapshot};

impl Record {
    /// Records whatever has been done to the world's ships since the last step, which may be nothing.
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

    /// An id that no ship in this game has ever had, for one that the inspector adds.
    pub fn unused_ship_id(&self) -> ShipId {
        let awaited = self.opening.mission.reinforcements.iter().map(|wave| &wave.ship);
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
        Impossible::unless(scene.terrain == before.terrain, "only ships can be edited, not terrain")?;
        // The ships are left out of this comparison, since one that holds a NaN equals nothing.
        let rest = |scene: &Scene| Scene { ships: Vec::new(), ..scene.clone() };
        let only_ships_differ = edited.dice == self.present.dice && rest(&scene) == rest(before);
        Impossible::unless(only_ships_differ, "only ships can be edited, not the rules' resources")?;
        scene.recount_klingons();
        scene.validate()?;
        Ok(Some(scene))
    }
}

/// Removals come first, so that the number of ships never passes the limit on the way.
fn differences(before: &Scene, after: &Scene) -> Vec<Event> {
    let removed = before.ships.iter().filter(|ship| after.ship(ship.id).is_none());
    let changed = after.ships.iter().filter(|&ship| before.ship(ship.id) != Some(ship));
    removed
        .map(|ship| Event::Edited { ship: ship.id, now: None })
        .chain(changed.map(|ship| Event::Edited { ship: ship.id, now: Some(Box::new(ship.clone())) }))
        .collect()
}
