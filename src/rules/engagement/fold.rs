//! Adding Engagement's own events to a scene.

use super::impact::adapt;
use super::{Action, Engagement, EngagementEvent};
use super::{Bulkheads, Power};
use crate::rules::{Cause, Event, Feature, Scene, Ship, Side, Terrain, WeaponHits};

impl Engagement {
    /// Keeps the totals and the undo history up with an event, given the board before it.
    pub(in crate::rules) fn note(&mut self, event: &Event, ships: &[Ship], terrain: &[Feature]) {
        if let Event::Engagement(EngagementEvent::Acted { .. } | EngagementEvent::Manoeuvred { .. }) = event {
            self.remember(ships, terrain);
        }
        let (ship, is_in_war) = (|id| ships.iter().find(|ship| ship.id == id), self.is_in_war);
        match *event {
            Event::Destroyed { ship: id, cause: Cause::Captured, .. } if is_in_war => {
                self.prizes.extend(ship(id).map(|prize| prize.class))
            }
            Event::Engagement(EngagementEvent::Adapted { ship: id, weapon })
                if is_in_war && ship(id).is_some_and(|ship| ship.side == Side::Enemy) =>
            {
                self.deeds.learnt.count(weapon)
            }
            _ => {}
        }
        self.deeds.count(event, |id| ship(id).map(|ship| ship.side));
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
                parts.engagement.power.iter_mut().for_each(|power| power.spend(action.kind(), &parts.modules));
                if let Action::Torpedo(_) = action {
                    self.change_torpedoes(|load| load.now.saturating_sub(1));
                }
            }
            Undone => drop(self.undo()),
            Committed => engagement.undo.clear(),
            ColonyHit { resolve_lost, .. } => engagement.resolve = engagement.resolve.saturating_sub(resolve_lost),
            Nova { at } | Cleared { at, .. } => self.set_terrain(None, at, None),
            Webbed { at } => self.set_terrain(None, at, Some(Terrain::Web)),
            Mined { at } => self.set_terrain(None, at, Some(Terrain::Mine)),
            Swapped { ships: [first, second] } => {
                let sectors = [second, first].map(|id| self.ship(id).map(|ship| ship.at));
                for (id, to) in [first, second].into_iter().zip(sectors) {
                    self.change(id, |ship| ship.at = to.unwrap_or(ship.at));
                }
            }
            PowerGained => self
                .player_mut()
                .into_iter()
                .flat_map(|player| &mut player.parts.engagement.power)
                .for_each(Power::gain),
            Reloaded => self.change_torpedoes(|load| load.max.min(load.now + 1)),
            Adapted { ship, weapon } => self.change(ship, |ship| {
                ship.parts
                    .borg_adaptation
                    .iter_mut()
                    .for_each(|adaptation| adapt(&mut adaptation.weapons, ship.side, weapon))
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
                    parts.bulkheads = parts.bulkheads.map(|part| Bulkheads::new(part.limit));
                }
                let friends = self.ships.iter_mut().filter(|ship| ship.side != Side::Enemy);
                for adaptation in friends.flat_map(|ship| &mut ship.parts.borg_adaptation) {
                    adaptation.weapons = WeaponHits::default();
                }
            }
            Manoeuvred { .. } | Fired { .. } | Collided { .. } | ColonySpared { .. } => {}
        }
    }
}
