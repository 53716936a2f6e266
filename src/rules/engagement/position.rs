//! All that can change in a battle, small enough to copy for every action that a search tries.

use super::ModuleParts;
use std::hash::{Hash, Hasher};

use super::{Aiming, Bulkheads, EngagementParts, Power, SectorSet};
use crate::rules::damage::Layers;
use crate::rules::{Direction, Mission, Scene, Sector, Ship, Side, Terrain, WeaponHits};

/// With those still to arrive.
pub const MAX_SHIPS: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Presence {
    /// It arrives on this turn.
    Due(u32),
    Here,
    Destroyed,
    Captured,
}

/// A ship in a position. What no rule changes is read from the ship's own components.
#[derive(Clone, Copy, Debug)]
pub struct Unit<'a> {
    pub ship: &'a Ship,
    pub presence: Presence,
    pub at: Sector,
    pub layers: Layers,
    pub aim: Option<Aiming>,
    pub adapted: WeaponHits,
    pub is_cloaked: bool,
    pub bulkheads: Option<Bulkheads>,
}

impl<'a> Unit<'a> {
    fn new(ship: &'a Ship, presence: Presence) -> Self {
        let adapted = ship.parts.borg_adaptation.as_ref().map(|adaptation| adaptation.weapons).unwrap_or_default();
        Self {
            ship,
            presence,
            at: ship.at,
            layers: ship.parts.layers(),
            aim: ship.parts.engagement.aim,
            adapted,
            is_cloaked: ship.parts.is_cloaked(),
            bulkheads: ship.parts.engagement.bulkheads,
        }
    }

    pub fn parts(&self) -> &'a EngagementParts {
        &self.ship.parts.engagement
    }

    pub fn is_here(&self) -> bool {
        self.presence == Presence::Here
    }

    pub fn is_enemy(&self) -> bool {
        self.ship.side == Side::Enemy
    }

    /// Whether it is on the board or still to come.
    pub fn remains(&self) -> bool {
        matches!(self.presence, Presence::Here | Presence::Due(_))
    }

    pub(super) fn is_in_fleet_of(&self, other: &Self) -> bool {
        self.ship.side == other.ship.side && self.parts().faction == other.parts().faction
    }
}

/// Methods name a ship by its place in [`Self::units`], which is in id order.
#[derive(Clone, Copy, Debug)]
pub struct Position<'a> {
    pub mission: &'a Mission,
    pub turn: u32,
    pub resolve: u32,
    pub power: Power,
    pub torpedoes: u32,
    pub board: SectorSet,
    pub colonies: SectorSet,
    pub stars: SectorSet,
    pub asteroids: SectorSet,
    pub webs: SectorSet,
    pub mines: SectorSet,
    pub black_holes: SectorSet,
    pub beacons: SectorSet,
    /// The sectors with a ship on them.
    pub(super) ships: SectorSet,
    /// Whether anything has collided since the player's last action began.
    pub(super) has_collided: bool,
    pub(super) is_in_war: bool,
    pub(super) player: usize,
    pub(super) count: usize,
    pub(super) slots: [Unit<'a>; MAX_SHIPS],
}

impl<'a> Position<'a> {
    /// `None` in another game, or once the player's ship is lost.
    pub fn of(scene: &'a Scene) -> Option<Self> {
        let (engagement, player) = (scene.engagement.as_ref()?, scene.player()?);
        let awaited = scene.mission.reinforcements.iter().map(|wave| Unit::new(&wave.ship, Presence::Due(wave.turn)));
        let mut units: Vec<_> = scene.ships.iter().map(|ship| Unit::new(ship, Presence::Here)).chain(awaited).collect();
        units.sort_by_key(|unit| unit.ship.id);
        let mut slots = [Unit::new(player, Presence::Destroyed); MAX_SHIPS];
        slots.get_mut(..units.len())?.copy_from_slice(&units);
        let all =
            |kind| scene.terrain.iter().filter(|feature| feature.kind == kind).map(|feature| feature.at).collect();
        Some(Self {
            mission: &scene.mission,
            turn: scene.turn.number,
            resolve: engagement.resolve,
            power: player.parts.engagement.power.unwrap_or_default(),
            torpedoes: player.parts.torpedoes_left(),
            board: scene.bounds().sectors().collect(),
            colonies: all(Terrain::Colony),
            stars: all(Terrain::Star),
            asteroids: all(Terrain::Asteroid),
            webs: all(Terrain::Web),
            mines: all(Terrain::Mine),
            has_collided: false,
            is_in_war: engagement.is_in_war,
            black_holes: all(Terrain::BlackHole),
            beacons: all(Terrain::Beacon),
            ships: scene.ships.iter().map(|ship| ship.at).collect(),
            player: units.iter().position(|unit| unit.ship.id == player.id)?,
            count: units.len(),
            slots,
        })
    }

    pub fn units(&self) -> &[Unit<'a>] {
        &self.slots[..self.count]
    }

    pub fn player(&self) -> &Unit<'a> {
        &self.slots[self.player]
    }

    pub fn modules(&self) -> &'a ModuleParts {
        &self.player().ship.parts.modules
    }

    /// Those on the board.
    pub fn enemies(&self) -> impl Iterator<Item = &Unit<'a>> {
        self.units().iter().filter(|unit| unit.is_here() && unit.is_enemy())
    }

    pub fn allies(&self) -> impl Iterator<Item = &Unit<'a>> {
        self.units().iter().filter(|unit| unit.is_here() && unit.ship.side == Side::Ally)
    }

    pub fn marked(&self) -> Option<&Unit<'a>> {
        self.units().iter().find(|unit| unit.parts().marked.is_some())
    }

    /// The ships whose arrival marks show: none on the last turn, since they would never come.
    pub fn arriving(&self) -> impl Iterator<Item = &Unit<'a>> {
        let next = if self.mission.last_turn.is_some_and(|last| self.turn >= last) { 0 } else { self.turn + 1 };
        self.units().iter().filter(move |unit| matches!(unit.presence, Presence::Due(turn) if turn <= next))
    }

    pub fn solid(&self) -> SectorSet {
        self.ships | self.colonies | self.stars | self.asteroids | self.webs | self.mines
    }

    /// Where a ship can go by choice.
    pub fn open(&self) -> SectorSet {
        self.board - self.solid() - self.black_holes
    }

    pub(super) fn slot_at(&self, at: Sector) -> Option<usize> {
        self.ships.contains(at).then(|| self.units().iter().position(|unit| unit.is_here() && unit.at == at))?
    }

    pub(super) fn put(&mut self, slot: usize, at: Sector) {
        self.ships.remove(self.slots[slot].at);
        self.ships.insert(at);
        self.slots[slot].at = at;
    }

    /// The sectors in one direction, through anything, as far as the reach and the board allow.
    pub fn ray(&self, from: Sector, direction: Direction, reach: u32) -> impl Iterator<Item = Sector> + use<> {
        let (board, (rows, cols)) = (self.board, direction.offset());
        (1..reach as i32 + 1)
            .map(move |steps| Sector::new(from.row + rows * steps, from.col + cols * steps))
            .take_while(move |&at| board.contains(at))
    }

    /// Whether a line from one sector meets something at another. It passes a cloak, unless it starts next to it.
    pub(super) fn meets(&self, from: Sector, at: Sector) -> bool {
        let is_cloaked = |slot: usize| self.slots[slot].is_cloaked;
        self.solid().contains(at) && (from.is_adjacent_to(at) || !self.slot_at(at).is_some_and(is_cloaked))
    }

    pub(super) fn first_on_line(&self, from: Sector, direction: Direction, reach: u32) -> Option<Sector> {
        self.ray(from, direction, reach).find(|&at| self.meets(from, at))
    }
}

/// Of what the player's actions change, so that a search can tell a position that it has seen.
impl Hash for Position<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.resolve, self.power, self.stars | self.asteroids | self.webs, self.mines, self.player().is_cloaked)
            .hash(state);
        self.units().iter().for_each(|unit| (unit.is_here(), unit.at, unit.layers, unit.adapted, unit.aim).hash(state));
        self.units().iter().position(|unit| unit.presence == Presence::Captured).hash(state);
        self.units().iter().position(|unit| unit.bulkheads.is_some_and(|part| part.is_overloaded)).hash(state);
    }
}
