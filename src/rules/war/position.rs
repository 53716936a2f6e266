//! The map and the ship between battles, in the form that the rules work on.

use super::{Control, Difficulty, Fleet, Place, SiteKind, Tuning, War, WarEvent};
use crate::rules::{Bounds, Content, Ending, Item, Scene, Sector, SectorSet, Ship};

pub const MAP: Bounds = Bounds { first: 0, last: SectorSet::WIDTH - 1 };

/// The systems, the forecast and the captains all run the rules on one of these.
#[derive(Clone, Debug)]
pub struct MapPosition {
    pub content: &'static Content,
    pub war: War,
    pub ship: Ship,
    pub stardate: u32,
    /// All that has happened since it was read.
    pub events: Vec<WarEvent>,
}

impl MapPosition {
    /// `None` in another game, and in a battle.
    pub fn of(scene: &Scene) -> Option<Self> {
        let war = scene.war.as_deref().filter(|_| scene.engagement.is_none())?.clone();
        Some(Self {
            content: scene.content,
            war,
            ship: scene.player()?.clone(),
            stardate: scene.turn.number,
            events: Vec::new(),
        })
    }

    pub fn tuning(&self) -> &'static Tuning {
        &self.content.war
    }

    pub(super) fn difficulty(&self) -> &'static Difficulty {
        self.war.ledger.level.difficulty()
    }

    pub(super) fn happen(&mut self, event: WarEvent) {
        self.war.apply(&event, &mut self.ship, self.stardate);
        self.events.push(event);
    }

    pub fn verdict(&self) -> Option<Ending> {
        let is_earth_lost = self.war.earth().is_some_and(|earth| !earth.stands());
        match self.war.ledger.resolve {
            _ if self.war.withdrawn() == self.war.fronts.len() => Some(Ending::InvadersWithdrew),
            _ if is_earth_lost => Some(Ending::EarthFell),
            0 => Some(Ending::ResolveLost),
            _ => None,
        }
    }

    /// How many more times the player can act, this stardate included, before the end of that one.
    pub fn time_until(&self, stardate: u32) -> u32 {
        stardate.saturating_add(1).saturating_sub(self.stardate)
    }

    /// The besieged places that the ship cannot get to before they fall.
    pub fn doomed_places(&self) -> impl Iterator<Item = &Place> {
        self.war.places.iter().filter(|place| match place.control {
            Control::Besieged { falls } => {
                self.ship.at.steps_to(place.at) > self.tuning().warp_range.saturating_mul(self.time_until(falls))
            }
            _ => false,
        })
    }

    pub fn is_burnt(&self, at: Sector) -> bool {
        self.war.supernova_at(at).is_some_and(|supernova| supernova.stardate < self.stardate)
    }

    /// Whether there is no place, signal or fleet there.
    pub(super) fn is_empty(&self, at: Sector) -> bool {
        self.war.place_at(at).is_none() && self.war.signal_at(at).is_none() && self.war.fleets_at(at).next().is_none()
    }

    /// Whether it is empty, and has neither the ship nor a supernova.
    pub(super) fn is_quiet(&self, at: Sector) -> bool {
        at != self.ship.at && self.is_empty(at) && self.war.supernova_at(at).is_none()
    }

    /// Where the ship can end this stardate, its own quadrant included.
    pub fn reach(&self) -> impl Iterator<Item = Sector> {
        let range = if self.war.is_last_stand() { MAP.size() as u32 } else { self.tuning().warp_range };
        MAP.within(self.ship.at, range).filter(|&at| self.check_course(at).is_ok())
    }

    pub fn is_in_reach(&self, at: Sector) -> bool {
        self.reach().any(|to| to == at)
    }

    /// The starbase that a ship here could dock at.
    pub fn dock_at(&self, at: Sector) -> Option<&Place> {
        self.war.place_at(at).filter(|place| place.control == Control::Free && place.site.kind() == SiteKind::Starbase)
    }

    /// Whether there is a battle, a signal, or a starbase with something to do for the ship.
    pub fn is_worthwhile(&self, at: Sector) -> bool {
        let parts = &self.ship.parts;
        let is_worn = parts.hull.is_some_and(|hull| hull.now < hull.max)
            || parts.photon_torpedoes.is_some_and(|load| load.now < load.max);
        self.war.fleets_at(at).next().is_some()
            || self.war.signal_at(at).is_some()
            || is_worn && self.dock_at(at).is_some()
    }

    pub fn owns(&self, module: Item) -> bool {
        self.war.owns(module, &self.ship.parts)
    }

    pub fn has_free_slot(&self) -> bool {
        self.ship.parts.items.modules().count() < self.war.slots()
    }

    /// The quadrants that a fleet will pass through, up to its decoy or its target.
    pub fn route(&self, fleet: &Fleet) -> Vec<Sector> {
        let steps = std::iter::successors(self.next_step(fleet, fleet.at), |&at| self.next_step(fleet, at));
        steps.take(2 * MAP.size() as usize).collect()
    }

    /// Only a decoy takes a fleet into a star that is about to explode.
    pub(super) fn next_step(&self, fleet: &Fleet, from: Sector) -> Option<Sector> {
        let goal = fleet
            .lure
            .map(|lure| lure.at)
            .or(self.war.place(fleet.target).map(|place| place.at))
            .filter(|&goal| goal != from)?;
        let is_open = |&at: &Sector| {
            MAP.contains(at)
                && if fleet.lure.is_some() { !self.is_burnt(at) } else { self.war.supernova_at(at).is_none() }
        };
        let way_left = |at: &Sector| (at.steps_to(goal), at.row.abs_diff(goal.row) + at.col.abs_diff(goal.col));
        from.neighbours().filter(is_open).min_by_key(way_left)
    }
}
