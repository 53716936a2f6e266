//! What the player knows. Sprites, log, forecast and autopilot see the game only through this.

use std::ops::Deref;

use super::patrol::{self, Chart, System};
use super::{Class, Event, Harm, Parts, Phase, Scene, Sector, Ship, ShipId, Side, Terrain};

/// A scene with everything out of sight taken out.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    scene: Scene,
    /// Enemies known to be on this board, but not where.
    pub contacts: Vec<Contact>,
    pub chart: Option<Chart>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Contact {
    pub id: ShipId,
    pub class: Class,
    pub parts: Parts,
}

impl Deref for View {
    type Target = Scene;

    fn deref(&self) -> &Scene {
        &self.scene
    }
}

impl View {
    pub fn of(scene: Scene) -> Self {
        Self::new(scene, false)
    }

    fn new(mut scene: Scene, reveal: bool) -> Self {
        let chart = Chart::known_in(&scene);
        let here = scene.quadrant();
        let sensors_work = reveal || scene.works(System::ShortRangeSensors);
        if let Some(voyage) = &mut scene.voyage {
            voyage.surveys.clear();
            scene.ships.retain(|ship| ship.parts.quadrant == here);
            let eye = scene.player().map(|player| player.at);
            let is_near = |at: Sector| eye.is_some_and(|eye| eye.is_adjacent_to(at));
            scene.terrain.retain(|feature| feature.quadrant == here && (sensors_work || is_near(feature.at)));
        }
        if !sensors_work {
            scene.ships.iter_mut().filter(|ship| ship.side == Side::Enemy).for_each(|ship| ship.parts.energy = None);
        }
        // That a cloaked ship is on its way is known, but not where it will arrive.
        for wave in scene.mission.reinforcements.iter_mut().filter(|wave| !reveal && wave.ship.parts.is_cloaked()) {
            wave.ship.at = Sector::default();
        }
        let unseen = scene.ships.iter().filter(|ship| !reveal && !scene.is_in_sight(ship));
        let contacts: Vec<_> =
            unseen.map(|ship| Contact { id: ship.id, class: ship.class, parts: ship.parts.clone() }).collect();
        scene.ships.retain(|ship| contacts.binary_search_by_key(&ship.id, |contact| contact.id).is_err());
        Self { scene, contacts, chart }
    }

    /// Whether damaged sensors leave the player unable to tell what is in a sector.
    pub fn is_dark(&self, at: Sector) -> bool {
        !self.works(System::ShortRangeSensors) && self.player().is_some_and(|player| player.at.steps_to(at) > 1)
    }

    /// How far a contact can have gone since it was last seen.
    pub fn drift(&self, contact: &Contact) -> Option<(Sector, u32)> {
        let seen = contact.parts.last_seen?;
        let yet_to_move = u32::from(self.turn.phase == Phase::EnemyMovement);
        let moves = self.turn.number.saturating_sub(seen.turn).saturating_sub(yet_to_move);
        let holds = contact.parts.tactic == Some(super::Tactic::Hold);
        Some((seen.at, if holds { 0 } else { moves.saturating_mul(contact.parts.range()) }))
    }

    /// Whether nothing that the player knows rules out the contact being in this sector.
    pub fn could_be_at(&self, contact: &Contact, at: Sector) -> bool {
        let terrain = self.terrain_at(at);
        let in_reach = self.drift(contact).is_none_or(|(seen, reach)| seen.steps_to(at) <= reach);
        let in_fog =
            terrain == Some(Terrain::Nebula) && !self.player().is_some_and(|player| player.at.is_adjacent_to(at));
        in_reach
            && (contact.parts.is_cloaked() || in_fog)
            && !terrain.is_some_and(Terrain::blocks)
            && self.ship_at(at).is_none()
    }
}

impl Scene {
    pub(super) fn is_in_sight(&self, ship: &Ship) -> bool {
        self.would_see(ship, ship.at)
    }

    fn would_see(&self, ship: &Ship, at: Sector) -> bool {
        if ship.side != Side::Enemy || self.switches.covert_sensors {
            return true;
        }
        let obscured = self.terrain_at(at) == Some(Terrain::Nebula) || !self.works(System::ShortRangeSensors);
        let is_near = || self.player().is_none_or(|player| player.at.is_adjacent_to(at));
        !ship.parts.is_cloaked() && ship.parts.quadrant == self.quadrant() && (!obscured || is_near())
    }

    /// Whether one of the player's systems works. Outside Patrol nothing breaks.
    pub fn works(&self, system: System) -> bool {
        self.voyage.is_none() || self.player().is_none_or(|player| patrol::works(player, system))
    }
}

/// Follows a game through its events, and passes on only what the player would notice.
#[derive(Clone, Debug)]
pub struct Watcher {
    scene: Scene,
    /// For replays and debug overlays.
    pub reveal: bool,
}

impl Watcher {
    pub fn new(scene: Scene) -> Self {
        Self { scene, reveal: false }
    }

    pub fn view(&self) -> View {
        View::new(self.scene.clone(), self.reveal)
    }

    pub fn apply(&mut self, event: &Event) {
        self.scene.apply(event);
    }

    /// The coming event as the player would notice it, if at all.
    pub fn notice(&self, event: &Event) -> Option<Event> {
        let sees = |id: ShipId, at: Option<Sector>| {
            self.scene.ship(id).is_some_and(|ship| self.reveal || self.scene.would_see(ship, at.unwrap_or(ship.at)))
        };
        let sees_after = |id: ShipId| {
            let mut after = self.clone();
            after.apply(event);
            after.ship(id).is_some()
        };
        let noticed = match *event {
            Event::Moved { ship, from, to } => sees(ship, Some(from)) && sees(ship, Some(to)),
            Event::Cloaked { ship } | Event::Regenerated { ship, .. } | Event::EnergySpent { ship, .. } => {
                sees(ship, None)
            }
            Event::Decloaked { ship } => self.surfacing(ship).is_some(),
            Event::Reinforced { ship, .. } => sees_after(ship),
            Event::Sighted { .. } | Event::Recharged { .. } => false,
            Event::Hit { attacker, target, at, weapon, harm: Harm::Energy { .. } } if !self.measures(target) => {
                return Some(Event::Hit { attacker, target, at, weapon, harm: Harm::Unmeasured {} });
            }
            _ => true,
        };
        noticed.then(|| event.clone())
    }

    /// Where a ship that is dropping its cloak comes into sight, if it does.
    pub fn surfacing(&self, id: ShipId) -> Option<Sector> {
        let ship = self.scene.ship(id)?;
        let uncloaked = Ship { parts: Parts { cloak: None, ..ship.parts.clone() }, ..*ship };
        (self.reveal || self.scene.is_in_sight(&uncloaked)).then_some(ship.at)
    }

    fn measures(&self, id: ShipId) -> bool {
        self.reveal
            || self.scene.works(System::ShortRangeSensors)
            || self.scene.player().is_some_and(|player| player.id == id)
    }

    /// A ship that is in sight.
    pub fn ship(&self, id: ShipId) -> Option<&Ship> {
        self.scene.ship(id).filter(|ship| self.reveal || self.scene.is_in_sight(ship))
    }

    /// Who a ship is, which the player knows wherever it may be.
    pub fn identity(&self, id: ShipId) -> Option<(Class, Side, &Parts)> {
        let awaited = || self.scene.mission.reinforcements.iter().map(|wave| &wave.ship).find(|ship| ship.id == id);
        self.scene.ship(id).or_else(awaited).map(|ship| (ship.class, ship.side, &ship.parts))
    }

    pub fn player(&self) -> Option<&Ship> {
        self.scene.player()
    }

    pub fn rules(&self) -> super::Rules {
        self.scene.galaxy.rules
    }

    pub fn phase(&self) -> Phase {
        self.scene.turn.phase
    }

    pub fn works(&self, system: System) -> bool {
        self.scene.works(system)
    }

    pub fn is_debugging(&self) -> bool {
        self.scene.switches.debug
    }
}
