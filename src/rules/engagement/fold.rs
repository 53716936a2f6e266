//! Adding Engagement's own events to a scene.

use super::{Action, Engagement, EngagementEvent};
use crate::rules::{Event, Feature, Scene, Sector, Ship, Terrain};

impl Engagement {
    /// Keeps the totals and the undo history up with an event, given the board before it.
    pub(in crate::rules) fn note(&mut self, event: &Event, ships: &[Ship], terrain: &[Feature]) {
        if let Event::Engagement(EngagementEvent::Acted { .. }) = event {
            self.remember(ships, terrain);
        }
        self.deeds.count(event, |id| ships.iter().find(|ship| ship.id == id).map(|ship| ship.side));
    }
}

impl Scene {
    #[deny(clippy::wildcard_enum_match_arm)]
    pub(in crate::rules) fn apply_engagement_event(&mut self, event: &EngagementEvent) {
        use EngagementEvent::*;
        let Some(engagement) = &mut self.engagement else { return };
        match *event {
            Aimed { ship, aim } => self.change(ship, |ship| ship.parts.engagement.aim = Some(aim)),
            Acted { action } => {
                let Some(Ship { parts, .. }) = self.player_mut() else { return };
                parts.engagement.power.iter_mut().for_each(|power| power.spend(action.kind()));
                if let Action::Torpedo(_) = action {
                    self.change_torpedoes(|load| load.now.saturating_sub(1));
                }
            }
            Undone => drop(self.undo()),
            Committed => engagement.undo.clear(),
            ColonyHit { resolve_lost, .. } => engagement.resolve = engagement.resolve.saturating_sub(resolve_lost),
            Nova { at } | Cleared { at, .. } => self.set_terrain(at, None),
            Webbed { at } => self.set_terrain(at, Some(Terrain::Web)),
            Adapted { ship, weapon } => self.change(ship, |ship| {
                ship.parts.borg_adaptation.iter_mut().for_each(|adaptation| adaptation.weapons.count(weapon))
            }),
            ShieldsChanged { ship, to, .. } => {
                self.change(ship, |ship| ship.parts.shields.iter_mut().for_each(|shields| shields.now = to))
            }
            Delayed { ship, .. } => {
                let waves = self.mission.reinforcements.iter_mut().filter(|wave| wave.ship.id == ship);
                waves.for_each(|wave| wave.turn = self.turn.number.saturating_add(1));
            }
            Recovered => {
                for parts in self.ships.iter_mut().map(|ship| &mut ship.parts.engagement) {
                    (parts.aim, parts.power) = (None, parts.power.map(|power| power.restored()));
                }
            }
            Fired { .. } | Collided { .. } => {}
        }
    }

    fn set_terrain(&mut self, at: Sector, kind: Option<Terrain>) {
        self.terrain.retain(|feature| feature.at != at);
        self.terrain.extend(kind.map(|kind| Feature { quadrant: None, at, kind }));
        self.terrain.sort_unstable();
    }
}
