//! Adding Engagement's own events to a scene.

use super::{Board, Bulkheads, Checkpoint, Engagement, EngagementEvent, LentShields, Power, Towing};
use crate::rules::{Cause, Event, Feature, Scene, SectorSet, Shields, Ship, Side, Terrain, Turn, WeaponHits};

impl Engagement {
    /// Keeps the totals and the undo history up with an event, given the board before it.
    pub(in crate::rules) fn note(&mut self, event: &Event, ships: &[Ship], terrain: &[Feature]) {
        if let Event::Engagement(EngagementEvent::Acted { .. } | EngagementEvent::Manoeuvred { .. }) = event {
            self.remember(ships, terrain);
        }
        let (ship, is_in_war) = (|id| ships.iter().find(|ship| ship.id == id), self.is_in_war);
        match *event {
            Event::Destroyed { ship: id, cause: Cause::Captured, .. } if is_in_war => {
                if let Some(prize) = ship(id) {
                    self.marked_prize = prize.parts.marked.map(|_| self.prizes.len()).or(self.marked_prize);
                    self.prizes.push(prize.class);
                }
            }
            Event::Engagement(EngagementEvent::Adapted { ship: id, weapon, .. })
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
            Aimed { ship, aim } => self.change(ship, |ship| ship.parts.aim = Some(aim)),
            Acted { action, power: left, torpedoes } => {
                self.change_power(|power| {
                    power.now = left;
                    power.used.push(action.kind());
                });
                self.change_torpedoes(|_| torpedoes);
            }
            Undone => {
                self.undo();
            }
            Committed => engagement.undo.clear(),
            ColonyHit { resolve_lost, .. } => engagement.resolve = engagement.resolve.saturating_sub(resolve_lost),
            Nova { at } if self.terrain_at(at) != Some(Terrain::Star) => {}
            Nova { at } | Cleared { at, .. } | Recalled { at } | BeaconPassed { at } => {
                self.set_terrain(None, at, None)
            }
            Hauled { terrain, from, to } => {
                self.set_terrain(None, from, None);
                self.set_terrain(None, to, self.terrain_at(to).or(Some(terrain)));
            }
            Hitched { at } => self.change_player(|parts| parts.towing = at.map(Towing)),
            ShieldLent { at } => self.change_lent_shields(|colonies| colonies.insert(at)),
            LentShieldHit { at } => self.change_lent_shields(|colonies| colonies.remove(at)),
            Disarmed { ship } => self.change(ship, |ship| ship.parts.aim = None),
            Readied { action } => self.change_power(|power| power.again.push(action)),
            Reserved { power: reserve } => self.change_power(|power| power.reserve = reserve),
            Webbed { at } => self.set_terrain(None, at, Some(Terrain::Web)),
            Mined { at } => self.set_terrain(None, at, Some(Terrain::Mine)),
            Laid { at, terrain } => self.set_terrain(None, at, Some(terrain)),
            Swapped { ships: [first, second] } => {
                let sectors = [second, first].map(|id| self.ship(id).map(|ship| ship.at));
                for (id, to) in [first, second].into_iter().zip(sectors) {
                    self.change(id, |ship| ship.at = to.unwrap_or(ship.at));
                }
            }
            PowerGained { power: now } => self.change_power(|power| power.now = now),
            Reloaded { torpedoes } => self.change_torpedoes(|_| torpedoes),
            Adapted { ship, learnt, .. } => self.change(ship, |ship| {
                if let Some(adaptation) = &mut ship.parts.borg_adaptation {
                    adaptation.weapons = learnt;
                }
            }),
            ShieldsChanged { ship, to, .. } => self.change(ship, |ship| {
                ship.parts.shields = ship.parts.shields.map(|shields| Shields { now: to, ..shields })
            }),
            Stilled { system } => self.change_power(|power| power.stilled_next.push(system)),
            Spent { item } => self.change_power(|power| power.spent.push(item)),
            Assimilated { ship, attack, .. } => self.change(ship, |ship| ship.parts.attack = Some(attack)),
            Cornered { ship, attack } => self.change(ship, |ship| {
                ship.parts.attack = attack;
                ship.parts.flagship.get_or_insert_default().is_cornered = true;
            }),
            Rescued { ship, .. } => {
                self.ships.retain(|other| other.id != ship);
                self.mission.allies = self.mission.allies.saturating_sub(1);
            }
            Jammed { ship, .. } => self.mission.reinforcements.retain(|wave| wave.ship.id != ship),
            Flared { .. } | EnteredWormhole { .. } => {}
            Delayed { ship, .. } | Queued { ship } => {
                let waves = self.mission.reinforcements.iter_mut().filter(|wave| wave.ship.id == ship);
                waves.for_each(|wave| wave.turn = self.turn.number.saturating_add(1));
            }
            Recovered => {
                for parts in self.ships.iter_mut().map(|ship| &mut ship.parts) {
                    let refilled = |old: &Power| Power {
                        now: old.max + old.reserve,
                        stilled: old.stilled_next.clone(),
                        spent: old.spent.clone(),
                        ..Power::full(old.max)
                    };
                    (parts.aim, parts.towing, parts.power) = (None, None, parts.power.as_ref().map(refilled));
                    parts.bulkheads = parts.bulkheads.map(|part| Bulkheads::new(part.limit));
                }
                let friends = self.ships.iter_mut().filter(|ship| ship.side != Side::Enemy);
                for adaptation in friends.flat_map(|ship| &mut ship.parts.borg_adaptation) {
                    adaptation.weapons = WeaponHits::default();
                }
            }
            Manoeuvred { .. } | Fired { .. } | Triggered { .. } | Collided { .. } | ColonySpared { .. } => {}
        }
    }

    fn change_power(&mut self, change: impl FnOnce(&mut Power)) {
        if let Some(power) = self.player_mut().and_then(|player| player.parts.power.as_mut()) {
            change(power);
        }
    }

    fn change_lent_shields(&mut self, change: impl FnOnce(&mut SectorSet)) {
        self.change_player(|parts| {
            let mut colonies = parts.lent_shields.take().into_iter().flat_map(|lent| lent.0).collect();
            change(&mut colonies);
            parts.lent_shields = (!colonies.is_empty()).then(|| LentShields(colonies.iter().collect()));
        });
    }

    pub(in crate::rules) fn begin_on(&mut self, board: &Board) {
        (self.turn, self.mission) = (Turn::first(self.galaxy.rules), board.mission.clone());
        (self.ships, self.terrain) = (board.ships.clone(), board.terrain.clone());
        self.engagement = Some(Box::new(board.engagement.clone()));
    }

    /// Goes back to before the last action, and returns whether there was one.
    pub(in crate::rules) fn undo(&mut self) -> bool {
        let Some(engagement) = &mut self.engagement else { return false };
        let Some(checkpoint) = engagement.undo.pop() else { return false };
        Checkpoint { resolve: engagement.resolve, deeds: engagement.deeds, ships: self.ships, terrain: self.terrain } =
            checkpoint;
        engagement.prizes.truncate(engagement.deeds.captures as usize);
        engagement.marked_prize.take_if(|place| *place >= engagement.prizes.len());
        true
    }
}
