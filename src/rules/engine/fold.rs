//! Adding an event to a scene, so that a game can be shown from its events alone.
//!
//! This decides nothing, and never panics on events that do not fit: they may come from a file.

use crate::rules::{
    Event, Feature, Harm, Invulnerable, LastSeen, Parts, PhotonTorpedoes, Quadrant, Scene, Sector, Ship, ShipId, Side,
    Switch, Terrain,
};

impl Scene {
    #[deny(clippy::wildcard_enum_match_arm)]
    pub fn apply(&mut self, event: &Event) {
        let turn = self.turn.number;
        if let Some(engagement) = &mut self.engagement {
            engagement.note(event, &self.ships, &self.terrain);
        }
        match *event {
            Event::Turn { turn } => self.turn.number = turn,
            Event::Phase { phase } => (self.turn.phase, self.turn.awaiting) = (phase, None),
            Event::Prompt { awaiting } => self.turn.awaiting = Some(awaiting),
            Event::Ended { ending } => (self.turn.ending, self.turn.awaiting) = (Some(ending), None),
            Event::Switched { switch: Switch::Debug, on } => self.switches.debug = on,
            Event::Switched { switch: Switch::CovertSensors, on } => self.switches.covert_sensors = on,
            Event::Switched { switch: Switch::Invulnerability, on } => {
                if let Some(player) = self.player_mut() {
                    player.parts.invulnerable = on.then_some(Invulnerable {});
                }
            }
            Event::Moved { ship, to, .. } => self.change(ship, |ship| ship.at = to),
            Event::Reinforced { ship, at } => {
                if let Some(index) = self.mission.reinforcements.iter().position(|wave| wave.ship.id == ship) {
                    let wave = self.mission.reinforcements.remove(index);
                    self.put(Ship { at, ..wave.ship });
                }
            }
            Event::Decloaked { ship } | Event::Cloaked { ship } => self.change(ship, |ship| {
                if let Some(cloak) = &mut ship.parts.cloak {
                    cloak.engaged = matches!(event, Event::Cloaked { .. });
                }
            }),
            Event::Sighted { ship, at } => self.change(ship, |ship| ship.parts.last_seen = Some(LastSeen { at, turn })),
            Event::Hit { attacker, target, weapon, harm: Harm::Layers { rolled, to_shields, to_hull }, .. } => self
                .change(target, |ship| {
                    adjust(&mut ship.parts, -i64::from(to_shields), -i64::from(to_hull));
                    if let Some(bulkheads) = &mut ship.parts.bulkheads {
                        bulkheads.admit(weapon, to_hull);
                    }
                    if let (Some(adaptation), Some(attacker), Some(_)) =
                        (&mut ship.parts.borg_adaptation, attacker, rolled)
                    {
                        adaptation.count_hit(attacker);
                    }
                }),
            Event::Regenerated { ship, shields, hull } => {
                self.change(ship, |ship| adjust(&mut ship.parts, shields.into(), hull.into()))
            }
            Event::Hit { target, harm: Harm::Energy { amount }, .. } => {
                self.change(target, |ship| ship.parts.lose_energy(amount))
            }
            Event::Destroyed { ship, cause, .. } => {
                self.count_lost_klingon(ship, cause);
                self.ships.retain(|other| other.id != ship)
            }
            Event::Edited { ship, now: None } => self.ships.retain(|other| other.id != ship),
            Event::Edited { now: Some(ref ship), .. } => self.put(Ship::clone(ship)),
            Event::Patrol(ref event) => self.apply_patrol_event(event),
            Event::Engagement(ref event) => self.apply_engagement_event(event),
            Event::War(ref event) => self.apply_war_event(event),
            Event::Versus(event) => self.apply_versus_event(event),
            Event::TerrainEdited { quadrant, at, now } => self.set_terrain(quadrant, at, now),
            Event::Hit { harm: Harm::Unmeasured {}, .. } | Event::Slipstreamed { .. } | Event::Missed { .. } => {}
        }
        if matches!(event, Event::Edited { .. }) {
            self.recount_klingons();
        }
    }

    pub(in crate::rules) fn change(&mut self, id: ShipId, change: impl FnOnce(&mut Ship)) {
        if let Ok(index) = self.ships.binary_search_by_key(&id, |ship| ship.id) {
            change(&mut self.ships[index]);
        }
    }

    pub(in crate::rules) fn player_mut(&mut self) -> Option<&mut Ship> {
        self.ships.iter_mut().find(|ship| ship.side == Side::Player)
    }

    pub(in crate::rules) fn change_player(&mut self, change: impl FnOnce(&mut Parts)) {
        if let Some(player) = self.player_mut() {
            change(&mut player.parts);
        }
    }

    pub(in crate::rules) fn change_torpedoes(&mut self, left: impl FnOnce(PhotonTorpedoes) -> u32) {
        if let Some(load) = self.player_mut().and_then(|player| player.parts.photon_torpedoes.as_mut()) {
            load.now = left(*load);
        }
    }

    pub fn set_terrain(&mut self, quadrant: Option<Quadrant>, at: Sector, kind: Option<Terrain>) {
        let found = self.terrain.binary_search_by_key(&(quadrant, at), |feature| (feature.quadrant, feature.at));
        let place = found.map_or_else(|index| index..index, |index| index..index + 1);
        self.terrain.splice(place, kind.map(|kind| Feature { quadrant, at, kind }));
    }

    /// Adds a ship, or replaces the one with its id.
    pub fn put(&mut self, ship: Ship) {
        match self.ships.binary_search_by_key(&ship.id, |ship| ship.id) {
            Ok(index) => self.ships[index] = ship,
            Err(index) => self.ships.insert(index, ship),
        }
    }
}

fn adjust(parts: &mut Parts, to_shields: i64, to_hull: i64) {
    // Shields that have been raised above their maximum stay there until something takes them.
    let add =
        |now: &mut u32, max: u32, change: i64| *now = (i64::from(*now) + change).clamp(0, max.max(*now).into()) as u32;
    if let Some(shields) = &mut parts.shields {
        add(&mut shields.now, shields.max, to_shields);
    }
    if let Some(hull) = &mut parts.hull {
        add(&mut hull.now, hull.max, to_hull);
    }
}
