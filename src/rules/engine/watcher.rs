//! Which events the player notices.

use crate::rules::patrol::ShipSystem;
use crate::rules::war::War;
use crate::rules::{Class, Content, Event, Harm, Parts, Phase, Rules, Scene, Sector, Ship, ShipId, Side, View};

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

    /// The coming event as the player would notice it, if at all. Every kind is named, so none is public by default.
    #[deny(clippy::wildcard_enum_match_arm)]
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
            Event::Cloaked { ship } | Event::Regenerated { ship, .. } => sees(ship, None),
            Event::Decloaked { ship } => self.surfacing(ship).is_some(),
            Event::Reinforced { ship, .. } => sees_after(ship),
            Event::Sighted { .. } => false,
            Event::Hit { attacker, target, at, weapon, harm: Harm::Energy { .. } } if !self.measures(target) => {
                return Some(Event::Hit { attacker, target, at, weapon, harm: Harm::Unmeasured {} });
            }
            Event::Patrol(ref event) => event.is_noticed(|ship| sees(ship, None)),
            Event::Turn { .. }
            | Event::Phase { .. }
            | Event::Prompt { .. }
            | Event::Ended { .. }
            | Event::Switched { .. }
            | Event::Slipstreamed { .. }
            | Event::Hit { .. }
            | Event::Missed { .. }
            | Event::Destroyed { .. }
            | Event::Edited { .. }
            | Event::Engagement(_)
            | Event::TerrainEdited { .. }
            | Event::Versus(_)
            | Event::War(_) => true,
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
            || self.scene.works(ShipSystem::ShortRangeSensors)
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

    pub fn war(&self) -> Option<&War> {
        self.scene.war.as_deref()
    }

    /// See [`Scene::game`].
    pub fn game(&self) -> Rules {
        self.scene.game()
    }

    pub fn content(&self) -> &'static Content {
        self.scene.content
    }

    pub fn rules(&self) -> Rules {
        self.scene.galaxy.rules
    }

    /// Whether a shot is one event and each hit that it makes another.
    pub fn shows_shots_apart(&self) -> bool {
        self.scene.engagement.is_some()
    }

    pub fn phase(&self) -> Phase {
        self.scene.turn.phase
    }

    pub fn works(&self, system: ShipSystem) -> bool {
        self.scene.works(system)
    }

    pub fn is_debugging(&self) -> bool {
        self.scene.switches.debug
    }
}
